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
        let (file, draft) = (try OpenFile(self), destination.parent / FilePath("\(destination.name).part"))
        try draft.write([])
        for offset in stride(from: 0, to: file.stamp.size, by: Self.copyStep) {
            try draft.write(file.read(upTo: Self.copyStep, at: offset), at: offset)
        }
        try draft.move(to: destination)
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
        var facts = statvfs()
        try attempt("read") { statvfs($0, &facts) }
        return Int64(clamping: UInt64(facts.f_bavail) * UInt64(facts.f_frsize))
    }

    /// The name of the user who owns it, unless that is the one who runs this.
    public func otherOwner() throws(FileError) -> String? {
        var status = stat()
        try attempt("read") { stat($0, &status) }
        guard status.st_uid != geteuid() else { return nil }
        return getpwuid(status.st_uid).map { String(cString: $0.pointee.pw_name) } ?? "#\(status.st_uid)"
    }
}
