import EarshotAPI
import EarshotModel
import Library
import Listening
import TestSupport
import Testing

@Suite struct QueueTakeoverTests {
    let library: TestLibrary

    init() async throws {
        library = try await TestLibrary()
    }

    func update(
        from device: String, playingFor: Milliseconds?, taking other: String? = nil, ago: Milliseconds = 0
    ) -> QueueUpdate {
        let entry = EntryID(rawValue: "entry")
        let place = QueuePlace(revision: .init(rawValue: device), start: entry, current: entry, position: 0)
        var update = QueueUpdate(
            device: DeviceID(rawValue: device), place: place, kept: nil,
            entries: [Slot(id: entry, item: ItemID(rawValue: "song"))], age: 0)
        update.playingFor = playingFor
        update.takeover = other.map { Takeover(device: DeviceID(rawValue: $0), age: ago) }
        return update
    }

    @discardableResult
    func isTakenOver(_ update: QueueUpdate) async throws -> Bool {
        let listening = ListeningService(musicLibrary: library.musicLibrary, events: library.events)
        return try await listening.save(update, for: library.viewer).isTakenOver == true
    }

    func savedDevice() async throws -> String? {
        try await library.read { try $0.queue.savedQueue()?.device.rawValue }
    }

    @Test func onlyPlaybackThatBeganBeforeTheTakeoverIsToldToPause() async throws {
        let hour: Milliseconds = 3_600_000
        try await isTakenOver(update(from: "laptop", playingFor: hour, taking: "phone", ago: hour))
        #expect(try await isTakenOver(update(from: "phone", playingFor: 2 * hour)))
        #expect(try await savedDevice() == "laptop")

        #expect(try await !isTakenOver(update(from: "tablet", playingFor: 2 * hour)))
        #expect(try await !isTakenOver(update(from: "phone", playingFor: nil)))
        #expect(try await !isTakenOver(update(from: "phone", playingFor: 0)))
        #expect(try await savedDevice() == "phone")
    }

    @Test func aTakeoverPausesNoOtherListener() async throws {
        try await isTakenOver(update(from: "laptop", playingFor: 0, taking: "phone"))
        let guest = try await library.addUser("guest")
        let listening = ListeningService(musicLibrary: library.musicLibrary, events: library.events)
        let receipt = try await listening.save(update(from: "phone", playingFor: 3_600_000), for: guest)
        #expect(receipt.isTakenOver == nil)
    }

    @Test func theLatestTwentyTakeoversAreRemembered() async throws {
        for number in 0...20 {
            let ago = Milliseconds(number) * 3_600_000
            try await isTakenOver(update(from: "laptop", playingFor: 0, taking: "phone\(number)", ago: ago))
        }
        #expect(try await isTakenOver(update(from: "phone19", playingFor: .max)))
        #expect(try await !isTakenOver(update(from: "phone20", playingFor: .max)))
    }

    @Test func negativeTimesAndUnusableDevicesAreRefused() async throws {
        for wrong in [
            update(from: "a", playingFor: -1), update(from: "a", playingFor: 0, taking: "b", ago: -1),
            update(from: "a", playingFor: 0, taking: ""),
        ] {
            await expectRefusal(.badRequest) { try await isTakenOver(wrong) }
        }
    }
}
