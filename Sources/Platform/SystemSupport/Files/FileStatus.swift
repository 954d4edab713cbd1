import Glibc

/// What `stat` says about a file or a folder.
public struct FileStatus: Sendable {
    public enum Kind: Sendable { case file, folder, other }

    /// The same for every path that leads to one file.
    public struct Identity: Hashable, Sendable {
        let device: UInt64
        let inode: UInt64
    }

    public let kind: Kind
    public let identity: Identity
    public let stamp: FileStamp
    /// When it was last written, renamed or given other permissions, in nanoseconds since 1970. A program
    /// can set a file's time of modification back, but not this.
    public let changed: Int64

    init(_ status: stat) {
        switch status.st_mode & S_IFMT {
        case S_IFREG: kind = .file
        case S_IFDIR: kind = .folder
        default: kind = .other
        }
        identity = Identity(device: UInt64(status.st_dev), inode: UInt64(status.st_ino))
        stamp = FileStamp(size: Int64(status.st_size), modified: Self.nanoseconds(status.st_mtim))
        changed = Self.nanoseconds(status.st_ctim)
    }

    private static func nanoseconds(_ time: timespec) -> Int64 {
        Int64(time.tv_sec) &* 1_000_000_000 &+ Int64(time.tv_nsec)
    }
}

/// A name in a folder, and what the folder itself says that it is.
public struct FolderEntry: Sendable {
    /// Some file systems say `unknown` for everything.
    public enum Kind: Sendable { case file, folder, link, unknown }

    public let name: FilePath
    public let kind: Kind

    init(name: FilePath, type: UInt8) {
        self.name = name
        switch Int(type) {
        case DT_REG: kind = .file
        case DT_DIR: kind = .folder
        case DT_LNK: kind = .link
        default: kind = .unknown
        }
    }
}

/// Changes whenever a file's content does.
public struct FileStamp: Hashable, Sendable {
    public let size: Int64
    /// Nanoseconds since 1970.
    public let modified: Int64

    public init(size: Int64, modified: Int64) {
        self.size = size
        self.modified = modified
    }
}
