import EarshotAPI
import EarshotModel
import Foundation
import Library
import Listening
import SystemSupport
import TestSupport
import Testing
import Tidy

// An album's and an artist's own marks follow their tracks, and come back when a retag is undone.
extension ReturningFileTests {
    @Test func aCompilationWithOneOfItsSongsDoesNotGetAnAlbumsRating() async throws {
        try library.write(Self.song("1"), to: "a/1.mp3")
        try library.write(Self.song("2", ["TIT2": "Dawn", "TRCK": "2"]), to: "a/2.mp3")
        try await library.scanner.scan()
        try library.write(Self.song("1", ["TALB": "Hits", "TRCK": "7"]), to: "hits/7.mp3")
        try await library.scanner.scan()
        let original = try await library.track(at: "a/1.mp3")
        try await mark(original, rating: 5)
        try await library.edit(TrackSet(original.albumID), [.album: "Renamed"])

        try await library.move("a", to: "../away")
        #expect(try await marks() == ["hits/7.mp3: * 1 5 0"])
        #expect(try await library.albums().map(\.title) == ["Hits"])
    }

    @Test func anotherArtistsAlbumOfTheSameTitleDoesNotGetAnAlbumsRating() async throws {
        try library.write(Self.song("1", ["TPE2": "Various Artists", "TRCK": "7"]), to: "hits/7.mp3")
        try await library.scanner.scan()
        try library.write(Self.song("1"), to: "a/1.mp3")
        try await library.scanner.scan()
        try await mark(library.track(at: "a/1.mp3"), rating: 5)
        try await library.move("a", to: "../away")
        #expect(try await marks() == ["hits/7.mp3: * 1 5 0"])
    }

    @Test(arguments: 1...repetitions(usually: 12, thoroughly: 600))
    func undoingMistakenRetagsRestoresEveryAlbumAndArtist(seed: Int) async throws {
        var random = Seeded(seed)
        var paths: [Int: FilePath] = [:]
        var story: [String] = []
        // The order in which a scan comes to the folders, and where its batches end, must not matter.
        let initials = ["u", "v", "w", "x", "y", "z"].shuffled(using: &random)
        let batchSize = random.pick([1, 2, 3, 1000])
        func write(_ number: Int, album: String?, artist: String?, isRenamed: Bool) throws {
            let tags = [
                "TIT2": "Song \(number)", "TALB": album ?? "Album \(number / 2)", "TRCK": "\(number + 1)",
                "TPE1": artist ?? "Singer \(number / 2)",
            ]
            try paths[number]?.remove()
            let folder =
                isRenamed
                ? "\(initials[number / 2 + 3]) \(artist ?? "") \(album ?? "")" : initials[number / 2]
            paths[number] = try library.write(Self.song("\(number)", tags), to: "\(folder)/\(number).mp3")
        }
        func scan() async throws {
            try await library.scan(inBatchesOf: batchSize)
            let albums = try await library.albumLines()
            let ids = try await library.albums().map(\.id)
            story.append("\(albums) \(ids)")
        }
        func state() async throws -> [String] {
            try await scan()
            return try await library.read { reader in
                try reader.albums(.albumsByTitle).map { album in
                    let stored = try reader.marks(of: [album.id.rawValue, album.artistID.rawValue])
                    let marks = [album.id.rawValue, album.artistID.rawValue].map { id in
                        "\(id) \(stored[id]?.starredAt != nil) \(stored[id]?.rating ?? 0)"
                    }
                    return "\(album.title) \(marks)"
                }
            }
        }
        for number in 0..<6 {
            try write(number, album: nil, artist: nil, isRenamed: false)
            if !number.isMultiple(of: 2), random.chance(25) { try await scan() }
        }
        try await library.scanner.scan()
        for (album, rating) in zip(try await library.albums(), [nil, 5, 1].shuffled(using: &random)) {
            try await library.musicLibrary.write(for: library.viewer) { editor in
                for id in [album.id.rawValue, album.artistID.rawValue] {
                    try editor.setStars(rating != nil, on: [id])
                    try editor.setRating(rating, on: id)
                }
            }
        }
        let before = try await state()

        let renamesFiles = random.chance(50)
        for _ in 0..<random.number(1...2) {
            let album = random.pick(["Oops", "Album 0", "Album 2"])
            let artist = random.pick([nil, "Oops", "Singer 0"])
            for number in (0..<6).shuffled(using: &random) {
                try write(number, album: album, artist: artist, isRenamed: renamesFiles)
                if random.chance(20) { try await scan() }
            }
            try await scan()
        }
        for number in (0..<6).shuffled(using: &random) {
            try write(number, album: nil, artist: nil, isRenamed: false)
            if random.chance(20) { try await scan() }
        }
        let after = try await state()
        #expect(after == before, "\(story.joined(separator: "\n"))")
    }

    @Test func anAlbumThatHeldAnOlderOnesIDForAWhileGetsItsOwnBack() async throws {
        func tag(_ albums: [Int: String]) async throws -> [AlbumID] {
            for (number, album) in albums {
                let tags = ["TIT2": "Song \(number)", "TALB": album, "TRCK": "\(number)"]
                try library.write(Self.song("\(number)", tags), to: "\(number)/song.mp3")
            }
            try await library.scanner.scan()
            return try await library.albums().sorted { $0.title < $1.title }.map(\.id)
        }
        _ = try await tag([1: "First"])
        let before = try await tag([2: "Second", 3: "Second"])
        _ = try await tag([1: "Oops", 2: "Oops", 3: "Oops"])
        _ = try await tag([2: "Second"])
        #expect(try await tag([1: "Second", 3: "Second"]) == [before[0]])
        #expect(try await tag([1: "First"]) == before)
    }

    @Test func otherMusicUnderARenamedAlbumsOldNameDoesNotTakeItsRating() async throws {
        try library.write(Self.song("1"), to: "a/1.mp3")
        try await library.scanner.scan()
        try await mark(library.track("Lullaby"), rating: 5)
        try library.write(Self.song("1", ["TALB": "Renamed"]), to: "a/1.mp3")
        try await library.scanner.scan()
        try library.write(Self.song("2", ["TIT2": "Dawn"]), to: "b/1.mp3")
        #expect(try await marks() == ["a/1.mp3: * 1 5 5", "b/1.mp3: - 0 0 0"])
    }
}
