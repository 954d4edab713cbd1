import Cryptography
import Database
import SystemSupport

/// Puts a data folder's present credentials in place of those in a backup, so that a restore revives none that was
/// revoked. Every call blocks, and doing it twice does no harm.
struct CredentialTransfer {
    private struct Outcome {
        let report: String
        let isAnotherServer: Bool
    }

    /// No password has this hash.
    private static let noPassword = "!"

    private let data: FilePath
    private let backup: FilePath

    init(from data: FilePath, to backup: FilePath) {
        self.data = data
        self.backup = backup
    }

    /// Returns what to tell the owner.
    func run() throws -> String {
        let current = try CurrentCredentials(in: data)
        // A backup without a key is used with the data folder's.
        let box = try SecretBox(makingKeyIn: (backup / SecretBox.keyFile).exists ? backup : data)
        let outcome = try Database.edit(at: DataFolder.database(in: backup)) { connection in
            try transferWhatFits(current, to: connection, sealingWith: box)
        }
        // The authority may have been replaced because its key got out, and devices trust the present one.
        if !outcome.isAnotherServer, (data / "tls/authority.pem").exists { try (backup / "tls").removeAll() }
        return outcome.report
    }

    /// Rows that contradict each other are damage too, and must not stop the restore that repairs it. The sign-ins
    /// are given up first, since giving up the users revives old passwords.
    private func transferWhatFits(
        _ current: CurrentCredentials, to connection: Connection, sealingWith box: SecretBox
    ) throws -> Outcome {
        do {
            return try connection.inTransaction { try transfer(current, to: $0, sealingWith: box) }
        } catch let error as DatabaseError where error.obstacle == nil && current.users != nil {
            var fewer = current
            if current.tokens == nil { fewer.users = nil }
            fewer.tokens = nil
            return try transferWhatFits(fewer, to: connection, sealingWith: box)
        }
    }

    private func transfer(
        _ current: CurrentCredentials, to db: Connection, sealingWith box: SecretBox
    ) throws -> Outcome {
        let isSameServer =
            try db.exists("server WHERE id = \(current.serverID)")
            || db.exists("user WHERE id IN (SELECT value FROM \(each: current.users?.map(\.id) ?? []))")
        guard isSameServer, let users = current.users else {
            try replaceTokens(with: CurrentCredentials.Tokens(), in: db, sealingWith: box)
            let report = """
                This server's current accounts could not be read, so \(Self.tokensEnded) Users, rights and passwords \
                are those of the backup: change any password that was changed since (earshot user password NAME), \
                and remove any user who was removed since.
                """
            return Outcome(report: report, isAnotherServer: !isSameServer && current.serverID != nil)
        }
        let locked = try lockUsers(missingFrom: users, in: db)
        // Two of them may have had each other's names in the backup.
        try db.execute(
            "UPDATE user SET name_key = char(10) || id WHERE id IN (SELECT value FROM \(each: users.map(\.id)))"
        )
        for user in users { try store(user, rootPaths: current.rootPaths, in: db) }
        try replaceTokens(with: current.tokens ?? CurrentCredentials.Tokens(), in: db, sealingWith: box)

        var report =
            current.tokens == nil
            ? "Passwords and rights stay as they are now. The current sign-ins could not be read, so \(Self.tokensEnded)"
            : "Passwords, rights and sign-ins stay as they are now, so nothing that was revoked works again."
        if current.tokens?.appPasswords.contains(where: { $0.secret(orOpenedWith: box) == nil }) == true {
            report += " Some app passwords were encrypted under a secret.key that is lost. Make them again."
        }
        if !locked.isEmpty {
            report +=
                " These removed users have their data back, but cannot sign in until you set a password "
            report += "(earshot user password NAME): \(locked.joined(separator: ", "))."
        }
        return Outcome(report: report, isAnotherServer: false)
    }

