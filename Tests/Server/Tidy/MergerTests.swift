import EarshotAPI
import EarshotModel
import Library
import Search
import SystemSupport
import TestSupport
import Testing
import Tidy

@Suite struct MergerTests {
    let library: TestLibrary
    let original: [String]
    let albums: [Album]

    /// Two editions of one album, which a scan keeps apart, and albums under two other names.
    init() async throws {
        library = try await TestLibrary()
        let folders = [
            ("a", "Jay Chou", "Fantasy", "2001"), ("b", "Jay Chou", "Fantasy", "2011"),
            ("c", "周杰伦", "叶惠美", "2003"), ("d", "Zed", "Zero", "1999"),
        ]
        for (folder, artist, album, year) in folders {
            for number in 1...2 {
                let tags = [
                    "TIT2": "\(folder)\(number)", "TPE1": artist, "TALB": album, "TRCK": "\(number)",
                    "TDRC": year,
                ]
                try library.write(
                    Samples.mp3(tags, sound: "\(folder)\(number)"), to: "\(folder)/\(number).mp3")
            }
            try await library.scanner.scan()
        }
        original = try await library.scanned()
        albums = try await library.albums()
    }

    func album(with title: String) async throws -> AlbumID {
        try await library.track(title).albumID
    }

    @discardableResult
    func merge(_ guest: String, into host: String) async throws -> EditOutcome {
        let guest = try await album(with: guest)
        let host = try await album(with: host)
        return try await library.applyEdit { try MergePlanner($0).plan(merging: guest, into: host) }
    }

