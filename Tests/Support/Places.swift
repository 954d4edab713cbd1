import Foundation
import SystemSupport

/// A folder that is removed with this object.
public final class Scratch: Sendable {
    public let path = FilePath(NSTemporaryDirectory()) / "earshot-test-\(UUID().uuidString)"

    public init() throws {
        try path.createFolder()
    }

    deinit {
        // Foundation cannot remove names that are not UTF-8.
        _ = try? Command("rm", ["-rf", path]).run(by: Deadline(after: .seconds(60)), outputLimit: 0)
    }

    @discardableResult
    public func write(_ bytes: some Sequence<UInt8>, to name: FilePath) throws -> FilePath {
        try (path / name).parent.createFolder()
        try (path / name).write(Array(bytes))
        return path / name
    }
}

/// Where tests find what they need.
public enum Places {
    public static let project = FilePath(#filePath).parent.parent.parent

    /// Public sample files. Tests that need them are skipped when this is not set.
    public static let fixtures = ProcessInfo.processInfo.environment["EARSHOT_FIXTURES"].map { FilePath($0) }

    /// Starts the real tag reader, which is built beside the tests.
    public static var tagWorker: Command {
        get throws { Command(try CurrentProcess.executable.resolved().parent / "earshot", ["read-tags"]) }
    }

    /// The same for the reader of web pages.
    public static var pageWorker: Command {
        get throws { Command(try tagWorker.program, ["read-page"]) }
    }

    /// The program that `CodecPlugin` runs.
    public static var codecGenerator: FilePath {
        get throws { try tagWorker.program.parent / "earshot-codecs" }
    }

    /// One of the articles that the studio's tests make episodes of.
    public static func article(_ name: FilePath) throws -> String {
        String(decoding: try (project / "Tests/Articles" / name).contents(limit: 1 << 20), as: UTF8.self)
    }
}

/// Runs a program to its end, and returns what it printed.
@discardableResult
public func run(_ program: FilePath, _ arguments: [FilePath]) async throws -> [UInt8] {
    try await blocking {
        try Command(program, arguments).run(by: Deadline(after: .seconds(120)), outputLimit: 1 << 28)
    }
}
