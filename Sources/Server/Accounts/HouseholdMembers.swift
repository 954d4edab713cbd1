import Cryptography
import Database
import EarshotAPI
import EarshotModel
import ServerCore
import Text

/// The household's users: who there is, what each may do, and their passwords.
public struct HouseholdMembers: Sendable {
    public static let countLimit = 200

    private let database: Database
    private let events: EventHub
    private let throttle: PasswordThrottle

    init(database: Database, events: EventHub, throttle: PasswordThrottle) {
        self.database = database
        self.events = events
        self.throttle = throttle
    }

    /// For a process that does not serve. A server that runs meanwhile obeys each change at its next request.
    public init(database: Database) {
        self.init(database: database, events: EventHub(), throttle: PasswordThrottle())
    }

    /// The owner first, and then the oldest.
    public func all() async throws -> [Member] {
        try await database.read(Self.all)
    }

    @Sendable public static func all(in db: Connection) throws -> [Member] {
        try db.all("SELECT \(Member.columns) FROM user ORDER BY is_owner DESC, rowid", Member.init(row:))
    }

    public func named(_ name: String) async throws -> Member {
        let key = Account.key(ofName: name)
        guard let account = try await database.read({ try Account.named(key, in: $0) }) else {
            throw Self.noSuchUser
        }
        return account.member
    }

    @discardableResult
    public func add(_ new: NewUser) async throws -> Member {
        try Account.check(password: new.password)
        return try await insert(new, isOwner: false)
    }

    @discardableResult
    public func setRights(of id: UserID, to rights: Rights) async throws -> Member {
        let member = try await database.write { db in
            try Self.requireOtherThanOwner(id, .ownerPermissionsFixed, in: db)
            return try Self.store(rights, of: id, in: db)
        }
        events.publish(ServerEvent(.accountChanged), to: .user(id))
        events.publish(.libraryChanged, to: .user(id))
        return member
    }

    /// On the owner's word, for another user.
    public func resetPassword(of id: UserID, to password: String) async throws {
        try await database.read {
            try Self.requireOtherThanOwner(id, .ownPasswordNotResettable, in: $0)
        }
        try await setPassword(of: id, to: password)
    }

    /// Ends each of the user's ways in, since any may have been made with the old password. The trigger
    /// `new_password_revokes_feeds` ends their private feeds.
    public func setPassword(
        of id: UserID, to password: String, sparing session: SessionID? = nil
    ) async throws {
        try Account.check(password: password)
        let hash = try await hash(password)
        try await database.write { db in
            try db.execute("UPDATE user SET password_hash = \(hash.text) WHERE id = \(id)")
            try db.execute("DELETE FROM session WHERE user_id = \(id) AND id IS NOT \(session)")
            try db.execute(
                """
                DELETE FROM passkey
                WHERE user_id = \(id) AND id IS NOT (SELECT passkey FROM session WHERE id = \(session))
                """)
            try db.execute("DELETE FROM app_password WHERE user_id = \(id)")
            try db.execute("DELETE FROM share_token WHERE user_id = \(id)")
        }
        events.publish(ServerEvent(.podcastsChanged), to: .user(id))
        events.publish(ServerEvent(.accountChanged), to: .user(id))
    }

    /// `clearAway` is for what the user has outside the database. It runs only if they can be removed.
    public func remove(_ id: UserID, after clearAway: () async throws -> Void = {}) async throws {
        try await database.read { try Self.requireOtherThanOwner(id, .ownerNotRemovable, in: $0) }
        try await clearAway()
        try await database.write { try $0.execute("DELETE FROM user WHERE id = \(id)") }
        events.publish(ServerEvent(.accountChanged), to: .user(id))
    }

    func insert(_ new: NewUser, isOwner: Bool) async throws -> Member {
        let id = UserID.unique()
        let name = new.username.tidied
        guard Accounts.usernameLengths.contains(name.unicodeScalars.count) else {
            throw APIError(.usernameLength(limit: Accounts.usernameLengths.upperBound))
        }
        let key = Account.key(ofName: name)
        let hash = try await hash(new.password)
        return try await database.write { db in
            if isOwner, try db.exists("user WHERE is_owner") { throw Accounts.alreadySetUp }
            guard try !db.exists("user WHERE name_key = \(key)") else {
                throw APIError(.usernameTaken)
            }
            guard try !db.exists("user LIMIT 1 OFFSET \(Self.countLimit - 1)") else {
                throw APIError(.tooManyUsers(limit: Self.countLimit))
            }
            try db.execute(
                """
                INSERT INTO user (id, name, name_key, password_hash, is_owner)
                VALUES (\(id), \(name), \(key), \(hash.text), \(isOwner))
                """)
            return try Self.store(new.rights, of: id, in: db)
        }
    }

    private static let noSuchUser = APIError(.userNotFound)

    private func hash(_ password: String) async throws -> PasswordHash {
        try await throttle.run { try PasswordHash(hashing: Account.normalised(password)) }
    }

    private static func requireOtherThanOwner(_ id: UserID, _ refusal: ErrorReason, in db: Connection) throws
    {
        let isOwner: Bool? = try db.first("SELECT is_owner FROM user WHERE id = \(id)") { try $0["is_owner"] }
        guard let isOwner else { throw noSuchUser }
        if isOwner { throw APIError(refusal) }
    }

    private static func store(_ rights: Rights, of id: UserID, in db: Connection) throws -> Member {
        let folders = rights.folders.map { Set($0).sorted() }
        if try db.exists("\(each: folders ?? []) WHERE value NOT IN (SELECT number FROM root_view)") {
            throw APIError(.musicFolderNotFound)
        }
        let roots = folders?.map { String($0) }.joined(separator: " ")
        try db.execute(
            """
            UPDATE user SET may_edit = \(rights.mayEdit), may_create = \(rights.mayCreate), roots = \(roots)
            WHERE id = \(id)
            """)
        return try db.one("SELECT \(Member.columns) FROM user WHERE id = \(id)", Member.init(row:))
    }
}

extension Member {
    /// Of the table `user`.
    static let columns: SQL = "user.id AS user_id, user.name AS name, is_owner, may_edit, may_create, roots"

    init(row: Row) throws {
        let user = try User(
            id: row["user_id"], name: row["name"], isOwner: row["is_owner"], mayEdit: row["may_edit"],
            mayCreate: row["may_create"])
        let roots: String? = try row["roots"]
        let folders = roots?.split(separator: " ").compactMap { Int64($0) }
        self.init(
            user: user, rights: Rights(mayEdit: user.mayEdit, mayCreate: user.mayCreate, folders: folders))
    }
}
