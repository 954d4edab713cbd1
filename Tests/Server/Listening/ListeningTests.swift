import EarshotAPI
import EarshotModel
import Foundation
import Library
import Listening
import TestSupport
import Testing

@Suite struct ListeningTests {
    let library: TestLibrary
    let items: [String: Item]

    init() async throws {
        library = try await TestLibrary()
        for album in ["A", "B", "C", "D"] {
            for number in 1...3 {
                let more = ["TRCK": "\(number)", "TCON": album < "C" ? "Jazz" : album]
                try library.add(
                    "\(album)/\(number).mp3", "\(album)\(number)", by: album < "D" ? "Ann" : "Bob", on: album,
                    more)
            }
        }
        try await library.scanner.scan()
        items = Dictionary(uniqueKeysWithValues: try await library.tracks().map { ($0.item.title, $0.item) })
    }

    func play(_ title: String, daysAgo days: Double) async throws {
        let time = Timestamp((Date().timeIntervalSince1970 - days * 86400) * 1000)
        try await library.apply([
            .init(id: .unique(), madeAt: time, change: .played(#require(items[title]).id))
        ])
    }

    @discardableResult
    func save(
        from device: String, revision: String, kept: (revision: String, count: Int)? = nil, entries: [String],
        age: Milliseconds = 0
    ) async throws -> Bool {
        let first = EntryID(rawValue: "A1")
        let update = QueueUpdate(
            device: DeviceID(rawValue: device),
            place: QueuePlace(revision: .init(rawValue: revision), start: first, current: first, position: 7),
            kept: kept.map { KeptEntries(revision: .init(rawValue: $0.revision), count: $0.count) },
            entries: entries.map {
                Slot(id: EntryID(rawValue: $0), item: items[$0]?.id ?? ItemID(rawValue: $0))
            },
            age: age)
        let listening = ListeningService(musicLibrary: library.musicLibrary, events: library.events)
        return try await listening.save(update, for: library.viewer).needsEntries
    }

    func savedQueue(history: Int? = nil) async throws -> [String] {
        try await library.read {
            try [$0.queue.savedQueue()?.device.rawValue ?? ""]
                + library.lists($0).savedQueueEntries(history: history, PageRequest()).items.map(\.item.title)
        }
    }

    @Test func homeAndHistoryFollowEachListenersOwnPlays() async throws {
        for (title, days) in [("C1", 90.0), ("B3", 4), ("B3", 3), ("B3", 2), ("A1", 1.5), ("A2", 1)] {
            try await play(title, daysAgo: days)
        }
        let (home, history) = try await library.read {
            try (HomeReader($0).home(), library.lists($0).history(PageRequest(limit: 3)))
        }
        #expect(home.unfinished.map(\.title) == ["A3"])
        #expect(
            home.recentlyPlayed.map(\.title) == ["A", "B", "C"]
                && home.mostPlayed.map(\.title) == ["B", "A", "C"])
        #expect(home.forgotten.map(\.title) == ["C", "D"] && home.recentlyAdded.count == 4)
        #expect(home.artistMixes.map(\.name) == ["Ann"] && home.genreMixes.map(\.name) == ["Jazz"])
        #expect(
            history.total == 6
                && history.items.map { "\($0.item.title) \($0.playCount)" } == ["A2 1", "A1 1", "B3 3"])

        let guest = try await library.addUser("guest")
        let theirs = try await library.musicLibrary.read(for: guest) {
            try (HomeReader($0).home(), library.lists($0).history(PageRequest()))
        }
        #expect(theirs.0.recentlyPlayed.isEmpty && theirs.0.unfinished.isEmpty && theirs.1.total == 0)
    }

    @Test func aMixHoldsItsSubjectsTracks() async throws {
        let artist = try #require(items["A1"]?.artistID)
        let (ann, jazz) = try await library.read {
            try (HomeReader($0).mix(.artist, of: artist.rawValue), HomeReader($0).mix(.genre, of: "jazz"))
        }
        #expect(Set(ann.items.compactMap(\.album)) == ["A", "B", "C"] && ann.items.count == 9)
        #expect(jazz.items.map(\.title).sorted() == ["A1", "A2", "A3", "B1", "B2", "B3"])
        await expectRefusal(.notFound) {
            try await library.read { try HomeReader($0).mix(.genre, of: "Polka") }
        }
    }

    @Test func theDeviceThatWasUsedLastHasTheQueue() async throws {
        #expect(try await save(from: "phone", revision: "1", kept: ("0", 1), entries: []))
        try await save(from: "phone", revision: "0", entries: ["B1", "deleted", "B2"], age: 60_000)
        #expect(try await !save(from: "phone", revision: "1", kept: ("0", 2), entries: ["A1"], age: 30_000))
        try await save(from: "tablet", revision: "2", entries: ["C1"], age: 40_000)
        try await save(from: "phone", revision: "of a forgotten tab", entries: ["C1"], age: 3_600_000)
        #expect(try await savedQueue() == ["phone", "B1", "A1"])
        #expect(try await savedQueue(history: 0) == ["phone", "A1"])
        try await save(from: "tablet", revision: "2", entries: ["C1"])
        #expect(try await savedQueue() == ["tablet", "C1"])
        await expectRefusal(.badRequest) { try await save(from: "", revision: "3", entries: []) }
    }
}
