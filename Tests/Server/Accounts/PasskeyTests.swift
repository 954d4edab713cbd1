import Accounts
import Cryptography
import EarshotAPI
import EarshotModel
import Foundation
import TestSupport
import Testing

/// A phone's part in WebAuthn, every piece of which a test can bend.
private struct Authenticator {
    let id = PasskeyID(rawValue: [UInt8].random(count: 16).base64URL)
    var key: P256Key
    var origin = "https://nas.local:8765"
    var site = "nas.local"
    var flags: UInt8 = 0b101
    var count: UInt8 = 0

    init() throws {
        key = try P256Key()
    }

    func make(_ challenge: String) -> NewPasskey {
        let header = [UInt8](base64URL: "MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgA") ?? []
        return NewPasskey(
            id: id, publicKey: (header + key.publicKey).base64URL,
            clientData: clientData("webauthn.create", challenge).base64URL, authenticatorData: data.base64URL)
    }

    func sign(_ challenge: String, type: String = "webauthn.get") throws -> PasskeyCredentials {
        let client = clientData(type, challenge)
        let plain = try key.sign(data + SHA256Digest.digest(of: client))
        let numbers = [plain.prefix(32), plain.suffix(32)].flatMap { number -> [UInt8] in
            let digits = number.drop { $0 == 0 }
            let signed = (digits.first ?? 0 >= 0x80 ? [0] : []) + Array(digits)
            return [2, UInt8(signed.count)] + signed
        }
        return PasskeyCredentials(
            id: id, clientData: client.base64URL, authenticatorData: data.base64URL,
            signature: ([0x30, UInt8(numbers.count)] + numbers).base64URL)
    }

    private var data: [UInt8] { SHA256Digest.digest(of: Array(site.utf8)) + [flags, 0, 0, 0, count] }

    private func clientData(_ type: String, _ challenge: String) -> [UInt8] {
        let encoded = Array(challenge.utf8).base64URL
        return Array(#"{"type":"\#(type)","challenge":"\#(encoded)","origin":"\#(origin)"}"#.utf8)
    }
}

@Suite struct PasskeyTests {
    let server: TestAccounts
    let session: DeviceSession
    private let phone: Authenticator
    var passkeys: Passkeys { server.accounts.passkeys }
    var challenge: String { "\(server.data.serverID).\(passkeys.challenge().challenge)" }

    init() async throws {
        server = try await TestAccounts()
        session = try await server.signIn(on: "phone")
        phone = try Authenticator()
        try await passkeys.add(phone.make(challenge), by: session)
    }

    func expectRefused(_ signed: PasskeyCredentials, sourceLocation: SourceLocation = #_sourceLocation) async
    {
        await expectRefusal(.wrongPasskey, sourceLocation: sourceLocation) {
            try await passkeys.signIn(signed)
        }
    }

    @Test func aSignatureSignsInOnceAndOnlyWhileItsChallengeIsFresh() async throws {
        try await server.accounts.sessions.end(session)
        let signed = try phone.sign(challenge)
        let late = try phone.sign(challenge)
        #expect(try await passkeys.signIn(signed).user.name == "Ann")
        await expectRefused(signed)
        server.clock.update { $0 += 300 }
        await expectRefused(late)
    }

    @Test func nothingButTheSameKeyAppAndVerifiedUserWillDo() async throws {
        let faults: [(inout Authenticator) throws -> Void] = [
            { $0.key = try P256Key() }, { $0.flags = 0b001 }, { $0.site = "evil.example" },
            { $0.origin = "https://nas.local:9999" },
            {
                $0.site = "evil.example"
                $0.origin = "https://evil.example"
            },
        ]
        for fault in faults {
            var other = phone
            try fault(&other)
            await expectRefused(try other.sign(challenge))
        }
        await expectRefused(try phone.sign(challenge, type: "webauthn.create"))
        await expectRefused(try phone.sign("another-server.\(passkeys.challenge().challenge)"))
    }

    @Test func aCountThatDoesNotRiseIsRefused() async throws {
        var counting = phone
        counting.count = 5
        _ = try await passkeys.signIn(counting.sign(challenge))
        await expectRefused(try counting.sign(challenge))
    }

    @Test func aRevokedDeviceCannotComeBackByItsPasskeyEvenAfterSigningInAgain() async throws {
        let again = try await server.signIn(on: "phone")
        try await server.accounts.devices.revoke(again.id, of: again.viewer.user.id)
        await expectRefused(try phone.sign(challenge))
    }

    @Test func anotherUserCanNeitherTakeNorRemoveAPasskey() async throws {
        try await server.accounts.members.add(NewUser(username: "Bob", password: TestAccounts.password))
        let bob = try await server.signIn("Bob")
        await expectRefusal(.wrongPasskey) { try await passkeys.add(phone.make(challenge), by: bob) }
        try await passkeys.remove(phone.id, of: bob.viewer.user.id)
        #expect(try await passkeys.signIn(phone.sign(challenge)).user.name == "Ann")
    }

    @Test func noDamagedReportSignsIn() async throws {
        var random = Seeded(1)
        for _ in 0..<300 {
            let signed = try phone.sign(challenge)
            var parts = [signed.clientData, signed.authenticatorData, signed.signature]
            let place = random.number(0...2)
            let damaged = random.damage([UInt8](base64URL: parts[place]) ?? []).base64URL
            guard damaged != parts[place] else { continue }
            parts[place] = damaged
            await expectRefused(
                PasskeyCredentials(
                    id: phone.id, clientData: parts[0], authenticatorData: parts[1], signature: parts[2]))
        }
    }
}
