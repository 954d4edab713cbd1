import Glibc

/// A folder for the files of one piece of work, which goes with all that is in it when this object does.
public final class WorkingFolder: Sendable {
    public let path: FilePath

    /// Blocks.
    public init(in parent: FilePath) throws(FileError) {
        path = parent / "\(getpid())-\(UInt64.random(in: 0 ... .max))"
        try path.createFolder()
    }

    deinit {
        // Whatever cannot go now goes with `removeAbandoned`.
        try? path.removeAll()
    }

    /// Removes those that a process left behind when it was killed. Call it before making any. Blocks.
    public static func removeAbandoned(in parent: FilePath) throws(FileError) {
        guard try parent.isPresent() else { return }
        for entry in try parent.entries() {
            guard let owner = pid_t(entry.name.description.prefix { $0 != "-" }) else { continue }
            let isInUse = owner != getpid() && (kill(owner, 0) == 0 || errno == EPERM)
            if !isInUse { try (parent / entry.name).removeAll() }
        }
    }
}
