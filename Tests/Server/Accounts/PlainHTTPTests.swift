import EarshotAPI
import Networking
import Testing

@testable import Routes

@Suite struct PlainHTTPTests {
    private static let given = PlainHTTPPolicy.HTTPS.certificate(name: "example.com") {
        $0 == "music.example.com"
    }

    private func request(to host: String, isSecure: Bool = false) throws -> Request {
        Request(
            method: "POST", target: try #require(RequestTarget("/".utf8)), headers: ["Host": host],
            clientAddress: "", isSecure: isSecure)
    }

    private func advice(
        _ https: PlainHTTPPolicy.HTTPS, _ peer: Peer, host: String = "nas:8765"
    ) throws -> PlainHTTPAdvice? {
        try PlainHTTPPolicy(https: https) { _ in peer }.advice(for: request(to: host))
    }

    @Test(arguments: [PlainHTTPPolicy.HTTPS.off, .ownAuthority, given])
    func onlyAPlainConnectionFromTheInternetIsRefused(https: PlainHTTPPolicy.HTTPS) async throws {
        for peer in [Peer.thisMachine, .proxy, .nearby] {
            try PlainHTTPPolicy(https: https) { _ in peer }.requireSafeForPasswords(request(to: "nas"))
        }
        let policy = PlainHTTPPolicy(https: https) { _ in .internet }
        try policy.requireSafeForPasswords(request(to: "nas", isSecure: true))
        for host in ["nas", "", "a b/c"] {
            await expectRefusal(.httpsNeeded) { try policy.requireSafeForPasswords(request(to: host)) }
        }
    }

    @Test func anotherMachineIsLedToHTTPSIfThereIsAny() throws {
        #expect(try advice(.off, .nearby) == nil)
        #expect(try advice(.ownAuthority, .thisMachine) == nil && advice(.ownAuthority, .proxy) == nil)
        #expect(
            try advice(.ownAuthority, .nearby, host: "[fd00::1]")
                == PlainHTTPAdvice(
                    refusesPasswords: false, secureAddress: "https://[fd00::1]:80/",
                    trustAddress: "http://[fd00::1]:80/trust"))
    }

    @Test func aGivenCertificateLeadsToAHostThatItCovers() throws {
        #expect(
            try advice(Self.given, .nearby, host: "10.0.0.2:8765")?.secureAddress
                == "https://example.com:8765/")
        #expect(
            try advice(Self.given, .internet, host: "Music.example.com:9")?.secureAddress
                == "https://music.example.com:9/")
    }
}
