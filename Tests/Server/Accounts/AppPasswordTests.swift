import Cryptography
import Database
import EarshotAPI
import ServerCore
import TestSupport
import Testing

@testable import Accounts

@Suite struct AppPasswordTests {
    static let password = "correct horse"

    let scratch: Scratch
    let data: DataFolder
    let accounts: Accounts
    let user: User

    init() async throws {
        scratch = try Scratch()
        data = try await DataFolder(at: scratch.path)
        accounts = Accounts(data: data)
        user = try await accounts.createOwner(named: "Ann", password: Self.password)
    }

    func check(_ proof: AppSignIn.Proof, name: String = "ann") async throws -> String {
        try await accounts.appSignIn.viewer(named: name, proof: proof, from: "a") {}?.user.name ?? "wrong"
    }

    func token(_ secret: String) -> AppSignIn.Proof {
        .token(MD5.hex(of: secret + "salt") ?? "", salt: "salt")
    }

    @Test func anAppPasswordWorksOnlyForAppsAndOnlyUntilItIsRevoked() async throws {
        #expect(try await check(token(Self.password)) == "wrong")
        let phone = try await accounts.appPasswords.create(NewAppPassword(name: " Phone "), for: user)
        let car = try await accounts.appPasswords.create(NewAppPassword(name: "Car"), for: user)
        #expect(try await accounts.appPasswords.all(of: user).map(\.name) == ["Phone", "Car"])
        #expect(try await [check(token(phone.secret)), check(.password(phone.secret))] == ["Ann", "Ann"])
        #expect(
            try await [check(token(Self.password)), check(.password(phone.secret), name: "bob")] == [
                "wrong", "wrong",
            ])
        await expectRefusal(.wrongPassword) {
            try await accounts.signIn(Credentials(username: "Ann", password: phone.secret), from: "a")
        }

        try await accounts.appPasswords.revoke(phone.appPassword.id, of: user)
        #expect(
            try await [check(token(phone.secret)), check(.password(phone.secret)), check(token(car.secret))]
                == ["wrong", "wrong", "Ann"])
    }

    @Test func theAccountsPasswordIsHashedOnceAndNotForEveryRequest() async throws {
        #expect(try await check(.password(Self.password)) == "Ann")
        // With the only thread that hashes kept busy, an answer can come only from what was remembered.
        let hasStarted = Shared(false)
        let isDone = Shared(false)
        async let _: Void = accounts.throttle.run {
            hasStarted.update { $0 = true }
            while !isDone.value {}
        }
        defer { isDone.update { $0 = true } }
        try await eventually { hasStarted.value }
        #expect(try await check(.password(Self.password)) == "Ann")
    }

    @Test func whatIsRememberedEndsWithThePassword() async throws {
        #expect(try await check(.password(Self.password)) == "Ann")
        let hash = try await blocking { try PasswordHash(hashing: "another one").text }
        try await data.database.write { try $0.execute("UPDATE user SET password_hash = \(hash)") }
        #expect(try await check(.password(Self.password)) == "wrong")
    }

    @Test func anAppThatRepeatsAnOldPasswordIsNotAGuesser() async throws {
        let app = try await accounts.appPasswords.create(NewAppPassword(name: "Car"), for: user)
        for _ in 1...30 { #expect(try await check(.password("old")) == "wrong") }
        #expect(try await check(.password(Self.password)) == "Ann")

        for guess in 1...9 { #expect(try await check(.password("\(guess)")) == "wrong") }
        await expectRefusal(.tooManyAttempts) { try await check(.password(Self.password)) }
        #expect(try await check(token(app.secret)) == "Ann")
    }

    @Test func namesAndTheirNumberAreLimited() async throws {
        await expectRefusal(.badRequest) {
            try await accounts.appPasswords.create(NewAppPassword(name: " "), for: user)
        }
        var secrets: Set<String> = []
        for _ in 1...AppPasswords.perUserLimit {
            secrets.insert(
                try await accounts.appPasswords.create(NewAppPassword(name: "App"), for: user).secret)
        }
        #expect(secrets.count == AppPasswords.perUserLimit)
        await expectRefusal(.limitReached) {
            try await accounts.appPasswords.create(NewAppPassword(name: "App"), for: user)
        }
    }
}
