import Cryptography
import Database
import EarshotAPI
import EarshotModel
import Foundation
import ServerCore
import Text

/// Sign-ins, and the two kinds of token that prove one.
///
/// A bearer token is stored only as its hash. A media token is not stored at all: it is the session's id
/// and an expiry, signed, and it stops working when that session ends.
public struct Sessions: Sendable {
    /// Past this many, a user's oldest sign-in ends.
    static let perUserLimit = 1000
    /// A media token lasts between one and two of these.
    static let mediaTokenPeriod = 24 * 60 * 60

    /// A device is not noted as seen more often than this.
    private static let sightingInterval: Milliseconds = 10 * 60 * 1000

    let data: DataFolder
    let events: EventHub
    let now: @Sendable () -> Date

    var database: Database { data.database }
    private var signingKey: [UInt8] { data.signingKey }

    public func session(bearerToken token: String) async throws -> DeviceSession? {
        try await session(where: "session.token_hash = \(Digest.of(token.utf8))")
    }

    public func session(mediaToken token: String) async throws -> DeviceSession? {
        let parts = token.split(separator: ".", maxSplits: 2)
        guard parts.count == 3, let expiry = Int(parts[1]), expiry > secondsNow else { return nil }
        let id = SessionID(rawValue: String(parts[0]))
        guard token.securelyEquals(sign(id, expiry: expiry)) else { return nil }
        return try await session(id)
    }

    /// The same all day, so that a browser's cache of covers stays useful.
    public func mediaToken(for session: DeviceSession) -> MediaToken {
        let seconds = secondsNow
        let expiry = (seconds / Self.mediaTokenPeriod + 2) * Self.mediaTokenPeriod
        return MediaToken(token: sign(session.id, expiry: expiry), expiresInSeconds: expiry - seconds)
    }

    /// An app renews its media token whenever it connects, so that is when it counts as seen.
    public func checkIn(_ session: DeviceSession) async throws -> MediaToken {
        let isDue: SQL = "id = \(session.id) AND seen_at < \(SQL.now) - \(Self.sightingInterval)"
        if try await database.read({ try $0.exists("session WHERE \(isDue)") }) {
            do {
                try await database.write {
                    try $0.execute("UPDATE session SET seen_at = \(SQL.now) WHERE \(isDue)")
                }
            } catch DatabaseError.cannotWrite {
                // The app cannot play without the token, and the time is noted when there is room again.
            }
        }
        return mediaToken(for: session)
    }

    public func end(_ session: DeviceSession) async throws {
        try await data.writeUrgently { try $0.execute("DELETE FROM session WHERE id = \(session.id)") }
    }

    func session(_ id: SessionID) async throws -> DeviceSession? {
        try await session(where: "session.id = \(id)")
    }

    /// It replaces the device's earlier sign-in, and takes over its passkey.
    func begin(for user: User, on device: DeviceLabel?, by proof: SignInProof) async throws -> SignIn {
        guard device?.id.isPlain != false else {
            throw APIError(.badRequest, "A device ID must have \(DeviceID.plainForm).")
        }
        let name = device.map { String($0.name.unicodeScalars.prefix(DeviceLabel.nameLengthLimit)).tidied }
        let token = [UInt8].random(count: 32).hex
        try await data.writeUrgently { db in
            try proof.confirm(in: db)
            let earlier: [PasskeyID?] = try db.all(
                "DELETE FROM session WHERE user_id = \(user.id) AND device = \(device?.id) RETURNING passkey"
            ) { try $0["passkey"] }
            try db.execute(
                """
                INSERT INTO session (id, user_id, token_hash, device, name, passkey)
                VALUES (
                    \(SessionID.unique()), \(user.id), \(Digest.of(token.utf8)), \(device?.id), \(name),
                    \(proof.passkey ?? earlier.first?.flatMap(\.self)))
                """)
            try db.execute(
                """
                DELETE FROM session WHERE rowid IN (
                    SELECT rowid FROM session WHERE user_id = \(user.id)
                    ORDER BY rowid DESC LIMIT -1 OFFSET \(Self.perUserLimit))
                """)
        }
        events.publish(ServerEvent(.accountChanged), to: .user(user.id))
        return SignIn(token: token, user: user, serverKey: ServerKeys(signingKey: signingKey).issue())
    }

    private var secondsNow: Int { Int(now().timeIntervalSince1970) }

    private func sign(_ session: SessionID, expiry: Int) -> String {
        let claim = "\(session).\(expiry)"
        return "\(claim).\(Array(Digest.of("media:\(claim)".utf8, key: signingKey).prefix(16)).hex)"
    }

    private func session(where condition: SQL) async throws -> DeviceSession? {
        try await database.read { db in
            try db.first(
                """
                SELECT session.id AS id, \(Member.columns) FROM session JOIN user ON user.id = session.user_id
                WHERE \(condition)
                """
            ) { try DeviceSession(id: $0["id"], viewer: Viewer(Member(row: $0))) }
        }
    }
}
