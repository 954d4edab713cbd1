import Cryptography
import Database
import EarshotAPI
import Synchronization
import SystemSupport

/// Checks the credentials that an OpenSubsonic app sends with every request.
public final class AppSignIn: Sendable {
    public enum Proof: Sendable {
        /// An app password, or the account's own.
        case password(String)
        /// The MD5 of an app password followed by the salt.
        case token(String, salt: String)
    }

    /// Past this many remembered verdicts, all are forgotten.
    private static let memoryLimit = 1000

    private let database: Database
    private let appPasswords: AppPasswords
    private let throttle: PasswordThrottle
    /// Whether a password was an account's, by a keyed digest of it and that account's hash. A verdict thus
    /// ends when the password changes, and an app that keeps sending an old one counts as a single guess.
    private let verdicts = Mutex<[[UInt8]: Bool]>([:])
    private let checks = SharedWork<[UInt8]>()
    private let key = [UInt8].random(count: 32)

    init(database: Database, appPasswords: AppPasswords, throttle: PasswordThrottle) {
        self.database = database
        self.appPasswords = appPasswords
        self.throttle = throttle
    }

    /// `nil` if the name or the proof is wrong. `allowAccountPassword` can refuse anything but an app password.
    public func viewer(
        named name: String, proof: Proof, from address: String, allowAccountPassword: () throws -> Void
    ) async throws -> Viewer? {
        let nameKey = Account.key(ofName: name)
        let (account, secrets) = try await database.read { [appPasswords] db in
            let account = try Account.named(nameKey, in: db)
            return (account, try account.map { try appPasswords.secrets(of: $0.user, in: db) } ?? [])
        }
        // App passwords are too long to guess, so they need no limit, and work while an address is barred.
        var isAdmitted = secrets.contains(where: proof.shows)
        if !isAdmitted, case .password(let password) = proof {
            try allowAccountPassword()
            isAdmitted = try await isPassword(password, of: account, named: nameKey, from: address)
        }
        return isAdmitted ? account.map { Viewer($0.member) } : nil
    }

    /// False for a name that is nobody's too, so that it gives away only the names that have one.
    public func hasAppPassword(_ name: String) async throws -> Bool {
        try await database.read { db in
            try db.exists(
                "app_password JOIN user ON user.id = user_id WHERE name_key = \(Account.key(ofName: name))")
        }
    }

    /// For an app password that comes without a name. `nil` if it is nobody's.
    public func viewer(withKey key: String, from address: String) async throws -> Viewer? {
        // An index would compare them in a time that depends on the key.
        let holders = try await database.read { db in
            try db.all("SELECT user.name, secret FROM app_password JOIN user ON user.id = user_id") {
                try (name: $0["name"] as String, secret: $0["secret"] as String)
            }
        }
        let holder = holders.first {
            appPasswords.box.open(appPassword: $0.secret)?.securelyEquals(key) == true
        }
        guard let holder else { return nil }
        return try await viewer(named: holder.name, proof: .password(key), from: address) {}
    }

    private func isPassword(
        _ password: String, of account: Account?, named nameKey: String, from address: String
    ) async throws -> Bool {
        let digest = Digest.of("\(account?.hash.text ?? nameKey)\0\(password)".utf8, key: key)
        // A barred guesser learns nothing from what is remembered.
        try throttle.refuseIfBarred(address, nameKey)
        if let known = verdict(digest) { return known }

        // Apps send many requests at once, and only the first of them needs the hash.
        try await checks.run(digest) { [self] in
            let isRight = try await throttle.admit(from: address, account: nameKey) {
                try account.hasPassword(password)
            }
            verdicts.withLock { verdicts in
                if verdicts.count >= Self.memoryLimit { verdicts = [:] }
                verdicts[digest] = isRight
            }
        }
        return verdict(digest) ?? false
    }

    private func verdict(_ digest: [UInt8]) -> Bool? {
        verdicts.withLock { $0[digest] }
    }
}

extension AppSignIn.Proof {
    fileprivate func shows(_ secret: String) -> Bool {
        let (given, expected): (String, String?) =
            switch self {
            case .password(let password): (password, secret)
            case .token(let token, let salt): (token.lowercased(), MD5.hex(of: secret + salt))
            }
        return expected.map(given.securelyEquals) ?? false
    }
}
