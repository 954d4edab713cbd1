import EarshotModel
import Foundation
import Library
import Networking
import Search
import SystemSupport
import TestSupport
import Testing

@testable import EarshotAPI
@testable import Tidy
@testable import WebServices

@Suite struct IdentifyingTests {
    struct LibrarySearch: Decodable { let recordings: [MusicBrainz.RecordingReply] }

    static func fixture(_ name: FilePath) throws -> [UInt8] {
        try (#require(Places.fixtures) / "services" / name).contents(limit: 1 << 20)
    }

    static func reply<Reply: Decodable>(_ bytes: [UInt8]) throws -> Reply {
        try JSONDecoder().decode(Reply.self, from: Data(bytes))
    }

    @Test func nothingThatIsTypedIsAnOperator() throws {
        let query = try MusicBrainz.query(
            requiring: ["recording": #"Help! (Live) OR "x": \"#, "artist": "AC/DC"],
            preferring: ["release": " "])
        #expect(query == #"+recording:(help\! \(live\) or \"x\"\: \\) +artist:(ac\/dc)"#)
        #expect(throws: APIError.self) { try MusicBrainz.query(requiring: ["recording": " "]) }
    }

    @Test(.enabled(if: Places.fixtures != nil))
    func resultsAreRankedByNamesAndLengthNotByScore() throws {
        let found = try (Self.reply(Self.fixture("musicbrainz/recording-search.json")) as LibrarySearch)
            .recordings.flatMap(\.identities)
        let ranking = try MatchRanking(
            title: "burn the witch", artist: "queens of the stoneage", album: "Lullabies")
        let best = ranking.sorted(found, lasting: 215_000)[0]
        #expect(best.identity.release?.title.lowercased() == "lullabies to paralyze")
        #expect((best.identity.release?.year, best.identity.number, best.lengthDifference) == (2005, 5, 320))
    }

    @Test(.enabled(if: Places.fixtures != nil))
    func acoustIDsRecordingsWithoutNamesAreLeftOut() throws {
        let found = try (Self.reply(Self.fixture("acoustid/lookup.json")) as AcoustID.Reply).identities
        #expect(Set(found.map { "\($0.credit?.text ?? "") \($0.title)" }) == ["Focus Hocus Pocus"])
        #expect(
            (found[0].release?.title, found[0].disc, found[0].number) == ("Testament van de Seventies", 2, 11)
        )
    }

    @Test(.enabled(if: Places.fixtures != nil))
    func aDamagedReplyIsRefusedOrRead() throws {
        let whole = try Self.fixture("musicbrainz/release-recordings.json")
        forSeeds(300) { random in
            guard let reply: MusicBrainz.ReleaseReply = try? Self.reply(random.damage(whole)) else { return }
            try #require(reply.tracks.count <= 12 && reply.tracks.allSatisfy { $0.release?.id == reply.id })
        }
    }

    @Test(.enabled(if: Places.fixtures != nil))
    func anAlbumIsPairedByTitleAndItsBonusTrackGoesAlong() async throws {
        let library = try await TestLibrary()
        for (number, title) in zip(1..., ["paranoid android", "AIRBAG (remaster)", "Bonus"]) {
            try library.add("a/\(number).mp3", title, by: "Radiohead", on: "okc", ["TRCK": "\(number + 20)"])
        }
        try await library.scanner.scan()
        let album = try await library.albums()[0]
        let release: MusicBrainz.ReleaseReply = try Self.reply(
            Self.fixture("musicbrainz/release-recordings.json"))
        let pairing = ReleasePairing(try await library.tracks(), with: release.tracks)
        #expect(pairing.pairs.map(\.identity) == [1, 0, nil])

        let bindings = pairing.pairs.compactMap { pair in
            pair.identity.map { Identification.Binding(item: pair.item.id, identity: pairing.identities[$0]) }
        }
        let request = Identification(bindings: bindings, album: album.id, isPreview: nil)
        let preview = try await library.musicLibrary.applyEdit(for: library.viewer, isPreview: true) {
            try IdentityPlanner($0).plan(making: request, regions: [:])
        }
        #expect(try await library.albums() == [album])
        #expect(
            try await library.applyEdit { try IdentityPlanner($0).plan(making: request, regions: [:]) }
                .summary
                == preview.summary)
        #expect(try await library.scanned() == ["Radiohead / OK Computer: Airbag, Paranoid Android, Bonus"])
        #expect(try await library.read { try $0.album(album.id).musicBrainzID } == release.id)
    }

