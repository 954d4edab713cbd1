import EarshotAPI
import Foundation
import Library
import SystemSupport
import TestSupport
import Testing

/// The library follows the folders with nobody asking.
@Suite struct FreshnessTests {
    let library: TestLibrary

    init() async throws {
        library = try await TestLibrary()
    }

    /// Runs `body` while scans follow the schedule. With `isWatching` off, they are blind as on a network mount.
    func following(isWatching: Bool = true, _ body: () async throws -> Void) async throws {
        var timing = ScanSchedule.Timing()
        timing.tick = .milliseconds(20)
        timing.retry = .milliseconds(50)
        if !isWatching {
            timing.unwatched = .milliseconds(50)
            timing.restPerScan = 0
        }
        let schedule = ScanSchedule(
            scanner: library.scanner, folders: library.folders, isWatching: isWatching, timing: timing)
        _ = try await schedule.scan()
        let task = Task {
            try await schedule.run {
                await #expect(throws: Never.self) { try await Task { try await schedule.scan() }.value }
            }
        }
        try await body()
        task.cancel()
        await #expect(throws: CancellationError.self) { try await task.value }
    }

    func expectTitles(_ titles: [String], sourceLocation: SourceLocation = #_sourceLocation) async throws {
        try await eventually(sourceLocation: sourceLocation) {
            try await library.read { try $0.tracks(.allTracks) }.map(\.item.title) == titles
        }
    }

    @Test(arguments: [true, false])
    func newRetaggedAndRemovedMusicIsNoticed(isWatching: Bool) async throws {
        try await following(isWatching: isWatching) {
            try library.add("new/deep/1.mp3", "One", by: "Ann", on: "First")
            try await expectTitles(["One"])
            try library.add("new/deep/1.mp3", "Uno", by: "Ann", on: "First")
            try await expectTitles(["Uno"])
            try await library.move("new", to: "../away")
            try await expectTitles([])
        }
    }

    @Test func aFileThatIsStillBeingCopiedIsPickedUpWhenItIsWhole() async throws {
        let bytes = Samples.mp3(["TIT2": "Slow"], frames: 383)
        try await following {
            let path = library.music / "slow.mp3"
            let copy = FileHandle(
                fileDescriptor: open(path.description, O_WRONLY | O_CREAT | O_CLOEXEC, 0o644))
            try copy.write(contentsOf: bytes.prefix(50_000))
            try await eventually { try await library.skipped().map(\.reason) == [.stillCopying] }
            #expect(try await library.tracks().isEmpty)

            try copy.write(contentsOf: bytes.dropFirst(50_000))
            try copy.close()
            try await expectTitles(["Slow"])
            #expect(try await library.tracks()[0].file.size == Int64(bytes.count))
            #expect(try await library.skipped().isEmpty)
        }
    }
}
