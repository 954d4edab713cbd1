import Testing

@testable import Networking

@Suite struct PeerTests {
    private let interfaces = [
        InterfaceAddress("192.168.1.2", prefixLength: 24),
        InterfaceAddress("198.51.100.70", prefixLength: 26),
        InterfaceAddress("2001:db8:1:2::5", prefixLength: 128),
        InterfaceAddress("fe80::2%eth0", prefixLength: 64),
        InterfaceAddress("::1", prefixLength: 128),
    ].compactMap(\.self)

    private func peer(
        _ address: String, _ headers: Headers = [:], trusting proxy: String? = nil
    ) throws -> Peer {
        let target = try #require(RequestTarget("/".utf8))
        return Request(method: "GET", target: target, headers: headers, clientAddress: address)
            .resolved(trusting: [proxy.flatMap(AddressRange.init)].compactMap(\.self))
            .peer(among: interfaces)
    }

    @Test(arguments: ["127.0.0.1", "127.9.9.9", "::1", "::ffff:127.0.0.1", "192.168.1.2", "2001:db8:1:2::5"])
    func loopbackAndOwnAddressesAreThisMachine(address: String) throws {
        #expect(try peer(address) == .thisMachine)
    }

    @Test(arguments: [
        "192.168.7.9", "10.1.2.3", "172.16.0.9", "169.254.1.1", "100.64.0.1", "100.127.255.254",
        "fd7a:115c:a1e0::1", "fe80::9%eth0", "198.51.100.127", "::ffff:198.51.100.65", "2001:db8:1:2:aaaa::9",
    ])
    func privateRangesVPNsAndOwnSubnetsAreNearby(address: String) throws {
        #expect(try peer(address) == .nearby)
    }

    @Test(arguments: [
        "203.0.113.9", "::ffff:203.0.113.9", "100.63.255.255", "100.128.0.1", "172.32.0.1", "198.51.100.128",
        "198.51.100.63", "2001:db8:1:3::5", "",
    ])
    func everythingElseIsTheInternetWhateverItsHeadersSay(address: String) throws {
        #expect(try peer(address) == .internet)
        #expect(
            try peer(address, ["X-Forwarded-For": "10.0.0.1", "X-Forwarded-Proto": "https"]) == .internet)
    }

    @Test func aProxyIsTrustedOrNearby() throws {
        let headers: Headers = ["X-Forwarded-For": "203.0.113.9"]
        #expect(try peer("203.0.113.1", headers, trusting: "203.0.113.1") == .proxy)
        #expect(try peer("172.17.0.2", headers) == .proxy)
    }

    @Test func theSystemsInterfacesComeWithTheirSubnets() throws {
        let loopback = try #require(
            NetworkAddress.interfaces().first { $0.address.description == "127.0.0.1" })
        #expect(loopback.subnet == InterfaceAddress("127.0.0.1", prefixLength: 8)?.subnet)
    }
}