    func expectOriginal(sourceLocation: SourceLocation = #_sourceLocation) async throws {
        #expect(try await library.scanned().sorted() == original.sorted(), sourceLocation: sourceLocation)
        #expect(
            try await Set(library.albums().map(\.id)) == Set(albums.map(\.id)), sourceLocation: sourceLocation
        )
    }

    @Test(arguments: ["a1", "d1"])
    func aSplitBringsBackBothAlbumsWithTheirIdsAndStars(other: String) async throws {
        let guest = try await album(with: other)
        let host = try await album(with: "b1")
        try await library.star(guest.rawValue)
        try await merge(other, into: "b1")
        try await library.move(FilePath(String(other.prefix(1))), to: "moved")
        try await library.scanner.scan()

        let merged = try await library.read { try $0.album(guest) }
        #expect(
            merged.id == host && merged.trackCount == 4 && merged.isMerged && merged.artistName == "Jay Chou")
        #expect(try await library.isStarred(host.rawValue))

        try await library.applyEdit { try MergePlanner($0).plan(splitting: host) }
        try await expectOriginal()
        #expect(try await [album(with: other), album(with: "b1")] == [guest, host])
        #expect(
            try await [library.isStarred(guest.rawValue), library.isStarred(host.rawValue)] == [true, false])
        await expectRefusal(.notMerged) {
            try await library.applyEdit { try MergePlanner($0).plan(splitting: host) }
        }
    }

    @Test func aMergedAlbumIsEditedAsOneAndSplitsTheLatestGuestFirst() async throws {
        try await merge("a1", into: "b1")
        try await merge("d1", into: "b1")
        let host = try await album(with: "b1")
        try await library.edit(TrackSet(host), [.album: "范特西"])
        #expect(try await library.read { try $0.album(host).trackCount } == 6)
        try await library.applyEdit { try MergePlanner($0).plan(splitting: host) }
        #expect(
            try await library.albums().map { "\($0.title) \($0.trackCount)" }.sorted() == [
                "Zero 2", "叶惠美 2", "范特西 4",
            ])
    }

    @Test func afterASplitTheHostsFollowTheirFilesAgain() async throws {
        try await merge("d1", into: "b1")
        let host = try await album(with: "b1")
        try await library.applyEdit { try MergePlanner($0).plan(splitting: host) }
        try library.write(
            Samples.mp3(["TIT2": "b1", "TPE1": "Jay Chou", "TALB": "Retagged"], sound: "b1"), to: "b/1.mp3")
        try await library.scanner.scan()
        #expect(try await album(with: "b1") != album(with: "b2"))
    }

    @Test func mergedArtistsShareNewMusicAndPartAgain() async throws {
        let jay = try await library.artist("Jay Chou")
        let zhou = try await library.artist("周杰伦")
        try await library.star(jay.id.rawValue)
        try await library.applyEdit { try MergePlanner($0).plan(merging: jay.id, into: zhou.id) }
        try library.add("e/1.mp3", "e1", by: "JAY CHOU feat. Zed", on: "Later")
        try await library.scanner.scan()

        let merged = try await library.read { try $0.artist(jay.id) }
        #expect(merged.id == zhou.id && merged.name == "周杰伦" && merged.albumCount == 4 && merged.isMerged)
        #expect(try await library.track("e1").item.artist == "周杰伦 feat. Zed")
        #expect(try await library.isStarred(zhou.id.rawValue))
        let hits = try await LibrarySearch(musicLibrary: library.musicLibrary).search(
            "jay chou", in: .artists, PageRequest(), for: library.viewer)
        #expect(hits.results.map(\.title) == ["周杰伦"])
        await expectRefusal(.cannotMerge) {
            try await library.applyEdit { try MergePlanner($0).plan(merging: zhou.id, into: jay.id) }
        }

        try await library.applyEdit { try MergePlanner($0).plan(splitting: zhou.id) }
        try (library.music / "e/1.mp3").remove()
        try await expectOriginal()
        #expect(try await library.artist("Jay Chou") == jay)
        #expect(
            try await [library.isStarred(jay.id.rawValue), library.isStarred(zhou.id.rawValue)] == [
                true, false,
            ])
    }

    /// Whatever has been done, undone, redone and moved, every track is there, and undoing it all leaves no trace.
    @Test(arguments: 1...12)
    func anyHistoryCanBeTakenBack(seed: Int) async throws {
        var random = Seeded(seed)
        let ids = try await Set(library.tracks().map(\.item.id))
        var edits: [EditOutcome] = []
        var folders: [FilePath] = ["a", "b", "c", "d"]
        for step in 0..<14 {
            let albums = try await library.albums()
            let artists = try await library.artists()
            let album = random.pick(albums)
            let host = random.pick(albums)
            let artist = random.pick(artists)
            let heir = random.pick(artists)
            let track = TrackSet([random.pick(try await library.tracks()).item.id])
            let title = random.pick(["Fantasy", "Zero", "New"])
            let name = random.pick(["Zed", "Jay Chou", "Ann"])
            do {
                switch random.number(0...9) {
                case 0: edits.append(try await library.edit(TrackSet(album.id), [.album: title]))
                case 1: edits.append(try await library.edit(TrackSet(album.id), [.albumArtist: name]))
                case 2:
                    edits.append(try await library.edit(track, [.album: title, .artist: name, .title: name]))
                case 3:
                    edits.append(
                        try await library.applyEdit {
                            try MergePlanner($0).plan(merging: album.id, into: host.id)
                        })
                case 4:
                    edits.append(
                        try await library.applyEdit {
                            try MergePlanner($0).plan(merging: artist.id, into: heir.id)
                        })
                case 5:
                    edits.append(
                        try await library.applyEdit { try MergePlanner($0).plan(splitting: album.id) })
                case 6:
                    edits.append(
                        try await library.applyEdit { try MergePlanner($0).plan(splitting: artist.id) })
                case 7 where !edits.isEmpty: try await library.undo(random.pick(edits))
                case 8 where !edits.isEmpty: try await library.redo(random.pick(edits))
                default:
                    let before = try await library.tracks()
                    let place = random.number(0...3)
                    try await library.move(folders[place], to: "moved/\(step)")
                    folders[place] = "moved/\(step)"
                    try await library.scanner.scan()
                    let names = { (tracks: [Track]) in
                        Set(tracks.map { "\($0.item.id) \($0.item.title) \($0.item.album ?? "")" })
                    }
                    try #require(try await names(library.tracks()) == names(before))
                }
            } catch let error as APIError where [.cannotMerge, .notMerged].contains(error.code) {}
            edits.removeAll { $0.edit == nil }
            try #require(try await Set(library.tracks().map(\.item.id)) == ids)
            for old in self.albums { _ = try await library.read { try $0.album(old.id) } }
        }
        for edit in edits.shuffled(using: &random) { try await library.undo(edit) }
        #expect(try await library.scanned().sorted() == original.sorted())
    }
}
