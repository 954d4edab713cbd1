import Foundation

/// Files that only their user can read, each of which is replaced whole or not at all. Every call blocks.
struct PrivateFolder: Sendable {
    let url: URL

    init(_ url: URL) {
        self.url = url
    }

    /// A name for whatever a server calls something, which may be any text.
    static func name(for parts: String...) -> String {
        String(SHA256.hex(of: Array(parts.joined(separator: "\0").utf8)).prefix(32))
    }

    subscript(name: String) -> PrivateFolder { PrivateFolder(file(name)) }

    func file(_ name: String) -> URL { url.appendingPathComponent(name, isDirectory: false) }

    var names: [String] { (try? FileManager.default.contentsOfDirectory(atPath: url.path)) ?? [] }

    /// `nil` if there is no such file.
    func read<Value>(_ name: String, as decode: (Data) throws -> Value) throws(StorageError) -> Value? {
        guard FileManager.default.fileExists(atPath: file(name).path) else { return nil }
        do {
            return try decode(Data(contentsOf: file(name)))
        } catch {
            throw .unreadable(
                file(name), reason: (error as? JSONError)?.description ?? error.localizedDescription)
        }
    }

    func read<Value: Storable>(_ name: String) throws(StorageError) -> Value? {
        try read(name) { try Value.storedForm.read(ArraySlice($0)) }
    }

    func write(_ bytes: Data, to name: String) throws(StorageError) {
        let draft = file(name + ".part").path
        let descriptor = try open(name + ".part", O_WRONLY | O_TRUNC)
        defer { close(descriptor) }
        var rest = bytes[...]
        while !rest.isEmpty {
            let count = rest.withUnsafeBytes { Foundation.write(descriptor, $0.baseAddress, $0.count) }
            guard count >= 0 || errno == EINTR else { break }
            rest = rest.dropFirst(max(count, 0))
        }
        guard rest.isEmpty, fsync(descriptor) == 0, rename(draft, file(name).path) == 0 else {
            defer { unlink(draft) }
            throw failure(at: file(name))
        }
    }

    func write<Value: Storable>(_ value: Value, to name: String) throws(StorageError) {
        try write(Data(Value.storedForm.write(value)), to: name)
    }

    /// A file, or a folder with all that is in it. One that is not there counts as removed.
    func remove(_ name: String) throws(StorageError) {
        do {
            try FileManager.default.removeItem(at: file(name))
        } catch {
            let code = failure(at: file(name))
            if FileManager.default.fileExists(atPath: file(name).path) { throw code }
        }
    }

    /// Keeps other processes out until the handle is closed, or this one ends in any way.
    func lock() throws(StorageError) -> FileHandle {
        let handle = FileHandle(fileDescriptor: try open("lock", O_RDWR), closeOnDealloc: true)
        guard flock(handle.fileDescriptor, LOCK_EX | LOCK_NB) == 0 else { throw .inUse(url) }
        return handle
    }

    private func open(_ name: String, _ flags: Int32) throws(StorageError) -> Int32 {
        try make(url)
        let descriptor = Foundation.open(file(name).path, flags | O_CREAT | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw failure(at: file(name)) }
        return descriptor
    }

    private func make(_ folder: URL) throws(StorageError) {
        guard !FileManager.default.fileExists(atPath: folder.path) else { return }
        try make(folder.deletingLastPathComponent())
        guard mkdir(folder.path, 0o700) == 0 || errno == EEXIST else { throw failure(at: folder) }
    }

    private func failure(at file: URL) -> StorageError {
        .unwritable(file, POSIXErrorCode(rawValue: errno) ?? .EIO)
    }
}
