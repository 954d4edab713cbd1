import Cryptography
import Database
import EarshotAPI
import EarshotModel
import Foundation
import Storage

/// Sign-ins, and the two kinds of token that prove one.
///
/// A bearer token is stored only as its hash. A media token is not stored at all: it is the session's id
/// and an expiry, signed, and it stops working when that session ends.
public struct Sessions: Sendable {
    /// Past this many, a user's oldest sign-in ends.
    static let perUserLimit = 1000
    /// A media token lasts between one and two of these.
    static let mediaTokenPeriod = 24 * 60 * 60

    let database: Database
    let signingKey: [UInt8]
    let now: @Sendable () -> Date

    public func session(bearerToken token: String) async throws -> Session? {
        try await session(where: "session.token_hash = \(Digest.of(token.utf8))")
    }

    public func session(mediaToken token: String) async throws -> Session? {
        let parts = token.split(separator: ".", maxSplits: 2)
        guard parts.count == 3, let expiry = Int(parts[1]), expiry > secondsNow else { return nil }
        let id = ID<Session>(rawValue: String(parts[0]))
        guard token.securelyEquals(sign(id, expiry: expiry)) else { return nil }
        return try await session(where: "session.id = \(id)")
    }

    /// The same all day, so that a browser's cache of covers stays useful.
    public func mediaToken(for session: Session) -> MediaToken {
        let seconds = secondsNow
        let expiry = (seconds / Self.mediaTokenPeriod + 2) * Self.mediaTokenPeriod
        return MediaToken(token: sign(session.id, expiry: expiry), expiresInSeconds: expiry - seconds)
    }

    public func end(_ session: Session) async throws {
        try await database.write { try $0.execute("DELETE FROM session WHERE id = \(session.id)") }
    }

    func begin(for user: User) async throws -> SignIn {
        let token = [UInt8].random(count: 32).hex
        try await database.write { db in
            try db.execute(
                """
                INSERT INTO session (id, user_id, token_hash)
                VALUES (\(ID<Session>.unique()), \(user.id), \(Digest.of(token.utf8)))
                """)
            try db.execute(
                """
                DELETE FROM session WHERE rowid IN (
                    SELECT rowid FROM session WHERE user_id = \(user.id)
                    ORDER BY rowid DESC LIMIT -1 OFFSET \(Self.perUserLimit))
                """)
        }
        return SignIn(token: token, user: user)
    }

    private var secondsNow: Int { Int(now().timeIntervalSince1970) }

    private func sign(_ session: ID<Session>, expiry: Int) -> String {
        let claim = "\(session).\(expiry)"
        return "\(claim).\(Array(Digest.of("media:\(claim)".utf8, key: signingKey).prefix(16)).hex)"
    }

    private func session(where condition: SQL) async throws -> Session? {
        try await database.read { db in
            try db.first(
                """
                SELECT session.id, user_id, name, is_owner FROM session JOIN user ON user.id = user_id
                WHERE \(condition)
                """
            ) { try Session(id: $0["id"], viewer: Viewer(user: User(row: $0))) }
        }
    }
}
