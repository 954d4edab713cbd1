import Accounts
import EarshotAPI
import EarshotModel
import Foundation
import Listening
import ServerCore
import SystemSupport
import TestSupport
import Testing
import Text
import Tidy

@testable import Library

@Suite struct DetailTagTests {
    let library: TestLibrary

    init() async throws {
        library = try await TestLibrary()
    }

    func scanned(_ title: String, _ frames: [String: String]) async throws -> Track {
        try library.add("a/1.mp3", title, by: "Berliner Philharmoniker", on: "Album", frames)
        try await library.scanner.scan()
        return try await library.track(at: "a/1.mp3")
    }

    @Test func id3AndVorbisCommentsGiveTheSameTags() async throws {
        let mp3 = try await scanned(
            "Andante",
            [
                "TCOM": "Ludwig van Beethoven", "TPE3": "Karajan", "TEXT": "Schiller",
                "TMCL": "piano\0Glenn Gould",
                "TXXX": "WORK\0Symphony No. 5", "MVNM": "Andante", "MVIN": "2/4", "TSST": "Early",
                "TDOR": "1963-02",
                "TPUB": "DG", "TBPM": "92.4", "TMOO": "Calm; Warm", "TDRC": "2014-06-30",
            ])
        try await Samples.encode(
            to: library.music / "1.flac",
            tags: [
                "title": "Andante", "composer": "Ludwig van Beethoven", "conductor": "Karajan",
                "lyricist": "Schiller",
                "PERFORMER": "Glenn Gould (piano)", "work": "Symphony No. 5", "movementname": "Andante",
                "movement": "2",
                "discsubtitle": "Early", "originaldate": "1963/2", "organization": "DG", "bpm": "92",
                "mood": "Calm;Warm",
                "date": "20140630",
            ])
        try await library.scanner.scan()
        let tags = try #require(mp3.tags)
        #expect(
            tags.contributors.map { "\($0.role) \($0.name) \($0.instrument ?? "")" }.sorted() == [
                "composer Ludwig van Beethoven ", "conductor Karajan ", "lyricist Schiller ",
                "performer Glenn Gould piano",
            ])
        #expect(tags.work == "Symphony No. 5" && tags.movementNumber == 2 && tags.discSubtitle == "Early")
        #expect(tags.originalDate == "1963-02" && tags.releaseDate == "2014-06-30" && tags.labels == ["DG"])
        #expect(tags.bpm == 92 && tags.moods == ["Calm", "Warm"])
        #expect(try await library.track(at: "1.flac").tags == tags)
        let label = try #require(mp3.item.classical)
        #expect(
            label.movement == "II. Andante" && label.year == 1963
                && label.performers == "Karajan, Berliner Philharmoniker")
    }

    @Test(arguments: [
        (
            "Symphony No. 5 in C minor, Op. 67: I. Allegro con brio", "Pop",
            "Symphony No. 5 in C minor, Op. 67|I. Allegro con brio"
        ),
        (
            "Symphony No. 5 in C minor, Op. 67 - IV. Allegro", "",
            "Symphony No. 5 in C minor, Op. 67|IV. Allegro"
        ),
        ("Symphony No. 104, Hob. I:104: II. Andante", "", "Symphony No. 104, Hob. I:104|II. Andante"),
        ("Goldberg Variations, BWV 988: Aria", "Classical", "Goldberg Variations, BWV 988|Aria"),
        ("第五交响曲 第一乐章", "", "第五交响曲|第一乐章"),
        (
            "Beethoven: Symphony No.5 In C Minor, Op.67 - 1. Allegro", "Classical",
            "Symphony No.5 In C Minor, Op.67|1. Allegro"
        ),
        ("L. v. Beethoven: Symphony No. 8 in F: I. Allegro", "Classical", "Symphony No. 8 in F|I. Allegro"),
        ("Serenade in E major, Op. 22 - Moderato", "Classical", "Serenade in E major, Op. 22|Moderato"),
        ("Beethoven: Für Elise", "Classical", ""), ("Bagatelle No. 25 - 2011 Remaster", "Classical", ""),
        ("Mambo No. 5 - A Little Bit", "Pop", ""),
        ("Reprise: The End", "Rock", ""), ("Mr. Jones, I. Think", "Rock", ""), ("Aria", "Classical", ""),
    ])
    func aMovementIsFoundInATitle(title: String, genre: String, expected: String) async throws {
        let label = try await scanned(title, ["TCON": genre, "TCOM": "Ludwig van Beethoven"]).item.classical
        #expect([label?.work, label?.movement].compactMap(\.self).joined(separator: "|") == expected)
    }

    @Test(arguments: [
        ("Beethoven, Ludwig van", "Classical", "Ludwig van Beethoven"),
        ("Ludwig van Beethoven (1770-1827)", "Classical", "Ludwig van Beethoven"),
        ("Vaughan Williams, Ralph", "Classical", "Ralph Vaughan Williams"),
        ("Johann Strauss, Jr.", "Classical", "Johann Strauss, Jr."),
        ("Lennon, McCartney", "Rock", "Lennon, McCartney"),
    ])
    func aClassicalComposerHasOneSpelling(written: String, genre: String, shown: String) async throws {
        #expect(try await scanned("Aria", ["TCON": genre, "TCOM": written]).composer == shown)
    }

    @Test func aPopSongThatHasAWorkTagIsNotClassical() async throws {
        let track = try await scanned(
            "Help", ["TXXX": "WORK\0Help", "TCOM": "Lennon; McCartney", "TCON": "Rock"])
        #expect(track.item.classical == nil && track.composer == "Lennon, McCartney")
    }

    @Test func eachCanBeEditedClearedAndTakenBack() async throws {
        let id = try await scanned("Song", ["TCOM": "Wrong", "TMCL": "piano\0Someone"]).item.id
        func edit(_ values: KeyValuePairs<TagField, String?>) async throws -> [TagField: String] {
            let edit = TagEdit(TrackSet([id]), values)
            _ = try await library.musicLibrary.applyEdit(for: library.viewer) {
                try TagEditPlanner($0).plan(making: edit)
            }
            let sheet = try await library.read { try TagEditPlanner($0).tagSheet(of: TrackSet([id])) }
            return sheet.tags.reduce(into: [:]) { $0[$1.field] = $1.value }
        }
        let typed: KeyValuePairs<TagField, String?> = [
            .composer: "Ann; Bob", .conductor: "Cy", .performer: "Di (viola)", .lyricist: "Ed",
            .work: "Suite",
            .movement: "Gigue", .movementNumber: "6", .discSubtitle: "Two", .releaseType: "live",
            .originalDate: "1975-11-21",
            .label: "ECM", .comment: "Good", .bpm: "120", .mood: "Calm",
        ]
        let edited = try await edit(typed)
        for (field, value) in typed { #expect(edited[field] == value) }
        #expect(try await library.albums().map(\.releaseKind) == [.live])
        let cleared = try await edit([.performer: "", .composer: nil])
        #expect(cleared[.performer] == nil && cleared[.composer] == "Wrong")
        for date in ["soon", "31/12/1999", "1999-13-45"] {
            await expectRefusal(.badRequest) { try await edit([.originalDate: date]) }
        }
    }

    @Test func composersAreInOrderOfSurname() async throws {
        for (place, name) in [
            "Wolfgang Amadeus Mozart", "Ludwig van Beethoven", "Johann Strauss II", "Ann Young", "冼星海",
        ].enumerated() {
            try library.add("a/\(place).mp3", "\(place)", by: "Ann", on: "Album", ["TCOM": name])
        }
        try await library.scanner.scan()
        let names = try await library.read {
            try $0.values(of: .composer, matching: LibraryQuery(), PageRequest())
        }.items.map(\.name)
        #expect(
            names == [
                "Ludwig van Beethoven", "Wolfgang Amadeus Mozart", "Johann Strauss II", "冼星海", "Ann Young",
            ])
    }

    @Test func releasesAreGroupedByTagsThenTitlesThenLength() async throws {
        let albums = [
            ("Long", "1/12"), ("Live at Leeds", "1/12"), ("Alive", "1/12"), ("Greatest Hits", "1/12"),
            ("Short", "1/2"), ("演唱會", "1"),
        ]
        for (title, number) in albums {
            try library.add("\(title)/1.mp3", "Song", by: "Ann", on: title, ["TRCK": number])
        }
        try library.add(
            "x/1.mp3", "Song", by: "Ann", on: "Live in Hope", ["TXXX": "MusicBrainz Album Type\0album"])
        try await library.scanner.scan()
        let kinds = try await library.albums().map { "\($0.title): \($0.releaseKind?.rawValue ?? "")" }
        #expect(
            kinds == [
                "Alive: album", "Greatest Hits: compilation", "Live at Leeds: live", "Live in Hope: album",
                "Long: album",
                "Short: single", "演唱會: live",
            ])
    }

    @Test func anAudiobooksPlaceFollowsItsFilesAndIsABookmark() async throws {
        for number in 1...3 {
            let frames = [
                "TIT2": "Part \(number)", "TPE1": "Cy", "TALB": "Book", "TCON": "有声书", "TRCK": "\(number)",
            ]
            try library.write(Samples.mp3(frames, sound: "\(number)"), to: "Book/\(number).mp3")
        }
        try await library.scanner.scan()
        let parts = try await library.tracks().map(\.item.id)
        func place(after change: Change, at time: Timestamp) async throws -> [String] {
            try await library.apply([.init(id: .unique(), madeAt: time, change: change)])
            return try await library.read { try $0.audiobooksInProgress(PageRequest()) }.map(\.title)
        }
        #expect(try await place(after: .reached(parts[0], position: 0, isHeard: true), at: 10) == ["Part 2"])
        #expect(
            try await place(after: .reached(parts[1], position: 500, isHeard: false), at: 30) == ["Part 2"])
        try await library.move("Book", to: "Moved")
        try await library.scanner.scan()
        #expect(
            try await place(after: .reached(parts[1], position: 100, isHeard: false), at: 20) == ["Part 2"])
        #expect(try await library.read { try $0.bookmarks() }.map(\.position) == [500])
        #expect(try await place(after: .reached(parts[2], position: 0, isHeard: true), at: 40).isEmpty)
    }
}
