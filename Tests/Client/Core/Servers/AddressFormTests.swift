import Foundation
import TestSupport
import Testing

@testable import EarshotCore

@Suite struct AddressFormTests {
    func form(_ events: AddressForm.Event...) -> AddressForm {
        events.reduce(into: AddressForm()) { $0.handle($1) }
    }

    @Test func thePortFollowsTheSchemeUntilItIsEdited() {
        #expect(form().port == "443")
        #expect(form(.scheme(.http)).port == "8765")
        #expect(form(.scheme(.http), .scheme(.https)).port == "443")
        #expect(form(.port("9000"), .scheme(.http)).port == "9000")
        #expect(form(.host("nas:9000"), .settle, .scheme(.http)).port == "9000")
        #expect(form(.port(""), .settle, .scheme(.http)).port == "8765")
    }

    @Test(arguments: [
        ("NAS.local", "https://nas.local/"),
        (" http://192.168.1. 20:8765/#/library\r\n", "http://192.168.1.20:8765/"),
        ("http://nas", "http://nas/"),
        ("ｈｔｔｐ：／／１９２。１６８。１。２０：８７６５", "http://192.168.1.20:8765/"),
        ("\u{FEFF}http：、、nas。local：81\u{3000}", "http://nas.local:81/"),
        ("HTTPS://example.com./Music/index.html?x=1", "https://example.com/Music/"),
        ("音乐.中国", "https://音乐.中国/"),
        ("FD00::20", "https://[fd00::20]/"),
        ("::1", "https://[::1]/"),
        ("http://[fe80::]:8765", "http://[fe80::]:8765/"),
        ("【::ffff:10.0.0.1】：9", "https://[::ffff:10.0.0.1]:9/"),
        ("earshot://server?scheme=http&host=fd00%3A%3A20&port=8765&path=%2Fa", "http://[fd00::20]:8765/a/"),
        ("musictidy://server?port=8443&host=nas.local&scheme=HTTPS", "https://nas.local:8443/"),
    ])
    func anAddressIsUnderstoodHoweverItWasTyped(typed: String, url: String) {
        let form = form(.host(typed), .settle)
        #expect(form.address?.url == url)
        #expect(!form.host.contains("//") && form.mistakes.isEmpty)
    }

    @Test(arguments: [
        "a..b", "user:secret@nas", "300.1.1.1", "1.2.3", "1:2:3", "1::2::3", ":1:2:3:4:5:6:7", "[::1",
        "nas/a<b",
        "http://", "WIFI:S:home;;", String(repeating: "a", count: 254),
    ])
    func whatIsNoHostStaysAsItWasTyped(typed: String) {
        let form = form(.host(typed), .settle)
        #expect(form.mistakes == [.badHost] && form.host == typed)
    }

    @Test func eachFieldHasItsOwnMistake() {
        #expect(form(.host("ftp://nas"), .settle).mistakes == [.unknownScheme])
        #expect(form(.port("65536")).mistakes == [.noHost, .badPort])
        #expect(form(.host("nas:0"), .settle).mistakes == [.badPort])
        #expect(form(.host("nas"), .port("８０ "), .settle).address?.port == 80)

        var secure = AddressForm(allowsPlainHTTP: false)
        secure.handle(.link("http://nas:8765"))
        #expect(secure.mistakes == [.plainScheme])
        secure.handle(.link("http://localhost:8765"))
        #expect(secure.mistakes.isEmpty)
    }

    @Test func aPairingCodeStaysOnlyWithItsOwnAddress() {
        let link = AddressForm.Event.link("https://nas/#/pair/abc")
        #expect(form(link, .settle).pairingCode == "abc")
        #expect(form(link, .host("other")).pairingCode == nil)
        #expect(form(link, .port("81")).pairingCode == nil)
    }

    @Test func whateverIsAcceptedReadsBackFromItsURLAndItsLink() {
        let samples = ["https://nas.local:8443/a/b#/you", "http://[fd00::1]:81", "１０。０。０。１", "音乐.cn/歌"]
        var accepted = 0
        for seed in 1...3000 {
            var random = Seeded(seed)
            let text = String(decoding: random.damage(random.pick(samples).utf8), as: UTF8.self)
            guard let address = ServerAddress(text) else { continue }
            accepted += 1
            #expect(ServerAddress(address.url) == address, "seed \(seed)")
            #expect(ServerAddress(address.link) == address, "seed \(seed)")
        }
        #expect(accepted > 100)
    }
}
