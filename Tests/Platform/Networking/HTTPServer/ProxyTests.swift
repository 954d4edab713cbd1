import SystemSupport
import TestSupport
import Testing

@testable import Networking

@Suite struct ProxyTests {
    func request(
        from peer: String, _ headers: Headers = [:], trusting ranges: [String] = []
    ) throws -> Request {
        let target = try #require(RequestTarget("/".utf8))
        return Request(method: "GET", target: target, headers: headers, clientAddress: peer)
            .resolved(trusting: try ranges.map { try #require(AddressRange($0)) })
    }

    func proxied(_ headers: Headers) throws -> Request {
        try request(from: "::ffff:127.0.0.1", headers, trusting: ["127.0.0.1", "10.0.0.0/8"])
    }

    @Test func homeNetworksAreLocalAndVPNsAndTheInternetAreNot() throws {
        for address in [
            "127.0.0.1", "192.168.1.9", "10.0.0.2", "172.31.0.2", "::1", "fe80::1%eth0", "::ffff:10.0.0.2",
        ] {
            #expect(try request(from: address).isLocal, "\(address)")
        }
        for address in ["203.0.113.9", "172.32.0.2", "100.64.0.2", "fd7a::1", "2001:db8::1", "unknown", ""] {
            #expect(try !request(from: address).isLocal, "\(address)")
        }
    }

    @Test func anUntrustedPeersHeadersOnlyStopItCountingAsLocal() throws {
        let headers: Headers = [
            "Host": "inner", "X-Forwarded-For": "192.168.1.9", "X-Forwarded-Proto": "https",
            "X-Forwarded-Host": "outer", "X-Forwarded-Prefix": "/ear",
        ]
        let ignored = try request(from: "127.0.0.2", headers, trusting: ["127.0.0.1"])
        #expect(ignored.clientAddress == "127.0.0.2" && ignored.host == "inner" && ignored.pathPrefix == "")
        #expect(!ignored.isSecure && !ignored.isLocal)

        let believed = try proxied(headers)
        #expect(believed.clientAddress == "192.168.1.9" && believed.host == "outer")
        #expect(believed.pathPrefix == "/ear" && believed.isSecure && believed.isLocal)
    }

    @Test(arguments: [
        ("X-Forwarded-For", "192.168.1.9, 203.0.113.9, 10.0.0.1", "203.0.113.9", false),
        ("X-Forwarded-For", "203.0.113.9, 192.168.1.9:5000", "192.168.1.9", true),
        ("X-Forwarded-For", "10.0.0.2, 10.0.0.1", "10.0.0.2", true),
        ("X-Forwarded-For", "192.168.1.9, unknown, 10.0.0.1", "10.0.0.1", false),
        ("Forwarded", #"for=192.168.1.9, For="[2001:DB8:0::1]:80";proto=https"#, "2001:db8::1", false),
        ("X-Real-IP", "203.0.113.9", "203.0.113.9", false),
    ])
    func theClientIsTheRightmostUntrustedHop(
        name: String, value: String, client: String, isLocal: Bool
    ) throws {
        let request = try proxied([name: value])
        #expect(request.clientAddress == client && request.isLocal == isLocal)
    }

    @Test func schemeAndHostAreThoseOfTheClientsOwnHop() throws {
        let listed = try proxied([
            "X-Forwarded-For": "1.1.1.1, 203.0.113.9, 10.0.0.1", "X-Forwarded-Proto": "https",
            "X-Forwarded-Host": "forged, outer, inner", "Forwarded": "for=192.168.1.9",
        ])
        #expect(listed.host == "outer" && listed.isSecure && listed.clientAddress == "203.0.113.9")
        let standard = try proxied(["Forwarded": #"host=forged, for=203.0.113.9;host="outer:8";proto=https"#])
        #expect(standard.host == "outer:8" && standard.isSecure)
    }

    @Test func nothingThatAClientSendsChangesItsAddress() {
        forSeeds(1000) { random in
            let forged = String(decoding: random.damage(#"for="10.0.0.1", 10.0.0.2"#.utf8), as: UTF8.self)
            let text = forged + random.text()
            let requests = [
                try request(from: "203.0.113.9", ["Forwarded": text, "X-Forwarded-For": text]),
                try proxied(["Forwarded": text, "X-Real-IP": text, "X-Forwarded-For": "\(text), 203.0.113.9"]
                ),
                try proxied(["Forwarded": "\(text), for=203.0.113.9"]),
            ]
            try #require(requests.allSatisfy { $0.clientAddress == "203.0.113.9" && !$0.isLocal })
            _ = try proxied(["Forwarded": text, "X-Forwarded-Host": text])
        }
    }

    @Test func aRangeHoldsJustTheAddressesThatShareItsPrefix() {
        func text(_ number: UInt32) -> String {
            [24, 16, 8, 0].map { (shift: UInt32) in String(number >> shift & 0xFF) }.joined(separator: ".")
        }
        forSeeds(1000) { random in
            let base = UInt32(truncatingIfNeeded: random.next())
            let length = random.number(0...32)
            let flipped = random.number(0...31)
            let range = try #require(AddressRange("\(text(base))/\(length)"))
            let other = try #require(IPAddress(ignoringPort: text(base ^ (0x8000_0000 >> flipped))))
            try #require(range.contains(other) == (flipped >= length))
            _ = AddressRange(String(decoding: random.damage("fd00::1/64".utf8), as: UTF8.self))
        }
    }

    @Test(arguments: ["", "/8", "10.0.0.0/", "10.0.0.0/33", "::/129", "10.0.0.0/8/8", "10.0.0.1:80", "proxy"])
    func whatIsNoRangeIsRefused(text: String) {
        #expect(AddressRange(text) == nil)
    }
}
