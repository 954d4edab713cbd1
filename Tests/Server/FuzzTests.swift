import EarshotAPI
import EarshotBridge
import TestSupport
import Testing
import Text

@testable import EarshotCore
@testable import Library
@testable import Networking
@testable import Podcasts
@testable import Radio
@testable import Studio

/// The parsers that are Earshot's own. None may crash or hang, and what each accepts must make sense.
struct FuzzTests {
    private func text(_ bytes: [UInt8]) -> String { String(decoding: bytes, as: UTF8.self) }

    @Test func rangeHeaders() {
        fuzz(["bytes=0-499", "bytes=-500, 9500-", "bytes=1-2,4-8,3-3"]) { bytes in
            _ = RangeRequest(header: text(bytes)).bytes(of: 10_000)
            guard case .parts(let parts) = ByteRanges(header: text(bytes), length: 10_000) else { return "" }
            try #require(parts.allSatisfy { !$0.isEmpty && $0.lowerBound >= 0 && $0.upperBound <= 10_000 })
            return "\(parts.count) \(parts.map(\.count).max() ?? 0)"
        }
    }

    @Test func queriesAndForms() {
        fuzz(["/rest/search3.view?u=a&query=%E6%9C%88+x&songCount=20", "/?id=1&id=2&name=a%26b"]) { bytes in
            guard let target = RequestTarget(bytes) else { return "" }
            try #require(
                target.query.reduce(0) { $0 + $1.name.utf8.count + $1.value.utf8.count } <= bytes.count)
            return "\(target.segments.count) \(target.query.count)"
        }
    }

    @Test func cueSheets() {
        let sheet = """
            REM DATE 1999\nREM REPLAYGAIN_ALBUM_GAIN -6.2 dB\nTITLE "夜"\nFILE "a.flac" WAVE
            TRACK 01 AUDIO\nTITLE "One"\nINDEX 01 00:00:00\nTRACK 02 AUDIO\nINDEX 00 03:10:70\nINDEX 01 03:12:05
            FILE b.wav WAVE\nTRACK 03 AUDIO\nINDEX 01 00:00:00
            """
        fuzz([sheet]) { bytes in
            do throws(CueSheet.Fault) {
                let tracks = try CueSheet(text(bytes)).tracks
                #expect(!tracks.isEmpty && tracks.allSatisfy { $0.start >= 0 })
                return "\(tracks.map(\.tags.count))"
            } catch {
                return String(error.failureCause.description.prefix(9))
            }
        }
    }

    @Test func lyrics() {
        let samples = [
            "[ti:月]\n[offset:+500]\n[00:01.50][01:02:03]One <00:02.00>two\n[00:04.123]\n[1:2]三",
            #"{"t":0,"c":[{"tx":"词"}]}"# + "\n[1000,2000](1000,300,0)One<0,20>",
            "1\n00:00:01,000 --> 00:00:02,000\n<i>One</i>\n\n2\n00:00:00,500 --> 00:00:09,000\nTwo",
            #"<tt><body><div><p begin="1.5s">One<br/>two</p><p begin="00:00:01:12">三</p></div></body></tt>"#,
        ]
        fuzz(samples) { bytes in
            guard let lyrics = Lyrics(parsing: text(bytes)) else { return "" }
            let starts = lyrics.lines.compactMap(\.start)
            try #require(starts == starts.sorted() && starts.allSatisfy { $0 >= 0 })
            try #require(starts.isEmpty || starts.count == lyrics.lines.count)
            return "\(lyrics.lines.count) \(starts.count)"
        }
    }

    @Test func playlists() {
        let list =
            "#EXTM3U\n#PLAYLIST:夜\n#EXTINF:215,A - B\n#EXTVLCOPT:start-time=12.5\n..\\a%20b.mp3\r\nfile:///c.flac"
        let pls = "[playlist]\nFile1=a.mp3\nTitle1=A - B\nLength1=215\nFile2=http://a/b"
        let xspf =
            "<playlist><trackList><track><location>a%20b.mp3</location><duration>9</duration></track></trackList></playlist>"
        fuzz([list, pls, xspf]) { bytes in
            let versions = PlaylistFile.versions(of: TextFile(bytes), likeliest: nil)
            try #require(
                versions.allSatisfy {
                    $0.targets.count <= bytes.count && $0.targets.count == $0.entries.count
                        && $0.entries.allSatisfy { ($0.duration ?? 1) >= 0 }
                })
            return "\(versions.map(\.targets.count))"
        }
    }

    @Test func stationStreams() {
        fuzz(["abcdefgh\u{2}StreamTitle='A - 月';StreamUrl=';ijklmnop\0qrstuvwx\u{1}StreamTitle='';\0"]) {
            bytes in
            var whole = ICYStream(interval: 8)
            var pieces = ICYStream(interval: 8)
            let audio = whole.audio(in: bytes)
            try #require(audio == bytes.flatMap { pieces.audio(in: [$0]) } && whole.song == pieces.song)
            return "\(audio.count / 8) \(whole.song?.count ?? -1)"
        }
    }

    @Test func hlsPlaylists() throws {
        let address = try #require(WebAddress("https://example.com/live/a.m3u8"))
        let media = """
            #EXTM3U\n#EXT-X-TARGETDURATION:6\n#EXT-X-MEDIA-SEQUENCE:41\n#EXT-X-MAP:URI="i.mp4",BYTERANGE="9@0"
            #EXT-X-KEY:METHOD=AES-128,URI="k",IV=0x0A\n#EXTINF:6,A - B\n#EXT-X-BYTERANGE:70@9\n1.m4s\n#EXTINF:6,\n2.m4s
            """
        let master =
            "#EXT-X-MEDIA:TYPE=AUDIO,URI=\"a\"\n#EXT-X-STREAM-INF:BANDWIDTH=64000,CODECS=\"a,b\"\nlow.m3u8"
        fuzz([media, master]) { bytes in
            let playlist = HLSPlaylist(bytes, at: address)
            try #require(
                playlist.segments.allSatisfy {
                    $0.number >= 0 && $0.resource.address.origin.hasPrefix("http")
                })
            try #require((.seconds(1)...(.seconds(60))).contains(playlist.segmentDuration))
            return "\(playlist.streams.count) \(playlist.segments.count) \(playlist.isLocked)"
        }
    }

    @Test func feedDates() {
        fuzz(["Thu, 25 Feb 2021 10:15:00 PM +0100", "2021年2月25日 下午6:15", "02/25/21 1:02 EST", "1614248100"]) {
            bytes in
            let time = WrittenDate(text(bytes))?.timestamp(assuming: .dayFirst)
            try #require((time ?? 0) > -2_200_000_000_000)
            return "\((time ?? 0) / 86_400_000)"
        }
    }

    @Test func scripts() {
        fuzz(["# Tides\n\nAnn: It is 10:30.\n**Bob**: Yes\nand no.\n## 二\n小明：三千万（笑）"]) { bytes in
            guard let script = try? TypedScript(text(bytes)) else { return "" }
            let lines = script.sections.flatMap(\.lines)
            try #require(!lines.isEmpty && lines.allSatisfy { script.speakers.indices.contains($0.speaker) })
            return "\(script.speakers.count) \(script.sections.map(\.lines.count))"
        }
    }

    @Test func theBridge() {
        let item = """
            {"id":"a","title":"月","duration":9000,"size":70000,"format":"mp3","audioVersion":"v",\
            "capabilities":["seekable","cacheable"],"replayGain":{"trackGain":-300}}
            """
        let events = [
            #"{"type":"playList","items":[\#(item),\#(item)],"index":1}"#, #"{"type":"seek","position":500}"#,
            #"{"type":"report","report":{"type":"progressed","position":5},"token":1}"#,
        ]
        let messages = events.map { #"{"now":1700000000000,"event":{"type":"player","event":\#($0)}}"# }
        fuzz(messages) { bytes in
            var bridge = ListenerBridge()
            let replies = [Array(messages[0].utf8), bytes, Array(messages[2].utf8)].map {
                bridge.dispatch($0)
            }
            for reply in replies { _ = try JSON(parsing: reply) }
            return "\(replies.map { $0.count / 16 })"
        }
    }
}
