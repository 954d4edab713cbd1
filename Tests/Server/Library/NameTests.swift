import EarshotAPI
import SystemSupport
import TestSupport
import Testing
import Text

@testable import Library

/// What is read out of albums' titles, credits and dates.
@Suite struct NameTests {
    @Test(arguments: [
        "Roller Disco 79", "Italo Disco 3", "Disco 54", "Laser Disc 84", "Vol. 2 [QRY CD07]",
        "Live (WARP CD92)",
    ])
    func aTitleIsNotADisc(title: String) {
        #expect(DiscName(title) == nil)
    }

    @Test(arguments: [
        ("Éxitos (Disco 2)", "Éxitos"), ("Disco 2", ""), ("The Wall Disc 2", "The Wall"),
        ("Saga [OST CD2]", "Saga [OST]"),
        ("Blue (Deluxe Edition, Disc 2)", "Blue (Deluxe Edition)"), ("Now 44 CD02", "Now 44"),
    ])
    func aDiscIsTakenOutOfATitle(written: String, title: String) {
        #expect(DiscName(written)?.title == title && DiscName(written)?.number == 2)
    }

    @Test(arguments: [
        (["Q/XA", "Q/XA, Mira Dunn"], ["Q/XA", "Mira Dunn"]),
        (["Salt & Rye", "Salt & Rye, Ann"], ["Salt & Rye", "Ann"]),
        (["Ann", "Salt & Rye, Ann"], ["Salt & Rye", "Ann"]), (["Ann", "Ann, AC/DC"], ["Ann", "AC/DC"]),
        (["Ann", "Ann, Bob & Cat"], ["Ann", "Bob", "Cat"]),
        (["Ann feat. Salt & Rye, Bob"], ["Ann", "Salt & Rye", "Bob"]),
        (["Ann", "Tyler, The Creator"], ["Tyler, The Creator"]),
    ])
    func aNameStaysWholeBeforeAComma(credits: [String], last: [String]) async throws {
        let library = try await TestLibrary()
        for (number, credit) in credits.enumerated() {
            try library.add(
                "a/\(number).mp3", "Song \(number)", by: credit, on: "Album", ["TRCK": "\(number + 1)"])
        }
        try await library.scanner.scan()
        #expect(try await library.tracks().last?.artists.map(\.name) == last)
    }

    @Test(arguments: [
        ["RELEASEDATE": "2016-04-08"], ["ORIGINALYEAR": "2016"], ["DATE": "0000", "ORIGINALDATE": "2016"],
        ["DATE": "2016", "ORIGINALDATE": "1970"],
    ])
    func theYearComesFromAnyDateTag(tags: [String: String]) async throws {
        let library = try await TestLibrary()
        try await Samples.encode(
            to: library.music / "a.flac", tags: tags.merging(["COMPOSER": "Berthe"]) { $1 })
        try await library.scanner.scan()
        let track = try await library.track(at: "a.flac")
        #expect(track.year == 2016 && track.composer == "Berthe")
    }
}
