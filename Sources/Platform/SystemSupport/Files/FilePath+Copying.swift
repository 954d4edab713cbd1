import Glibc

// For backups and exports. Every call blocks.
extension FilePath {
    private static let copyStep = 1 << 20

    /// Creates or replaces the file, which is never seen half written.
    public func replace(with bytes: [UInt8]) throws(FileError) {
        let draft = parent / FilePath("\(name).new")
        try draft.remove()
        try draft.write(bytes)
        try draft.move(to: self)
    }

    /// The copy is on the disk when this returns.
    public func copy(to destination: FilePath) throws(FileError) {
        let file = try OpenFile(self)
        let draft = destination.parent / FilePath("\(destination.name).part")
        try draft.write([])
        for offset in stride(from: 0, to: file.stamp.size, by: Self.copyStep) {
            try draft.write(file.read(upTo: Self.copyStep, at: offset), at: offset)
        }
        guard try draft.status().stamp.size == file.stamp.size else {
            throw FileError("copy", self, code: .cutShort)
        }
        try draft.move(to: destination)
    }

    /// Waits until the names in this folder are on the disk.
    public func syncFolder() throws(FileError) {
        let descriptor = try attempt("open") { open($0, O_RDONLY | O_DIRECTORY | O_CLOEXEC) }
        defer { close(descriptor) }
        // Some network drives cannot sync a folder.
        try attempt("write", ignoring: EINVAL) { _ in fsync(descriptor) }
    }

    /// Creates the file if need be, and makes it take up just this much of its drive.
    public func allocate(_ size: Int64) throws(FileError) {
        let descriptor = try attempt("write") { open($0, O_WRONLY | O_CREAT | O_CLOEXEC, 0o600) }
        defer { close(descriptor) }
        let isGrowing = try status().stamp.size < size
        guard isGrowing else {
            try attempt("write") { _ in ftruncate(descriptor, off_t(size)) }
            return
        }
        let code = posix_fallocate(descriptor, 0, off_t(size))
        guard code == 0 else { throw FileError("write", self, code: SystemError(code)) }
    }

    /// Gives `destination` every file in and below this that it lacks, as a hard link where the drive allows one. So
    /// it is only for files that are never changed in place. One that goes away meanwhile is left out.
    public func mirror(to destination: FilePath) throws(FileError) {
        do {
            guard try status().kind == .folder else {
                let isLinked = withCString { old in destination.withCString { link(old, $0) } } == 0
                return isLinked || destination.exists ? () : try copy(to: destination)
            }
            try destination.createFolder()
            for entry in try entries() { try (self / entry.name).mirror(to: destination / entry.name) }
        } catch  where error.code == .notFound && !exists {}
    }

    /// Throws why this user could not make a file in this folder, or change this file.
    public func checkWritable() throws(FileError) {
        try attempt("write") { access($0, W_OK) }
    }

    /// The bytes that this user can still write to its drive.
    public func freeSpace() throws(FileError) -> Int64 {
        try driveSpace().free
    }

    /// Of the drive that it is on, or would be on if it were created.
    public func driveSpace() throws(FileError) -> DriveSpace {
        var facts = statvfs()
        do {
            try attempt("read") { statvfs($0, &facts) }
        } catch  where error.code == .notFound && self != "." {
            return try (parent.isEmpty ? "." : parent).driveSpace()
        }
        return DriveSpace(
            total: Int64(clamping: UInt64(facts.f_blocks) * UInt64(facts.f_frsize)),
            free: Int64(clamping: UInt64(facts.f_bavail) * UInt64(facts.f_frsize)))
    }

    /// The name of the user who owns it, unless that is the one who runs this.
    public func otherOwner() throws(FileError) -> String? {
        var status = stat()
        try attempt("read") { stat($0, &status) }
        guard status.st_uid != geteuid() else { return nil }
        return getpwuid(status.st_uid).map { String(cString: $0.pointee.pw_name) } ?? "#\(status.st_uid)"
    }
}
