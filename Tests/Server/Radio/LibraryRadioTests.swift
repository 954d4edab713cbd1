import EarshotAPI
import EarshotModel
import Testing

@testable import Radio

@Suite struct LibraryRadioTests {
    let library: TestLibrary

    init() async throws {
        library = try await TestLibrary()
        for (artist, genre) in [
            ("Ann", "Jazz"), ("Bob", "Jazz"), ("Cy", "Jazz"), ("Dee", "Metal"), ("Eve", "Metal"),
        ] {
            for number in 1...12 {
                try library.add(
                    "\(artist)/\(number).mp3", "\(artist) \(number)", by: artist, on: artist, ["TCON": genre])
            }
        }
        try await library.scanner.scan()
    }

    func radio(_ seed: RadioSeed, after recent: [Item] = []) async throws -> [Item] {
        try await library.read {
            try LibraryRadio($0).nextTracks(for: RadioRequest(seed: seed, recent: recent.map(\.id)))
        }
    }

    @Test func itStartsWithTheSeedAndStaysNearIt() async throws {
        let track = try await library.track("Ann 3").item
        let items = try await radio(RadioSeed(artist: nil, track: track.id, name: ""))
        #expect(items.first == track && Set(items.map(\.id)).count == 21)
        #expect(Set(items.map(\.artist)) == ["Ann", "Bob", "Cy"])
    }

    @Test func itRepeatsNothingUntilTheLibraryHasRunOutAndThenGoesOn() async throws {
        let seed = RadioSeed(artist: try await library.artist("Dee").id, track: nil, name: "")
        var heard: [Item] = []
        while heard.count < 100 {
            let more = try await radio(seed, after: heard)
            try #require(!more.isEmpty)
            heard += more
        }
        #expect(heard[0].artist == "Dee" && Set(heard.prefix(60).map(\.id)).count == 60)
    }
}
