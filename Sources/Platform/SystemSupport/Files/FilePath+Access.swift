import Glibc

// Every call here blocks: make it from a `ThreadPool`, or before the server starts.
extension FilePath {
    /// Follows symbolic links.
    public func status() throws(FileError) -> FileStatus {
        var status = stat()
        try attempt("read") { stat($0, &status) }
        return FileStatus(status)
    }

    /// Whether anything can be found here.
    public var exists: Bool {
        withCString { access($0, F_OK) } == 0
    }

    /// Like `exists`, but it throws if this user is not let in to look.
    public func isPresent() throws(FileError) -> Bool {
        do {
            _ = try status()
            return true
        } catch  where error.code == .notFound || error.code == .notAFolder {
            return false
        }
    }

    /// The absolute path, without symbolic links.
    public func resolved() throws(FileError) -> FilePath {
        guard let resolved = withCString({ realpath($0, nil) }) else { throw FileError("find", self) }
        defer { free(resolved) }
        return FilePath(cString: resolved)
    }

    /// What is in this folder, by name.
    public func entries() throws(FileError) -> [FolderEntry] {
        guard let folder = withCString({ opendir($0) }) else { throw FileError("open", self) }
        defer { closedir(folder) }

        var entries: [FolderEntry] = []
        while true {
            errno = 0
            guard let entry = readdir(folder) else { break }
            // An entry is only as long as its name, so the name must be read in place.
            guard let field = entry.pointer(to: \.d_name) else { continue }
            let name = FilePath(cString: UnsafeRawPointer(field).assumingMemoryBound(to: CChar.self))
            if name != ".", name != ".." {
                entries.append(FolderEntry(name: name, type: entry.pointee.d_type))
            }
        }
        guard errno == 0 else { throw FileError("list", self) }
        return entries.sorted { $0.name < $1.name }
    }

    /// Makes this folder and any above it, for the current user alone.
    public func createFolder() throws(FileError) {
        do {
            try attempt("create") { mkdir($0, 0o700) }
        } catch  where error.code == .notFound && !parent.isEmpty {
            try parent.createFolder()
            try attempt("create", ignoring: EEXIST) { mkdir($0, 0o700) }
        } catch  where error.code.number == EEXIST {
            guard try status().kind == .folder else { throw FileError("create", self, code: .notAFolder) }
        }
    }

    /// The whole file, unless it is larger than `limit` bytes.
    public func contents(limit: Int) throws(FileError) -> [UInt8] {
        let file = try OpenFile(self)
        guard file.stamp.size <= limit else { throw FileError("read", self, code: .tooLarge) }
        return try file.read(upTo: Int(file.stamp.size), at: 0)
    }

    /// Creates or overwrites the file. To replace one safely, write beside it and `move` that over it.
    public func write(_ bytes: [UInt8]) throws(FileError) {
        try write(bytes, at: 0, flags: O_TRUNC)
    }

    /// Creates the file or writes into it, leaving the rest as it is.
    public func write(_ bytes: [UInt8], at offset: Int64) throws(FileError) {
        try write(bytes, at: offset, flags: 0)
    }

    private func write(_ bytes: [UInt8], at offset: Int64, flags: Int32) throws(FileError) {
        let descriptor = try attempt("write") { open($0, O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0o600) }
        defer { close(descriptor) }
        guard offset == 0 || lseek(descriptor, off_t(offset), SEEK_SET) >= 0 else {
            throw FileError("write", self)
        }

        var rest = bytes[...]
        while !rest.isEmpty {
            let count = rest.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
            guard count >= 0 || errno == EINTR else { throw FileError("write", self) }
            rest = rest.dropFirst(max(count, 0))
        }
    }

    /// Syncs the file, then renames it, so that `destination` is never seen half written.
    public func move(to destination: FilePath) throws(FileError) {
        let descriptor = try attempt("open") { open($0, O_RDONLY | O_CLOEXEC) }
        defer { close(descriptor) }
        guard fsync(descriptor) == 0 else { throw FileError("write", self) }
        try attempt("rename") { source in destination.withCString { rename(source, $0) } }
    }

    /// Removes the file, if it is there.
    public func remove() throws(FileError) {
        try attempt("remove", ignoring: ENOENT) { unlink($0) }
    }

    /// Removes the file, or the folder with all that is in it, if it is there. It follows no link.
    public func removeAll() throws(FileError) {
        do {
            try remove()
        } catch  where error.code.number == EISDIR {
            for entry in try entries() { try (self / entry.name).removeAll() }
            try attempt("remove") { rmdir($0) }
        }
    }

    /// Sets the file's time of change to now.
    public func touch() throws(FileError) {
        try attempt("update") { utimes($0, nil) }
    }

    @discardableResult
    func attempt(
        _ action: String, ignoring harmless: Int32? = nil, _ call: (UnsafePointer<CChar>) -> Int32
    ) throws(FileError) -> Int32 {
        let (result, code) = withCString { (call($0), SystemError.last) }
        guard result >= 0 || code.number == harmless else { throw FileError(action, self, code: code) }
        return result
    }
}