    private static let tokensEnded = """
        every sign-in has been ended, along with all app passwords, passkeys, share tokens, private feed \
        addresses, unused credit codes and scrobbling connections. Everyone must sign in again.
        """

    /// Returns their names. One whose name a newer user has taken gets a suffix.
    private func lockUsers(missingFrom users: [CurrentCredentials.User], in db: Connection) throws -> [String]
    {
        let isRemoved: SQL = "id NOT IN (SELECT value FROM \(each: users.map(\.id)))"
        let suffix: SQL = "'-' || lower(substr(id, 1, 6))"
        try db.execute(
            """
            UPDATE user SET name = name || \(suffix), name_key = name_key || \(suffix)
            WHERE \(isRemoved) AND name_key IN (SELECT value FROM \(each: users.map(\.nameKey)))
            """)
        return try db.all(
            "UPDATE user SET password_hash = \(Self.noPassword) WHERE \(isRemoved) RETURNING name"
        ) { try $0["name"] }
    }

    /// A user who was added since the backup keeps their account.
    private func store(
        _ user: CurrentCredentials.User, rootPaths: [Int64: FilePath], in db: Connection
    ) throws {
        let numbers = user.roots?.split(separator: " ").compactMap { Int64($0) }
        let roots = try numbers?.compactMap { try root($0, among: rootPaths, in: db) }
        try db.execute(
            """
            INSERT INTO user (id, name, name_key, password_hash, is_owner, may_edit, may_create, roots, created_at)
            VALUES (
                \(user.id), \(user.name), \(user.nameKey), \(user.passwordHash), \(user.isOwner), \(user.mayEdit),
                \(user.mayCreate), \(roots?.map { String($0) }.joined(separator: " ")), \(user.createdAt))
            ON CONFLICT (id) DO UPDATE SET
                name = excluded.name, name_key = excluded.name_key, password_hash = excluded.password_hash,
                may_edit = excluded.may_edit, may_create = excluded.may_create, roots = excluded.roots
            """)
    }

    /// The backup's number for a music folder. One that it does not know is added, or a later scan could give that
    /// number, and so the right to hear it, to another folder.
    private func root(_ number: Int64, among paths: [Int64: FilePath], in db: Connection) throws -> Int64? {
        let path = paths[number]
        if let path {
            try db.execute("INSERT OR IGNORE INTO root (number, path) VALUES (\(number), \(path))")
        }
        // If its path in the backup is another folder's now, the two have swapped their paths and kept their numbers.
        return try db.first(
            """
            SELECT number FROM root WHERE path = \(path) OR number = \(number)
            ORDER BY number = \(number) AND path IN \(list: Array(paths.values)) DESC, path = \(path) DESC
            """
        ) { try $0.number() }
    }

    private func replaceTokens(
        with tokens: CurrentCredentials.Tokens, in db: Connection, sealingWith box: SecretBox
    ) throws {
        for table in ["session", "passkey", "share_token", "app_password", "credit_code"] as [SQL] {
            try db.execute("DELETE FROM \(table)")
        }
        for table in tokens.tables {
            for row in table.rows {
                try db.execute("INSERT OR IGNORE INTO \(table.name) (\(table.columns)) VALUES \(list: row)")
            }
        }
        for password in tokens.appPasswords {
            guard let secret = password.secret(orOpenedWith: box) else { continue }
            let row = password.details + [.text(box.seal(appPassword: secret))]
            try db.execute(
                "INSERT INTO app_password (id, user_id, name, created_at, secret) VALUES \(list: row)")
        }
        try db.execute("UPDATE series SET feed_secret = NULL")
        for feed in tokens.feeds {
            try db.execute("UPDATE series SET feed_secret = \(feed.secret) WHERE id = \(feed.series)")
        }
        // Plays must not go to an account that the listener has disconnected.
        try db.execute(
            "DELETE FROM scrobbler WHERE token NOT IN (SELECT value FROM \(each: tokens.scrobblerTokens))")
    }
}
