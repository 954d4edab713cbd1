import EarshotAPI
import EarshotModel
import Foundation
import Library
import Listening
import SystemSupport
import TestSupport
import Testing

/// Random histories of a real library, checked after every scan against what is known to be true.
@Suite struct LibraryHistoryTests {
    private static let seeds =
        1...repetitions(usually: 25, thoroughly: 2000)

    @Test(arguments: seeds)
    func marksStayWithTheirRecordingThroughAnyHistory(seed: Int) async throws {
        var run = try await Run(seed: seed)
        try await run.play()
        await run.library.close()
    }
}

private struct Run {
    /// A play, a playlist entry, a star, a rating and an edited title, all made on one track at once.
    struct Marks {
        let name: String
        let recording: Int
        let id: ItemID
        let isOnOriginal: Bool
        /// A star or a rating is a new mark only on a track that had none.
        let hasStarAndRating: Bool
        /// The file that had them at the last scan that found them.
        var lastHolder: LibraryHistory.Song
    }

    private static let playlist = PlaylistID(rawValue: "marks")

    var library: TestLibrary
    private let batchSize: Int
    private var random: Seeded
    private var history: LibraryHistory
    private var marks: [Marks] = []
    private var tracks: [FilePath: Track] = [:]
    /// Every id that a scan has shown.
    private var recordings: [ItemID: Int] = [:]

    init(seed: Int) async throws {
        batchSize = [1, 2, 1000][seed % 3]
        random = Seeded(seed)
        library = try await TestLibrary(rootNames: ["other"])
        history = LibraryHistory(top: library.scratch.path)
        try await library.apply(.createPlaylist(Self.playlist, name: "Marks"))
    }

    private var story: Comment { Comment(rawValue: history.log.joined(separator: "\n")) }

    mutating func play() async throws {
        for _ in 0..<3 { try history.addRecording(using: &random) }
        try await scan()
        for _ in 0..<24 {
            switch random.number(0...11) {
            case 0:
                try history.replaceFile(using: &random)
            case 1:
                history.note("restart")
                library = try await library.restarted()
                if random.chance(50) { continue }
            default:
                try history.change(using: &random)
                if random.chance(40) { continue }
            }
            try await scan()
        }
    }

    private mutating func scan() async throws {
        try await library.scan(inBatchesOf: batchSize)
        history.noteScan()
        let found = try await library.read { try $0.tracks(.allTracks) }
        let present = history.present
        try #require(found.count == present.count, story)
        tracks = [:]
        for (path, song) in present {
            let track = try #require(found.first { path.description.hasSuffix("/\($0.file.path)") }, story)
            tracks[path] = track
            try #require(recordings[track.item.id, default: song.recording] == song.recording, story)
            recordings[track.item.id] = song.recording
        }
        try await checkNothingIsOnAnotherRecording()
        try await checkNothingIsLost()

        let marked = Set(marks.map(\.recording))
        for (recording, path) in history.originals.sorted(by: { $0.key < $1.key })
        where !marked.contains(recording) {
            try await mark(path, isOriginal: true)
        }
        if !present.isEmpty, random.chance(25) {
            try await mark(random.pick(present.keys.sorted()), isOriginal: false)
        }
    }

    private mutating func mark(_ path: FilePath, isOriginal: Bool) async throws {
        guard let id = tracks[path]?.item.id, let song = history.files[path] else { return }
        let name = "m\(marks.count)"
        let wasUnmarked = try await storedMarks()[id.rawValue]?.starredAt == nil
        history.note("mark \(path) as \(name)")
        try await library.musicLibrary.write(for: library.viewer) { editor in
            try editor.recordPlay(OperationID(rawValue: name), of: id, at: 5)
            try editor.setStars(true, on: [id.rawValue])
            try editor.setRating(song.recording % 5 + 1, on: id.rawValue)
        }
        try await library.apply(
            .addEntries([Slot(id: EntryID(rawValue: name), item: id)], to: Self.playlist, before: nil))
        if isOriginal, song.recording % 2 == 1 {
            try await library.edit(TrackSet([id]), [.title: "Edited \(song.recording)"])
        }
        marks.append(
            Marks(
                name: name, recording: song.recording, id: id, isOnOriginal: isOriginal,
                hasStarAndRating: wasUnmarked, lastHolder: song))
    }

    private func checkNothingIsOnAnotherRecording() async throws {
        let stored = try await storedMarks()
        for (path, track) in tracks {
            let recording = try #require(history.files[path]).recording
            let title = track.item.title
            try #require(!title.hasPrefix("Edited") || title == "Edited \(recording)", story)
            guard let found = stored[track.item.id.rawValue] else { continue }
            try #require(found.rating ?? recording % 5 + 1 == recording % 5 + 1, story)
            try #require(found.playCount <= marks.count { $0.recording == recording }, story)
            try #require(marks.contains { $0.recording == recording }, story)
        }
        for (id, recording) in recordings {
            let current = try await library.read { try $0.entry(id.rawValue) }
            if case .track(let track) = current {
                try #require(recordings[track.item.id] == recording, story)
            }
        }
    }

    private mutating func checkNothingIsLost() async throws {
        let entries = try await library.read { [library] in
            try library.lists($0).entries(of: Self.playlist, PageRequest(limit: 1000)).items
        }
        let stored = try await storedMarks()
        for (index, mark) in marks.enumerated() {
            let original = mark.isOnOriginal ? history.originals[mark.recording].flatMap { tracks[$0] } : nil
            guard let item = entries.first(where: { $0.id.rawValue == mark.name })?.item else {
                let isThere = history.hasRecognisableCopy(of: mark.lastHolder)
                try #require(original == nil && !isThere, "\(mark.name) is lost after\n\(story)")
                continue
            }
            let path = try #require(tracks.first { $0.value.item.id == item.id }).key
            marks[index].lastHolder = try #require(history.files[path])
            try #require(marks[index].lastHolder.recording == mark.recording, story)

            let found = try #require(stored[item.id.rawValue], story)
            if mark.hasStarAndRating {
                try #require(
                    found.starredAt != nil && found.rating != nil, "\(mark.name) after\n\(story)")
            }
            try #require(found.playCount == entries.count { $0.item.id == item.id }, story)
            if mark.isOnOriginal, mark.recording % 2 == 1 {
                try #require(item.title == "Edited \(mark.recording)", "\(mark.name) after\n\(story)")
            }
            if let original {
                try #require(
                    original.item.id == mark.id && item.id == mark.id, "\(mark.name) after\n\(story)")
            }
        }
    }

    private func storedMarks() async throws -> [String: ListenerMarks] {
        let ids = tracks.values.map(\.item.id.rawValue)
        return try await library.read { try $0.marks(of: ids) }
    }
}
