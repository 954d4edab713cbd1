import Cryptography
import Database
import EarshotAPI
import EarshotModel
import Foundation
import Storage
import Text

/// Users and their passwords.
public struct Accounts: Sendable {
    public static let usernameLengths = 1...64
    public static let passwordLengths = 8...1024

    public let sessions: Sessions
    public let appPasswords: AppPasswords
    public let appSignIn: AppSignIn
    public let shareTokens: ShareTokens
    /// Lets whoever can read the server's console create the owner. It lives only as long as the process.
    public let setupCode = [UInt8].random(count: 12).hex

    private let database: Database
    let doorkeeper: Doorkeeper

    public init(data: DataFolder, now: @escaping @Sendable () -> Date = { Date() }) {
        database = data.database
        sessions = Sessions(database: data.database, signingKey: data.signingKey, now: now)
        doorkeeper = Doorkeeper(now: now)
        appPasswords = AppPasswords(database: database)
        shareTokens = ShareTokens(database: database)
        appSignIn = AppSignIn(database: database, doorkeeper: doorkeeper)
    }

    public func hasOwner() async throws -> Bool {
        try await database.read { try Self.hasOwner(in: $0) }
    }

    /// Creates the owner for someone who knows the setup code, and signs them in.
    public func claim(_ owner: NewOwner, from address: String) async throws -> SignIn {
        guard try await !hasOwner() else { throw Self.alreadySetUp }
        let isRightCode = owner.code.securelyEquals(setupCode)
        // No account is named, so that a stranger's guesses cannot keep the owner out.
        guard try await doorkeeper.admit(from: address, account: address, if: { isRightCode }) else {
            throw APIError(
                .wrongSetupCode, "This setup link is not valid. Use the one that the server last printed.")
        }
        guard Self.passwordLengths.contains(owner.password.unicodeScalars.count) else {
            let lengths = Self.passwordLengths
            throw APIError(
                .unusablePassword,
                "A password needs \(lengths.lowerBound) to \(lengths.upperBound) characters.")
        }
        return try await sessions.begin(for: createOwner(named: owner.username, password: owner.password))
    }

    /// Creates the owner on the word of whoever runs the server, with any password.
    @discardableResult
    public func createOwner(named username: String, password: String) async throws -> User {
        let user = User(id: .unique(), name: username.tidied, isOwner: true)
        guard Self.usernameLengths.contains(user.name.unicodeScalars.count) else {
            throw APIError(
                .unusableUsername, "A username needs 1 to \(Self.usernameLengths.upperBound) characters.")
        }
        let hash = try await doorkeeper.run { try PasswordHash(hashing: Account.normalised(password)) }
        try await database.write { db in
            guard try !Self.hasOwner(in: db) else { throw Self.alreadySetUp }
            try db.execute(
                """
                INSERT INTO user (id, name, name_key, password_hash, is_owner)
                VALUES (\(user.id), \(user.name), \(Account.key(ofName: user.name)), \(hash.text), \(user.isOwner))
                """)
        }
        return user
    }

    public func signIn(_ credentials: Credentials, from address: String) async throws -> SignIn {
        let key = Account.key(ofName: credentials.username)
        let account = try await database.read { try Account.named(key, in: $0) }
        let isAdmitted = try await doorkeeper.admit(from: address, account: key) {
            try account.hasPassword(credentials.password)
        }
        guard isAdmitted, let account else {
            throw APIError(.wrongPassword, "The username or the password is wrong.")
        }
        return try await sessions.begin(for: account.user)
    }

    private static let alreadySetUp = APIError(
        .alreadySetUp, "This server already has an owner. Sign in instead.")

    private static func hasOwner(in db: Connection) throws -> Bool {
        try db.exists("user WHERE is_owner")
    }
}
