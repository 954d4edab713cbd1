import SystemSupport
import TestSupport
import Testing

@Suite struct CacheSpaceTests {
    private let scratch: Scratch
    private let folders: [FilePath]
    /// How many bytes the caches may have between them before the drive counts as short of space.
    private let room = Shared<Int64>(100)
    private let space: CacheSpace

    init() throws {
        scratch = try Scratch()
        let folders = [scratch.path / "audio", scratch.path / "covers"]
        self.folders = folders
        // The real drive is shared with other tests, so the wish for space follows what the caches hold.
        space = CacheSpace(folders: folders) { [room] drive in
            let used = try Self.files(in: folders).reduce(0) { try $0 + $1.status().stamp.size }
            return drive.free + used - room.value
        }
    }

    private static func files(in folders: [FilePath]) throws -> [FilePath] {
        try folders.filter(\.exists).flatMap { folder in try folder.entries().map { folder / $0.name } }
    }

    private func names() throws -> [FilePath] {
        try Self.files(in: folders).map(\.name).sorted()
    }

    private func plant(_ names: FilePath...) async throws {
        for (day, name) in zip(1..., names) {
            let path = try scratch.write([UInt8](repeating: 0, count: 30), to: name)
            try await run("touch", ["-d", "2020-01-0\(day)", path])
        }
    }

    @Test func aNewFileInOneCacheTakesTheRoomOfOldOnesInAnother() async throws {
        try await plant("covers/a", "covers/b", "audio/c", "uploads/d")
        let cache = FileCache(folder: folders[0], byteLimit: 1000, space: space)
        _ = try await cache.file(named: "fits") { try $0.write([1]) }
        #expect(try names() == ["a", "b", "c", "fits"])
        let file = try await cache.file(named: "new") { try $0.write([UInt8](repeating: 0, count: 30)) }
        #expect(try file.path.exists && !names().contains("a"))
        #expect((scratch.path / "uploads/d").exists)
    }

    @Test func aFileThatIsInUseStays() async throws {
        try await plant("audio/playing", "audio/idle", "audio/writing.part")
        let cache = FileCache(folder: folders[0], byteLimit: 1000, space: space)
        let playing = try await cache.file(named: "playing") { _ in }
        room.update { $0 = 0 }
        #expect(try !space.makeRoom(at: scratch.path))
        try space.removeDrafts()
        #expect(try names() == [playing.path.name])
    }

    @Test func withNoRoomFilesAreMadeInMemoryWhereProgramsCanWriteAndReadThem() async throws {
        room.update { $0 = -1 }
        let cache = FileCache(folder: folders[0], byteLimit: 1000, space: space)
        let made = Shared(0)
        let source = try scratch.write([1, 2, 3], to: "source")
        func file(_ name: String) async throws -> OpenFile {
            try await cache.file(named: name) { draft in
                made.update { $0 += 1 }
                try await run("dd", ["if=\(source)", "of=\(draft)"])
            }
        }
        #expect(try await file("a").read(upTo: 9, at: 0) == [1, 2, 3])
        let again = try await file("a")
        #expect(try again.stamp.size == 3 && made.value == 1 && names().isEmpty)

        room.update { $0 = 100 }
        #expect(try await file("b").path == folders[0] / "b")
        #expect(try await run("cat", [again.path]) == [1, 2, 3])
        #expect(again.stamp.size == 3)
    }

    @Test func aFileThatWouldNotFitInMemoryFailsAsOnAFullDisk() async throws {
        room.update { $0 = -1 }
        let error = await #expect(throws: FileError.self) {
            try await FileCache(folder: folders[0], byteLimit: 1000, space: space).file(named: "huge") {
                draft in
                try draft.write([1], at: 1 << 30)
                try await Task.sleep(for: .seconds(60))
            }
        }
        #expect(error?.code == .diskFull)
    }

    @Test func theMarginSuitsTheDrive() {
        let margins = [16, 256, 5000, 1_000_000].map { DriveSpace(total: $0 << 20, free: 0).margin >> 20 }
        #expect(margins == [8, 64, 500, 1024])
    }
}
