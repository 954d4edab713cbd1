import HTTPServer
import TestSupport
import Testing

@Suite struct LocalityTests {
    func isLocal(_ address: String, _ headers: Headers = [:]) throws -> Bool {
        try Request(
            method: "GET", target: #require(RequestTarget("/".utf8)), headers: headers, clientAddress: address
        ).isLocal
    }

    @Test func homeNetworksAreLocalAndVPNsAndTheInternetAreNot() throws {
        for address in [
            "127.0.0.1", "192.168.1.9", "10.0.0.2", "172.31.0.2", "::1", "fe80::1%eth0", "::ffff:10.0.0.2",
        ] {
            #expect(try isLocal(address), "\(address)")
        }
        for address in ["203.0.113.9", "172.32.0.2", "100.64.0.2", "fd7a::1", "2001:db8::1", "unknown", ""] {
            #expect(try !isLocal(address), "\(address)")
        }
    }

    @Test func aProxyIsOnlyAsLocalAsItsClient() throws {
        #expect(try isLocal("127.0.0.1", ["X-Forwarded-For": "192.168.1.9:5000, 10.0.0.1"]))
        #expect(try isLocal("127.0.0.1", ["Forwarded": #"For="[::1]:80";proto=https"#]))
        #expect(try !isLocal("127.0.0.1", ["X-Forwarded-For": "192.168.1.9, 203.0.113.9"]))
        #expect(try !isLocal("127.0.0.1", ["Forwarded": #"for="[2001:db8::1]:80";proto=https"#]))
        #expect(try !isLocal("127.0.0.1", ["X-Real-IP": "203.0.113.9"]))
    }

    @Test func noHeaderMakesAFarClientLocal() {
        forSeeds(500) { random in
            let text = String(decoding: random.damage("for=192.168.1.9".utf8), as: UTF8.self) + random.text()
            try #require(try !isLocal("203.0.113.9", ["Forwarded": text, "X-Forwarded-For": text]))
            _ = try isLocal("127.0.0.1", ["Forwarded": text, "X-Forwarded-For": text])
        }
    }
}
