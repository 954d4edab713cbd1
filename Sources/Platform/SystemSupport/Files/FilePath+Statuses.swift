import Foundation
import Synchronization

extension [FilePath] {
    /// An answer that takes longer than this has come over a network, or from a disk that had to seek.
    private static let slow = Duration.milliseconds(1)
    private static let threadLimit = 16

    /// The status of each, in order. Once the drive has proved slow, the rest are asked for at once. Blocks.
    public func statuses() -> [Result<FileStatus, SystemError>] {
        var results: [Result<FileStatus, SystemError>] = []
        for path in self {
            let time = ContinuousClock().measure { results.append(path.outcomeOfStatus) }
            if time > Self.slow { return results + Self.statusesAtOnce(Array(dropFirst(results.count))) }
        }
        return results
    }

    /// Threads of its own, because Dispatch has only as many as there are cores.
    private static func statusesAtOnce(_ paths: [FilePath]) -> [Result<FileStatus, SystemError>] {
        let results = Mutex([Result<FileStatus, SystemError>?](repeating: nil, count: paths.count))
        let done = DispatchSemaphore(value: 0)
        let threads = Swift.min(paths.count, threadLimit)
        for first in 0..<threads {
            Thread.detachNewThread {
                for index in stride(from: first, to: paths.count, by: threads) {
                    let result = paths[index].outcomeOfStatus
                    results.withLock { $0[index] = result }
                }
                done.signal()
            }
        }
        for _ in 0..<threads { done.wait() }
        return results.withLock { $0.compactMap(\.self) }
    }
}

extension FilePath {
    fileprivate var outcomeOfStatus: Result<FileStatus, SystemError> {
        Result { () throws(FileError) in try status() }.mapError(\.code)
    }
}
