import Foundation
import SystemSupport
import TestSupport
import Testing

@testable import Cryptography

@Suite struct CertificateTests {
    let home = ServerName.ofMachine(named: "Music")

    @Test(arguments: ["db", "deb1", "cafe"])
    func aHostNameThatLooksHexadecimalIsNoAddress(name: String) {
        #expect(ServerName(name)?.description == name && ServerName(name)?.isAddress == false)
    }

    @Test func anAuthoritySignsOnlyForItsMachineAndPrivateAddresses() throws {
        let authority = try CertificateAuthority(for: home + [#require(ServerName("203.0.113.9"))], now: .now)
        for text in [
            "music", "music.local", "localhost", "::1", "192.168.7.7", "100.64.0.9", "fd7a::1", "203.0.113.9",
        ] {
            #expect(try authority.permits(#require(ServerName(text))), "\(text)")
        }
        for text in [
            "bank.example", "other.local", "apple.music", "203.0.113.10", "172.32.0.1", "2001:db8::1",
        ] {
            #expect(try !authority.permits(#require(ServerName(text))), "\(text)")
        }
    }

    @Test func theServersCertificateIsKeptUntilItsLastMonth() throws {
        let scratch = try Scratch()
        let now = Date.now
        func certificate(afterDays days: Double) throws -> Certificate {
            let then = now + days * CertificateAuthority.day
            return try AuthorityFolder(at: scratch.path, names: home, now: then).identity(
                for: home, now: then
            )
            .certificate
        }
        let first = try certificate(afterDays: 0)
        #expect(
            Set(first.names) == Set(home)
                && first.end.timeIntervalSince(first.start) < 825 * CertificateAuthority.day)
        #expect(try certificate(afterDays: 330).fingerprint() == first.fingerprint())
        #expect(try certificate(afterDays: 340).end > first.end)

        try (scratch.path / "server.pem").write([0])
        #expect(try Set(certificate(afterDays: 340).names) == Set(home))
        let error = #expect(throws: CertificateError.self) { try certificate(afterDays: 3651) }
        #expect(error?.description.contains("expired") == true)
    }

    @Test func aDamagedFileIsRefusedOrReadAndNeverTraps() throws {
        let identity = try CertificateAuthority(for: home, now: .now).issue(for: home, now: .now)
        let chain = try identity.chainPEM()
        let key = try identity.keyPEM()
        #expect(Certificate.all(inPEM: key + chain + chain).count == 2)
        #expect(Certificate.all(inPEM: chain + chain.dropLast(100)).isEmpty)
        forSeeds(300) { random in
            for certificate in Certificate.all(inPEM: random.damage(chain)) {
                _ = (certificate.names, certificate.start, certificate.end, certificate.commonName)
                try #require(try Certificate.all(inPEM: certificate.pem()).count == 1)
            }
            _ = PrivateKey(pem: random.damage(key))?.belongs(to: identity.certificate)
        }
    }

    @Test func aNameHasOneSpellingAndCannotAddAnotherToACertificate() throws {
        #expect(ServerName("NAS.Local.")?.description == "nas.local")
        #expect(ServerName("FD00:0::1")?.description == "fd00::1")
        for text in ["", "*.a.example", "a,DNS:b", "a..b", "-a", "1.2.3", "https://a", "a:80", "音乐"] {
            #expect(ServerName(text) == nil, "\(text)")
        }
        let authority = try CertificateAuthority(for: home, now: .now)
        forSeeds(300) { random in
            let sample = random.pick([
                "a-1.example", "192.168.1.9", "fd00::1:2", "a,IP:1.1.1.1", random.text(),
            ])
            guard let name = ServerName(String(decoding: random.damage(sample.utf8), as: UTF8.self)) else {
                return
            }
            try #require(try authority.issue(for: [name], now: .now).certificate.names == [name])
        }
    }
}
