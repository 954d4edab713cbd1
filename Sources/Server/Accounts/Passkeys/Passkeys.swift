import Cryptography
import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// Signing in by face or finger. A passkey works only in the app, at the origin, that made it.
public struct Passkeys: Sendable {
    public static let perUserLimit = 50
    /// WebAuthn's 1,023 bytes, in Base64.
    private static let idLengths = 1...1364

    private struct Stored {
        let user: User
        let key: PublicKey?
        let origin: String
        let useCount: Int64
    }

    let database: Database
    let sessions: Sessions
    let challenges: PasskeyChallenges

    public func challenge() -> PasskeyChallenge {
        PasskeyChallenge(challenge: challenges.issue())
    }

    public func all(of user: UserID) async throws -> [Passkey] {
        try await database.read { db in
            try db.all("SELECT id, name, created_at FROM passkey WHERE user_id = \(user) ORDER BY rowid") {
                try Passkey(id: $0["id"], name: $0["name"], createdAt: $0["created_at"])
            }
        }
    }

    /// It replaces the one that the session had.
    public func add(_ new: NewPasskey, by session: DeviceSession) async throws {
        guard
            let response = WebAuthnResponse(
                .making, clientData: new.clientData, authenticatorData: new.authenticatorData),
            Self.idLengths.contains(new.id.rawValue.utf8.count),
            let key = [UInt8](base64URL: new.publicKey).flatMap(PublicKey.init),
            challenges.spend(response.challenge)
        else { throw Self.unusable }
        let user = session.viewer.user.id
        try await database.write { db in
            try db.execute(
                "DELETE FROM passkey WHERE id = (SELECT passkey FROM session WHERE id = \(session.id))")
            guard try !db.exists("passkey WHERE id = \(new.id)") else { throw Self.unusable }
            guard try !db.exists("passkey WHERE user_id = \(user) LIMIT 1 OFFSET \(Self.perUserLimit - 1)")
            else {
                throw APIError(.tooManyPasskeys(limit: Self.perUserLimit))
            }
            try db.execute(
                """
                INSERT INTO passkey (id, user_id, name, public_key, origin, use_count)
                SELECT \(new.id), user_id, name, \(key.der), \(response.origin), \(response.useCount)
                FROM session WHERE id = \(session.id)
                """)
            try db.execute("UPDATE session SET passkey = \(new.id) WHERE id = \(session.id)")
        }
    }

    public func remove(_ id: PasskeyID, of user: UserID) async throws {
        try await database.write {
            try $0.execute("DELETE FROM passkey WHERE id = \(id) AND user_id = \(user)")
        }
    }

    public func signIn(_ given: PasskeyCredentials) async throws -> SignIn {
        guard let stored = try await stored(given.id),
            let response = WebAuthnResponse(
                .signing, clientData: given.clientData, authenticatorData: given.authenticatorData),
            response.origin == stored.origin,
            let signature = [UInt8](base64URL: given.signature),
            stored.key?.hasSigned(response.message, with: signature) == true,
            // A count that does not rise betrays a copy.
            response.useCount > stored.useCount || stored.useCount == 0,
            challenges.spend(response.challenge)
        else {
            throw SignInProof.wrongPasskey
        }
        try await sessions.data.writeUrgently {
            try $0.execute("UPDATE passkey SET use_count = \(response.useCount) WHERE id = \(given.id)")
        }
        return try await sessions.begin(for: stored.user, on: given.device, by: .passkey(given.id))
    }

    private static let unusable = APIError(.passkeyNotAdded)

    private func stored(_ id: PasskeyID) async throws -> Stored? {
        try await database.read { db in
            try db.first(
                """
                SELECT \(Member.columns), public_key, origin, use_count
                FROM passkey JOIN user ON user.id = passkey.user_id WHERE passkey.id = \(id)
                """
            ) {
                try Stored(
                    user: Member(row: $0).user, key: PublicKey(der: $0["public_key"]), origin: $0["origin"],
                    useCount: $0["use_count"])
            }
        }
    }
}
