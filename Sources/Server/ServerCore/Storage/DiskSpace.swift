import SystemSupport

/// Keeps room on the data folder's drive for what listeners save. Every call blocks.
public struct DiskSpace: Sendable {
    /// The folders in `cache/` whose files can be removed at any time. The others hold work in progress.
    private static let caches: [FilePath] = [
        "audio", "relay", "covers", "pictures", "speech", "command-speech",
    ]
    private static let reserveLimit: Int64 = 4 << 20
    /// Enough for a start, or for a few sign-ins.
    private static let reserveStep: Int64 = 256 << 10

    let cacheSpace: CacheSpace
    private let data: FilePath

    public init(of data: FilePath) {
        self.data = data
        cacheSpace = CacheSpace(folders: Self.caches.map { data / "cache" / $0 }) { drive in
            try drive.margin + Backup.spaceNeeded(for: data)
        }
    }

    /// A file that only takes up space, to give it back when something else has filled the drive.
    private var reserve: FilePath { data / "earshot.reserve" }

    /// Shrinks the caches if need be, and returns whether the drive has all the room that it should.
    @discardableResult
    public func makeRoom() throws -> Bool {
        try cacheSpace.makeRoom(at: data)
    }

    /// Call it only when there is room.
    func fillReserve() throws {
        let size = min(Self.reserveLimit, try data.driveSpace().total / 16)
        if try !reserve.isPresent() || reserve.status().stamp.size != size { try reserve.allocate(size) }
    }

    /// For a write that listening depends on. The reserve goes in steps, so that other writes cannot use it all up.
    public func makeRoomUrgently() throws {
        try makeRoom()
        guard try data.freeSpace() < Self.reserveStep, try reserve.isPresent() else { return }
        try reserve.allocate(max(reserve.status().stamp.size - Self.reserveStep, 0))
    }
}
