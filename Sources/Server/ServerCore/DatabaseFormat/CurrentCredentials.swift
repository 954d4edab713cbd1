import Cryptography
import Database
import SystemSupport

/// The accounts of a data folder that is about to be replaced, as far as they can be read.
struct CurrentCredentials {
    /// The rows of one table, to be stored as they are.
    struct Table {
        let name: SQL
        let columns: SQL
        let rows: [[SQLValue]]
    }

    struct User {
        let id: String
        let name: String
        let nameKey: String
        let passwordHash: String
        let isOwner: Bool
        let mayEdit: Bool
        let mayCreate: Bool
        let roots: String?
        let createdAt: Int64
    }

    struct AppPassword {
        /// The id, the user, the name and the time.
        let details: [SQLValue]
        /// `nil` if the key that it was encrypted under is lost.
        let secret: String?
        let encrypted: String

        /// The backup may still have that key.
        func secret(orOpenedWith backupBox: SecretBox) -> String? {
            secret ?? backupBox.open(appPassword: encrypted)
        }
    }

    /// Every way in but the account's password. None are kept unless all can be read.
    struct Tokens {
        var tables: [Table] = []
        var appPasswords: [AppPassword] = []
        var feeds: [(series: String, secret: String)] = []
        var scrobblerTokens: [String] = []
    }

    let serverID: String?
    /// `nil`, like the next, if they cannot be read.
    var users: [User]?
    var tokens: Tokens?
    let rootPaths: [Int64: FilePath]

    /// Blocks. Damage to one table does not keep the others from being read.
    init(in data: FilePath) throws {
        let file = DataFolder.database(in: data)
        func attempt<Value>(_ tables: [String], _ read: (Connection) throws -> Value) throws -> Value? {
            guard try file.isPresent() else { return nil }
            do {
                return try Database.peek(at: file) { db in
                    for table in tables { try db.checkIntegrity(of: table) }
                    return try read(db)
                }
            } catch let error as DatabaseError where error.obstacle == nil {
                return nil
            }
        }
        serverID = try attempt([]) { db in try db.one("SELECT id FROM server") { try $0["id"] as String } }
        // A damaged index is no reason to go back to old passwords. The table itself fails as it is read.
        users = try attempt([], Self.users)
        let tokenTables = ["passkey", "session", "share_token", "app_password", "series"]
        tokens = try attempt(tokenTables) { try Self.tokens(in: $0, keyIn: data) }
        let roots = try attempt([]) { db in
            try db.all("SELECT number, path FROM root") { try ($0.number(), $0["path"] as FilePath) }
        }
        rootPaths = Dictionary(roots ?? []) { first, _ in first }
    }

    private static func users(in db: Connection) throws -> [User] {
        try db.all("SELECT * FROM user ORDER BY rowid") {
            try User(
                id: $0["id"], name: $0["name"], nameKey: $0["name_key"], passwordHash: $0["password_hash"],
                isOwner: $0["is_owner"], mayEdit: $0["may_edit"], mayCreate: $0["may_create"],
                roots: $0["roots"], createdAt: $0["created_at"])
        }
    }

    private static func tokens(in db: Connection, keyIn data: FilePath) throws -> Tokens {
        func table(_ name: SQL, _ columns: SQL, where condition: SQL = "1") throws -> Table {
            let rows = try db.all("SELECT \(columns) FROM \(name) WHERE \(condition) ORDER BY rowid") {
                try $0.values
            }
            return Table(name: name, columns: columns, rows: rows)
        }
        var tokens = Tokens()
        // Each comes after those that it refers to.
        tokens.tables = try [
            table("passkey", "id, user_id, name, public_key, origin, use_count, created_at"),
            table("session", "id, user_id, token_hash, device, name, passkey, created_at, seen_at"),
            table("push_subscription", "session_id, endpoint, subscription"),
            table("share_token", "user_id, token_hash"),
            table("credit_code", "hash, amount"),
            // A code that was redeemed since the backup stays spent, so its credits must stay too.
            table("credit_entry", "user_id, amount, code_hash, made_at", where: "code_hash IS NOT NULL"),
        ]
        let box = try SecretBox(keyIfAnyIn: data)
        tokens.appPasswords = try db.all(
            "SELECT id, user_id, name, created_at, secret FROM app_password ORDER BY rowid"
        ) {
            try AppPassword(
                details: $0.values.dropLast(), secret: box.open(appPassword: $0["secret"]),
                encrypted: $0["secret"])
        }
        tokens.feeds = try db.all("SELECT id, feed_secret FROM series WHERE feed_secret IS NOT NULL") {
            try ($0["id"], $0["feed_secret"])
        }
        tokens.scrobblerTokens = try db.all("SELECT token FROM scrobbler") { try $0["token"] }
        return tokens
    }
}
