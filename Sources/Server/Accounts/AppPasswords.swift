import Cryptography
import Database
import EarshotAPI
import EarshotModel
import ServerCore
import Text

/// Passwords for OpenSubsonic apps. Their sign-in needs a secret that the server can read, so these are
/// encrypted, not hashed. Each is random, opens nothing else, and can be revoked by itself.
public struct AppPasswords: Sendable {
    public static let perUserLimit = 100
    public static let nameLengths = 1...64

    /// Lower-case letters and digits that cannot be taken for each other: five bits each.
    private static let symbols = Array("abcdefghijkmnpqrstuvwxyz23456789")
    private static let groups = 4
    private static let groupLength = 5

    let database: Database
    let box: SecretBox

    public func all(of user: User) async throws -> [AppPassword] {
        try await database.read {
            try $0.all(
                "SELECT id, name, created_at FROM app_password WHERE user_id = \(user.id) ORDER BY rowid",
                Self.decode)
        }
    }

    public func create(_ wanted: NewAppPassword, for user: User) async throws -> IssuedAppPassword {
        let name = wanted.name.tidied
        guard Self.nameLengths.contains(name.unicodeScalars.count) else {
            throw APIError(.appPasswordNameLength(limit: Self.nameLengths.upperBound))
        }
        let secret = (0..<Self.groups)
            .map { _ in
                String(
                    [UInt8].random(count: Self.groupLength).map { Self.symbols[Int($0) % Self.symbols.count] }
                )
            }
            .joined(separator: "-")
        return try await database.write { db in
            let last: SQL = "app_password WHERE user_id = \(user.id) LIMIT 1 OFFSET \(Self.perUserLimit - 1)"
            guard try !db.exists(last) else {
                throw APIError(.tooManyAppPasswords(limit: Self.perUserLimit))
            }
            let created = try db.one(
                """
                INSERT INTO app_password (id, user_id, name, secret)
                VALUES (\(AppPasswordID.unique()), \(user.id), \(name), \(box.seal(appPassword: secret)))
                RETURNING id, name, created_at
                """, Self.decode)
            return IssuedAppPassword(appPassword: created, secret: secret)
        }
    }

    public func revoke(_ id: AppPasswordID, of user: User) async throws {
        try await database.write {
            try $0.execute("DELETE FROM app_password WHERE id = \(id) AND user_id = \(user.id)")
        }
    }

    public func includes(_ secret: String, of user: User) async throws -> Bool {
        try await database.read { try secrets(of: user, in: $0).contains(where: secret.securelyEquals) }
    }

    /// Without those that were encrypted under a key that is lost.
    func secrets(of user: User, in db: Connection) throws -> [String] {
        try db.all("SELECT secret FROM app_password WHERE user_id = \(user.id)") {
            try box.open(appPassword: $0["secret"])
        }.compactMap(\.self)
    }

    private static func decode(_ row: Row) throws -> AppPassword {
        try AppPassword(id: row["id"], name: row["name"], createdAt: row["created_at"])
    }
}
