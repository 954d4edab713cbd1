import Networking
import SystemSupport
import TestSupport
import Testing

@testable import Radio

@Suite struct StationTests {
    let address: WebAddress

    init() throws {
        address = try #require(WebAddress("http://example.com/radio/list.pls"))
    }

    static func note(_ bytes: some Collection<UInt8>) -> [UInt8] {
        let blocks = (bytes.count + 15) / 16
        return [UInt8(blocks)] + bytes + [UInt8](repeating: 0, count: blocks * 16 - bytes.count)
    }

    @Test func theAudioIsWholeHoweverTheStreamIsCutUp() {
        forSeeds(300) { random in
            let interval = random.number(1...40)
            var audio: [UInt8] = []
            var sent: [UInt8] = []
            var last: String?
            for number in 0..<random.number(1...8) {
                let piece = (0..<interval).map { _ in UInt8(random.number(0...255)) }
                let names = random.chance(50)
                if names { last = "Song \(number)" }
                audio += piece
                sent += piece + Self.note(names ? Array("StreamTitle='Song \(number)';".utf8) : [])
            }
            var stream = ICYStream(interval: interval)
            var heard = [UInt8]()
            var rest = sent[...]
            while !rest.isEmpty {
                let count = random.number(1...60)
                heard += stream.audio(in: Array(rest.prefix(count)))
                rest = rest.dropFirst(count)
            }
            try #require(heard == audio && stream.song == last)

            var damaged = ICYStream(interval: interval)
            try #require(damaged.audio(in: random.damage(sent)).count <= sent.count + 3)
        }
    }

    @Test func aSongsNameKeepsItsQuotesAndItsScript() async throws {
        let legacy = try await "StreamTitle='许美静 - 城里的月光';".disguised(in: "GBK").unicodeScalars.map {
            UInt8($0.value)
        }
        let notes = [
            (
                Array("StreamTitle='Guns N' Roses - Rockin'; Rollin'';StreamUrl='x';".utf8),
                "Guns N' Roses - Rockin'; Rollin'"
            ),
            (legacy, "许美静 - 城里的月光"), (Array("StreamTitle='';".utf8), ""),
        ]
        for (note, song) in notes {
            var stream = ICYStream(interval: 1)
            _ = stream.audio(in: [0] + Self.note(note))
            #expect(stream.song == song)
        }
    }

    @Test(arguments: [
        "[playlist]\nFile2=/b\nTitle1=Jazz\nFile1=http://example.com/a\n",
        "\u{FEFF}\r\n[Playlist]\r\nfile1 = http://example.com/a\r\ntitle1=Jazz\r\n\r\nFILE2=/b",
        "#EXTM3U\r#EXTINF:-1,Jazz\rhttp://example.com/a \rmms://example.com/c\r../b\r",
    ])
    func aListIsReadHoweverItWasSaved(text: String) throws {
        for bytes in [Array(text.utf8), Array(try #require(text.data(using: .utf16)))] {
            let list = StationList(bytes, at: address)
            #expect(StationList.begins(bytes) && list.name == "Jazz" && !list.isHLS)
            #expect(list.streams.map(\.whole) == ["http://example.com/a", "http://example.com/b"])
        }
        forSeeds(100) { random in
            let streams = StationList(random.damage(text.utf8), at: address).streams
            try #require(streams.allSatisfy { $0.whole.hasPrefix("http") })
        }
    }

    @Test(.enabled(if: Places.fixtures != nil))
    func realListsAreRead() throws {
        func list(_ name: FilePath) throws -> StationList {
            StationList(
                try (#require(Places.fixtures) / "text/playlists" / name).contents(limit: 1 << 20),
                at: address)
        }
        #expect(try list("pls_somafm.pls").streams.count == 4 && list("hls-simple.m3u8").isHLS)
    }
}
