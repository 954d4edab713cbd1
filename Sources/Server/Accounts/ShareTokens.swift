import Cryptography
import Database
import EarshotAPI
import EarshotModel

/// The one token with which a user's Shortcut or script may start episodes. Only its hash is stored.
public struct ShareTokens: Sendable {
    let database: Database

    /// Ends the user's earlier one.
    public func create(for user: User) async throws -> ShareToken {
        let token = [UInt8].random(count: 24).hex
        try await database.write {
            try $0.execute("INSERT OR REPLACE INTO share_token VALUES (\(user.id), \(Digest.of(token.utf8)))")
        }
        return ShareToken(token: token)
    }

    public func revoke(of user: User) async throws {
        try await database.write { try $0.execute("DELETE FROM share_token WHERE user_id = \(user.id)") }
    }

    public func exists(for user: User) async throws -> Bool {
        try await database.read { try $0.exists("share_token WHERE user_id = \(user.id)") }
    }
}

extension Sessions {
    /// It stands for the token's user, but is no sign-in: no other token can be made from it.
    public func session(shareToken token: String) async throws -> DeviceSession? {
        try await database.read { db in
            try db.first(
                """
                SELECT \(Member.columns) FROM share_token JOIN user ON user.id = share_token.user_id
                WHERE token_hash = \(Digest.of(token.utf8))
                """
            ) { try DeviceSession(id: ID(rawValue: "shared"), viewer: Viewer(Member(row: $0))) }
        }
    }
}
