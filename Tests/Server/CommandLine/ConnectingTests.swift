import Cryptography
import Foundation
import SystemSupport
import TestSupport
import Testing

@testable import earshot

@Suite struct ConnectingTests {
    @Test(arguments: [
        (["--tls", "on"], "must be auto or off"), (["--tls-cert", "c"], "both --tls-cert and --tls-key"),
        (["--tls", "auto", "--tls-key", "k"], "use either"), (["--tls-name", "a"], "requires --tls auto"),
        (["--tls", "auto", "--tls-name", "https://a"], "must be a host name"),
        (["--trust-proxy", "caddy"], "must be an address or a range"),
    ])
    func aMistakeIsNamed(arguments: [String], cause: String) {
        let error = #expect(throws: UsageError.self) {
            try CommandLineTests().serve(["--music", "m"] + arguments)
        }
        #expect(error?.description.contains(cause) == true)
    }

    @Test func httpsIsOffUnlessAskedForAndOffWinsOverVariables() throws {
        let files = ["EARSHOT_MUSIC": "m", "EARSHOT_TLS_CERT": "~/c", "EARSHOT_TLS_KEY": "/k"]
        #expect(try CommandLineTests().serve(["--music", "m"]).connecting.tls == .off)
        #expect(
            try CommandLineTests().serve([], files).connecting.tls == .files(chain: "/home/a/c", key: "/k"))
        #expect(try CommandLineTests().serve(["--tls", "off"], files).connecting.tls == .off)
    }

    @Test func theCertificateFollowsTheMachinesAddressesUnderOneAuthority() throws {
        let scratch = try Scratch()
        let lines = Shared<[String]>([])
        let addresses = Shared(["192.168.1.9"])
        func open() throws -> AutomaticCertificate {
            try AutomaticCertificate(in: scratch.path, asked: [], log: lines.log) {
                (["nas"] + addresses.value).compactMap { ServerName($0) }
            }
        }
        let own = try open()
        func names() throws -> [String] { try own.identity(now: .now).certificate.names.map(\.description) }
        #expect(try names() == ["nas", "192.168.1.9"])

        addresses.update { $0 = ["10.0.0.7", "203.0.113.9"] }
        for _ in 1...2 { #expect(try names() == ["nas", "10.0.0.7"]) }
        #expect(lines.value.count == 1 && lines.value.allSatisfy { $0.contains("made without 203.0.113.9") })
        #expect(try open().authority.fingerprint() == own.authority.fingerprint())
    }
}
