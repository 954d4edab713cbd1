import EarshotModel
import SystemSupport
import TestSupport
import Testing

@testable import Library

/// The matcher as imports use it, with whole names and with a person to ask.
@Suite struct ReviewMatchingTests {
    let library: TestLibrary

    /// A song lasts a second, unless it has more frames.
    init() async throws {
        library = try await TestLibrary()
        try library.add("Jay/1.mp3", "晴天", by: "周杰倫", on: "葉惠美", ["TSOP": "Chou, Jay"])
        try library.add("Jing/1.mp3", "紅豆", by: "許靜", on: "唱遊", ["TSRC": "TW-A45-98-00001"])
        try library.add("Ann/Studio/1.mp3", "Home", by: "Ann", on: "Studio", ["TRCK": "1"])
        try library.add("Ann/Hits/01 Home.mp3", "Home", by: "Ann", on: "Hits")
        try library.add("Ann/Tour/1.mp3", "Away", by: "Ann", on: "Tour (Live)")
        try library.add("Bob/A/1.mp3", "Intro", by: "Bob", on: "A")
        try library.write(
            Samples.mp3(["TIT2": "Intro", "TPE1": "Bob", "TALB": "B"], frames: 383), to: "Bob/B/1.mp3")
        try await library.scanner.scan()
    }

    /// The paths that it matches, or after a question mark those that it may match.
    private func answer(
        _ title: String, by artist: String, on album: String? = nil,
        _ more: (inout TrackQuery) -> Void = { _ in }
    ) async throws -> String {
        var query = TrackQuery()
        query.title = title
        query.artists = [artist]
        query.album = album
        more(&query)
        return try await library.read { [query] reader in
            func paths(_ ids: [String]) throws -> String {
                try ids.map { try reader.track(ItemID(rawValue: $0)).file.path }.sorted().joined(
                    separator: " ")
            }
            return switch try reader.match([query], as: .track)[0] {
            case .match(let ids): try paths(ids)
            case .doubt(let ids): try "? " + paths(ids)
            case .nothing: ""
            }
        }
    }

    @Test func anArtistIsKnownInEitherChineseRomanisedAndByTheirSortName() async throws {
        #expect(try await answer("红豆 - 2011 Remaster", by: "许静 feat. Ann") == "Jing/1.mp3")
        #expect(try await answer("红豆（电视剧《远方》片尾曲）", by: "Xu Jing") == "Jing/1.mp3")
        #expect(try await answer("晴天", by: "Jay Chou") == "Jay/1.mp3")
        #expect(try await answer("晴天", by: "周杰伦 (Jay)") == "Jay/1.mp3")
        #expect(try await answer("晴天", by: "周杰ルン") == "? Jay/1.mp3")
        #expect(try await answer("紅豆", by: "徐靜") == "")
        #expect(try await answer("紅豆", by: "Faye Wong") == "? Jing/1.mp3")
    }

    @Test(arguments: ["紅豆 - Faye Wong", "Faye Wong - 紅豆", "许静 - 红豆 (Radio Edit)"])
    func aLineInEitherOrderHasNearMissesToo(line: String) async throws {
        let found = try await answer("", by: "") { query in
            query = TrackQuery()
            query.label = line
        }
        #expect(found == "? Jing/1.mp3")
    }

    @Test func anISRCFindsATrackButNotAgainstItsLength() async throws {
        func identify(lasting duration: Milliseconds) -> (inout TrackQuery) -> Void {
            { query in
                query.isrc = "twa459800001"
                query.duration = duration
            }
        }
        #expect(try await answer("紅豆", by: "Jane Hsu", identify(lasting: 1000)) == "Jing/1.mp3")
        #expect(try await answer("Red Bean", by: "Jane Hsu", identify(lasting: 1000)) == "? Jing/1.mp3")
        #expect(try await answer("紅豆", by: "Jane Hsu", identify(lasting: 200_000)) == "")
    }

    @Test func theAlbumChoosesAmongCopiesEvenAgainstAFilesName() async throws {
        #expect(try await answer("Home", by: "Ann", on: "Hits") == "Ann/Hits/01 Home.mp3")
        #expect(
            try await answer("Home", by: "Ann", on: "Studio") { $0.path = "/x/01 Home.flac" }
                == "Ann/Studio/1.mp3")
        #expect(try await answer("Intro", by: "Bob", on: "B") == "Bob/B/1.mp3")
        #expect(try await answer("Intro", by: "Bob") { $0.duration = 1000 } == "Bob/A/1.mp3")
        #expect(try await answer("Intro", by: "Bob") == "? Bob/A/1.mp3 Bob/B/1.mp3")
    }

    @Test func anotherRecordingIsNeverAMatch() async throws {
        #expect(try await answer("Home - Live", by: "Ann") == "")
        #expect(try await answer("Home - Live / Remastered 2009", by: "Ann") == "")
        #expect(try await answer("Home (with Orchestra)", by: "Ann").hasPrefix("?"))
        #expect(try await answer("Home", by: "Bob") == "")
        #expect(try await answer("Away", by: "Ann", on: "Studio") == "? Ann/Tour/1.mp3")
        #expect(try await answer("晴天", by: "周杰伦") { $0.duration = 200_000 } == "? Jay/1.mp3")
        #expect(try await answer("Renamed", by: "Cy") { $0.path = "/old/Bob/A/1.mp3" } == "? Bob/A/1.mp3")
    }

    @Test(
        arguments: [
            (["POPM": ["1 0"]], 1, 0), (["POPM": ["0 7", "196 2"]], 4, 7), (["POPM": ["51 0"]], 1, 0),
            (["RATING": ["3"]], 3, 0),
            (["RATING": ["80"]], 4, 0), (["RATING": ["10"]], 1, 0),
            (["FMPS_RATING": ["0,6"], "RATING": ["1"]], 3, 0),
            (["RATING:A@B.C": ["1.0"], "FMPS_PLAYCOUNT": ["12.0"]], 5, 12),
            (["RATING": ["PG-13", "999", "nan"]], 0, 0),
        ] as [([String: [String]], Int, Int)])
    func eachPlayersRatingInAFileIsReadOnItsOwnScale(tags: [String: [String]], rating: Int, count: Int) {
        let marks = MarksInFile(tags: tags)
        #expect(marks?.rating ?? 0 == rating && marks?.playCount ?? 0 == count)
    }
}