    @Test func aCountryCorrectsTheRegionUntilItIsUndone() async throws {
        let library = try await TestLibrary()
        try library.add("a/1.mp3", "track 1", by: "Perfume", on: "Game")
        try library.add("b/1.mp3", "Other", by: "Perfume", on: "Triangle")
        try await library.scanner.scan()
        let artist = try await library.artist("Perfume")
        let id = String(repeating: "a", count: 36)
        let credit = ArtistCredit(text: "Perfume", artists: [.init(id: id, name: "Perfume", sortName: nil)])
        let binding = Identification.Binding(
            item: try await library.tracks()[0].item.id,
            identity: Identity(recordingID: id, title: "Polyrhythm", credit: credit, duration: nil))
        let outcome = try await library.applyEdit {
            try IdentityPlanner($0).plan(
                making: Identification(bindings: [binding], album: nil, isPreview: nil), regions: [id: .japan]
            )
        }
        #expect(
            outcome.summary.differences.last
                == Difference(.region, of: "Perfume", before: "western", after: "japan"))
        #expect(try await library.artists().map(\.region) == [.japan])
        try await library.undo(outcome)
        #expect(try await library.artists() == [artist])
    }

    @Test func anIdentificationMergesNoArtistsForGood() async throws {
        let library = try await TestLibrary()
        let id = String(repeating: "a", count: 36)
        try library.add("a/1.mp3", "One", by: "Jay Chou", on: "Fantasy")
        try library.add("b/1.mp3", "Two", by: "周杰伦", on: "叶惠美")
        try library.add("c/1.mp3", "Three", by: "周杰伦", on: "七里香")
        try await library.scanner.scan()
        func bind(_ title: String, to name: String) async throws -> EditOutcome {
            let credit = ArtistCredit(text: name, artists: [.init(id: id, name: name, sortName: nil)])
            let binding = Identification.Binding(
                item: try await library.track(title).item.id,
                identity: Identity(recordingID: id, title: title, credit: credit, duration: nil))
            let request = Identification(bindings: [binding], album: nil, isPreview: nil)
            return try await library.applyEdit { try IdentityPlanner($0).plan(making: request, regions: [:]) }
        }
        _ = try await bind("One", to: "Jay Chou")
        let before = try await library.artists()
        try await library.undo(bind("Two", to: "周杰伦"))
        #expect(try await library.artists() == before)
    }

    @Test func aPicturesAddressIsFoundInWhatBrowsersCopy() throws {
        let picture = PictureAddress.web(try #require(WebAddress("https://example.com/a b.jpg?x=1")))
        #expect(try PictureAddress(" example.com/a b.jpg?x=1\n") == picture)
        #expect(
            try PictureAddress(
                "https://search.example/imgres?imgurl=https%3A%2F%2Fexample.com%2Fa%2520b.jpg%3Fx%3D1&h=5")
                == picture)
        #expect(try PictureAddress("data:image/png;base64,AQID") == .inline([1, 2, 3]))
        #expect(throws: APIError.self) { try PictureAddress("file:///etc/passwd") }
    }

    @Test func aCropIsAlwaysWithinThePicture() {
        forSeeds(500) { random in
            let size = PictureSize(width: random.number(1...3000), height: random.number(1...3000))
            let crop = Crop(
                quarterTurns: random.number(0...3), x: random.number(0...Crop.whole),
                y: random.number(0...Crop.whole),
                side: random.number(1...Crop.whole))
            let (left, top, side) = try crop.square(in: size)
            let (width, height) =
                crop.quarterTurns % 2 == 0 ? (size.width, size.height) : (size.height, size.width)
            try #require(min(left, top) >= 0 && side >= 1 && left + side <= width && top + side <= height)
        }
    }
}
