import SystemSupport
import TestSupport
import Testing

@Suite struct FilesTests {
    let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    @Test func aPathHasItsParts() {
        let path: FilePath = "/music/v1.0/01. Song.FLAC"
        #expect(path.parent == "/music/v1.0" && path.stem == "01. Song" && path.fileExtension == "flac")
        #expect(FilePath("v1.0/song").fileExtension.isEmpty && FilePath("/a").parent == "/")
        #expect(path.isInside("/music") && path.isInside("/") && !path.isInside("/mus"))
    }

    @Test func aLockHasOneHolder() throws {
        var first = try FileLock(scratch.path / "lock")
        #expect(try first != nil && FileLock(scratch.path / "lock") == nil)
        first = nil
    }

    @Test func aCachedFileIsMadeOnceAndAgainAfterTheFolderIsDeleted() async throws {
        let cache = FileCache(folder: scratch.path / "cache", byteLimit: 100)
        let made = Shared(0)
        func read() async throws -> [UInt8] {
            try await cache.file(named: "a") { draft in
                made.update { $0 += 1 }
                try draft.write([1, 2, 3])
            }.read(upTo: 10, at: 0)
        }
        #expect(try await [read(), read()] == [[1, 2, 3], [1, 2, 3]] && made.value == 1)
        try await run("rm", ["-r", scratch.path / "cache"])
        #expect(try await read() == [1, 2, 3] && made.value == 2)
    }

    @Test func aFullCacheDropsTheLeastRecentlyUsedAndLeftoverDrafts() async throws {
        for (name, day) in [("used", 1), ("old", 2), ("newer", 3), ("crashed.part", 4)] {
            let path = try scratch.write([UInt8](repeating: 0, count: 30), to: FilePath(name))
            try await run("touch", ["-d", "2020-01-0\(day)", path])
        }
        let cache = FileCache(folder: scratch.path, byteLimit: 100)
        for name in ["used", "fresh"] {
            _ = try await cache.file(named: name) { try $0.write([UInt8](repeating: 0, count: 30)) }
        }
        #expect(try scratch.path.entries().map(\.name) == ["fresh", "newer", "used"])
    }

    @Test func aFailureLeavesNothingInTheCache() async throws {
        await #expect(throws: SystemError.tooLarge) {
            try await FileCache(folder: scratch.path, byteLimit: 100).file(named: "a") { draft in
                try draft.write([1])
                throw SystemError.tooLarge
            }
        }
        #expect(try scratch.path.entries().isEmpty)
    }
}
