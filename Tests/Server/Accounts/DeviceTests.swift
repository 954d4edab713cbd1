import Cryptography
import EarshotAPI
import Foundation
import TestSupport
import Testing

@testable import Accounts
@testable import EarshotCore

@Suite struct DeviceTests {
    let server: TestAccounts
    var accounts: Accounts { server.accounts }

    init() async throws {
        server = try await TestAccounts()
    }

    @Test func signingInAgainReplacesADeviceAndOnlyItsUserCanRevokeIt() async throws {
        try await accounts.members.add(NewUser(username: "Bob", password: TestAccounts.password))
        _ = try await server.signIn(on: "phone")
        let phone = try await server.signIn(on: "phone")
        let laptop = try await server.signIn(on: "laptop")
        let bob = try await server.signIn("Bob", on: "phone")
        #expect(try await accounts.deviceList(for: laptop).devices.count == 2)

        try await accounts.devices.revoke(phone.id, of: bob.viewer.user.id)
        #expect(try await server.deviceNames(of: laptop) == ["phone", "laptop"])
        try await accounts.devices.revoke(phone.id, of: laptop.viewer.user.id)
        #expect(try await server.deviceNames(of: laptop) == ["laptop"])
        #expect(try await server.deviceNames(of: bob) == ["phone"])
    }

    @Test func aNewPasswordEndsEveryOtherWayIn() async throws {
        let phone = try await server.signIn(on: "phone")
        let laptop = try await server.signIn(on: "laptop")
        let user = laptop.viewer.user
        let code = accounts.pairingCodes.create(by: phone).code
        _ = try await accounts.appPasswords.create(NewAppPassword(name: "Car"), for: user)
        _ = try await accounts.shareTokens.create(for: user)

        func change(_ current: String, to new: String) async throws {
            try await accounts.change(PasswordChange(current: current, new: new), by: laptop, from: "a")
        }
        await expectRefusal(.wrongPassword) { try await change("guess", to: "a new password") }
        await expectRefusal(.unusablePassword) { try await change(TestAccounts.password, to: "short") }
        #expect(try await server.deviceNames(of: laptop).count == 2)

        try await change(TestAccounts.password, to: "a new password")
        #expect(try await server.deviceNames(of: laptop) == ["laptop"])
        #expect(try await accounts.appPasswords.all(of: user).isEmpty)
        #expect(try await !accounts.shareTokens.exists(for: user))
        await expectRefusal(.wrongCode) {
            try await accounts.pairingCodes.redeem(CodeCredentials(code: code))
        }
        await expectRefusal(.wrongPassword) { try await server.signIn() }
    }

    @Test func aSignInThatWasCheckedBeforeANewPasswordDoesNotOutliveIt() async throws {
        let phone = try await server.signIn()
        let checked = try #require(try await server.data.database.read { try Account.named("ann", in: $0) })
        try await accounts.members.setPassword(of: checked.user.id, to: "a new password")
        await expectRefusal(.wrongPassword) {
            try await accounts.sessions.begin(for: checked.user, on: nil, by: .password(checked.hash))
        }
        await expectRefusal(.wrongCode) {
            try await accounts.sessions.begin(for: checked.user, on: nil, by: .code(of: phone.id))
        }
    }

    @Test func aPairingCodeWorksOnceAndNotForLong() async throws {
        let session = try await server.signIn()
        let codes = accounts.pairingCodes
        let replaced = codes.create(by: session).code
        let code = codes.create(by: session).code
        await expectRefusal(.wrongCode) { try await codes.redeem(CodeCredentials(code: replaced)) }
        #expect(try await codes.redeem(CodeCredentials(code: code)).user.name == "Ann")
        await expectRefusal(.wrongCode) { try await codes.redeem(CodeCredentials(code: code)) }

        let late = codes.create(by: session)
        server.clock.update { $0 += TimeInterval(late.expiresInSeconds) }
        await expectRefusal(.wrongCode) { try await codes.redeem(CodeCredentials(code: late.code)) }
    }

    @Test func theCoresHMACIsLibsodiums() {
        var random = Seeded(1)
        for length in 0...200 {
            let message = (0..<length).map { _ in UInt8(random.number(0...255)) }
            let key = (0..<random.number(0...150)).map { _ in UInt8(random.number(0...255)) }
            #expect(HMAC.of(message, key: key) == SHA256Digest.mac(of: message, key: key), "length \(length)")
        }
    }
}
