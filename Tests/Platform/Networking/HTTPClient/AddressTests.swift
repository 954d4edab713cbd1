import SystemSupport
import TestSupport
import Testing

@testable import Networking

@Suite struct AddressTests {
    @Test(arguments: [
        "0.0.0.0", "10.1.2.3", "100.64.0.1", "100.127.255.255", "127.0.0.1", "127.9.9.9", "169.254.0.1",
        "172.16.0.1", "172.31.255.255", "192.168.1.1", "192.0.2.1", "198.18.0.1", "224.0.0.1",
        "255.255.255.255",
        "::", "::1", "fe80::1", "fc00::1", "fd12::1", "ff02::1", "2001:db8::1", "2001::1", "::10.0.0.1",
        "::ffff:127.0.0.1", "64:ff9b::192.168.0.1", "2002:a00:1::",
    ])
    func anAddressOffTheOpenInternetIsNotPublic(text: String) {
        #expect(IPAddress(text)?.isPublic == false)
    }

    @Test(arguments: [
        "9.255.255.255", "11.0.0.0", "100.63.0.1", "100.128.0.1", "172.15.0.1", "172.32.0.1", "223.1.1.1",
        "2600::1", "::ffff:11.0.0.1", "64:ff9b::11.0.0.1", "2002:b00:1::",
    ])
    func itsNeighboursAre(text: String) {
        #expect(IPAddress(text)?.isPublic == true)
    }

    @Test func wrappingAnAddressInIPv6NeverChangesTheVerdict() {
        forSeeds(2000) { random in
            let text = (0..<4).map { _ in "\(random.number(0...255))" }.joined(separator: ".")
            for prefix in ["::ffff:", "64:ff9b::"] {
                try #require(try #require(IPAddress(prefix + text)).isPublic == IPAddress(text)?.isPublic)
            }
        }
    }

    @Test(arguments: [
        (" example.com/a \n", "https://example.com/a"), ("HTTP://example.com/#top", "http://example.com/"),
        ("https://example.com/wiki/潮汐 表", "https://example.com/wiki/%E6%BD%AE%E6%B1%90%20%E8%A1%A8"),
        ("https://ann:secret@example.com/", "https://example.com/"), ("file:///etc/hostname", nil),
        ("javascript://alert(1)", nil), ("how tides work", nil), ("ann@example.com", nil), ("", nil),
    ])
    func anAddressIsReadAsPeopleTypeIt(typed: String, shown: String?) {
        #expect(WebAddress(typed)?.description == shown)
    }

    @Test func anyTextStaysOneValueOfAQuery() {
        forSeeds(500) { random in
            let value = random.text()
            _ = WebAddress(value)
            let address = try #require(WebAddress("example.com")).appending("s", query: ["q": value])
            let written = address.whole.dropFirst("https://example.com/s?q=".count)
            try #require(written.allSatisfy { $0.isASCII && !"&#+= ".contains($0) })
            try #require(written.removingPercentEncoding == value)
        }
    }

    @Test(arguments: [
        ("https://example.com/a", "https://EXAMPLE.com/b", true),
        ("http://example.com/a", "https://example.com/b", true),
        ("https://example.com/a", "http://example.com/b", false),
        ("https://example.com/a", "https://example.com:8/b", false),
        ("https://example.com/a", "https://cdn.example.com/b", false),
    ])
    func aPasswordGoesOnlyToItsOwnHostAndNeverDownToHTTP(feed: String, link: String, isSent: Bool) throws {
        let signed = { (address: String) in WebAddress(address.replacing("://", with: "://ann:p%40ss@")) }
        let result = try #require(WebAddress(link)).withCredentials(of: #require(signed(feed)))
        #expect(result == (isSent ? signed(link) : WebAddress(link)))
    }
}
