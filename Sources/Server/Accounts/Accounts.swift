import Cryptography
import Database
import EarshotAPI
import Foundation
import ServerCore

/// Users, and their ways in.
public struct Accounts: Sendable {
    public static let usernameLengths = 1...64
    public static let passwordLengths = 8...1024

    public let members: HouseholdMembers
    public let sessions: Sessions
    public let devices: Devices
    public let passkeys: Passkeys
    public let pairingCodes: PairingCodes
    public let serverKeys: ServerKeys
    public let appPasswords: AppPasswords
    public let appSignIn: AppSignIn
    public let shareTokens: ShareTokens
    /// Lets whoever can read the server's console create the owner. It lives only as long as the process.
    public let setupCode = [UInt8].random(count: 12).hex

    private let database: Database
    let throttle: PasswordThrottle

    public init(
        data: DataFolder, events: EventHub = EventHub(), now: @escaping @Sendable () -> Date = { Date() }
    ) {
        database = data.database
        throttle = PasswordThrottle(now: now)
        members = HouseholdMembers(database: database, events: events, throttle: throttle)
        sessions = Sessions(data: data, events: events, now: now)
        devices = Devices(database: database, events: events)
        passkeys = Passkeys(
            database: database, sessions: sessions,
            challenges: PasskeyChallenges(serverID: data.serverID, now: now))
        pairingCodes = PairingCodes(sessions: sessions)
        serverKeys = ServerKeys(signingKey: data.signingKey)
        appPasswords = AppPasswords(database: database, box: data.secretBox)
        shareTokens = ShareTokens(database: database)
        appSignIn = AppSignIn(database: database, appPasswords: appPasswords, throttle: throttle)
    }

    public func hasOwner() async throws -> Bool {
        try await database.read { try $0.exists("user WHERE is_owner") }
    }

    /// Creates the owner for someone who knows the setup code, and signs them in.
    public func claim(_ owner: NewOwner, from address: String) async throws -> SignIn {
        guard try await !hasOwner() else { throw Self.alreadySetUp }
        let isRightCode = owner.code.securelyEquals(setupCode)
        // No account is named, so that someone else's guesses cannot keep the owner out.
        guard try await throttle.admit(from: address, account: address, if: { isRightCode }) else {
            throw APIError(.wrongSetupLink)
        }
        try Account.check(password: owner.password)
        let user = try await createOwner(named: owner.username, password: owner.password)
        return try await sessions.begin(for: user, on: owner.device, by: .setupCode)
    }

    /// Creates the owner on the word of whoever runs the server, with any password.
    @discardableResult
    public func createOwner(named username: String, password: String) async throws -> User {
        try await members.insert(NewUser(username: username, password: password), isOwner: true).user
    }

    public func signIn(_ credentials: Credentials, from address: String) async throws -> SignIn {
        let account = try await verify(credentials, from: address)
        return try await sessions.begin(
            for: account.user, on: credentials.device, by: .password(account.hash))
    }

    public func change(_ change: PasswordChange, by session: DeviceSession, from address: String) async throws
    {
        let user = session.viewer.user
        _ = try await verify(Credentials(username: user.name, password: change.current), from: address)
        try await members.setPassword(of: user.id, to: change.new, sparing: session.id)
    }

    public func deviceList(for session: DeviceSession) async throws -> DeviceList {
        let user = session.viewer.user.id
        return try await DeviceList(
            current: session.id, devices: devices.all(of: user), passkeys: passkeys.all(of: user))
    }

    static let alreadySetUp = APIError(.alreadySetUp)

    private func verify(_ credentials: Credentials, from address: String) async throws -> Account {
        let key = Account.key(ofName: credentials.username)
        let account = try await database.read { try Account.named(key, in: $0) }
        let isAdmitted = try await throttle.admit(from: address, account: key) {
            try account.hasPassword(credentials.password)
        }
        guard isAdmitted, let account else { throw SignInProof.wrongPassword }
        return account
    }
}
