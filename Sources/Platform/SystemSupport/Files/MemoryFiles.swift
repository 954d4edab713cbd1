import Synchronization

/// Holds the latest files of a cache while its drive has no room for them.
final class MemoryFiles: Sendable {
    private static let byteLimit: Int64 = 32 << 20
    private static let countLimit = 200
    private static let fileByteLimit: Int64 = 256 << 20
    private static let checkInterval = Duration.milliseconds(100)

    /// The least recently used first.
    private let files = Mutex<[(key: FilePath, file: OpenFile)]>([])

    subscript(key: FilePath) -> OpenFile? {
        files.withLock { files in
            guard let place = files.firstIndex(where: { $0.key == key }) else { return nil }
            files.append(files.remove(at: place))
            return files.last?.file
        }
    }

    func removeAll() {
        files.withLock { $0 = [] }
    }

    /// A file that grows too large fails as it would have on the full drive.
    func add(_ key: FilePath, using make: @escaping FileCache.Maker) async throws -> OpenFile {
        let draft = try OpenFile(inMemoryFor: key)
        try await withThrowingTaskGroup { group in
            group.addTask { try await make(draft.path) }
            group.addTask {
                while try draft.path.status().stamp.size <= Self.fileByteLimit {
                    try await Task.sleep(for: Self.checkInterval)
                }
                throw FileError("write", key, code: .diskFull)
            }
            defer { group.cancelAll() }
            try await group.next()
        }
        let file = try OpenFile(reopeningInMemory: draft)
        files.withLock { files in
            while files.count >= Self.countLimit || Self.size(of: files.map(\.file)) > Self.byteLimit {
                files.removeFirst()
            }
            files.append((key, file))
        }
        return file
    }

    private static func size(of files: [OpenFile]) -> Int64 {
        files.reduce(0) { $0 + $1.stamp.size }
    }
}
