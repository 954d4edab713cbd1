/// The size of a drive, and how much of it this user can still write, in bytes.
public struct DriveSpace: Sendable {
    public let total: Int64
    public let free: Int64

    public init(total: Int64, free: Int64) {
        self.total = total
        self.free = free
    }

    /// What caches leave free: a tenth of the drive, between 64 MB and 1 GB, but never more than half of it.
    public var margin: Int64 {
        min(max(total / 10, 64 << 20), 1 << 30, total / 2)
    }

    public var isLow: Bool { free < margin / 2 }
}
