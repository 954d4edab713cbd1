import CLinux
import Glibc

/// A regular file, open for reading until the last reference goes.
public final class OpenFile: Sendable {
    /// The system reads ahead by twice this.
    private static let sampleDistance = 64 * 1024

    public let path: FilePath
    /// The file's size and time when it was opened.
    public let stamp: FileStamp
    private let descriptor: Int32

    /// Blocks.
    public init(_ path: FilePath) throws(FileError) {
        // Without O_NONBLOCK, opening a named pipe would wait for ever.
        let descriptor = try path.attempt("open") { open($0, O_RDONLY | O_CLOEXEC | O_NONBLOCK) }
        var raw = stat()
        guard fstat(descriptor, &raw) == 0, case let status = FileStatus(raw), status.kind == .file else {
            close(descriptor)
            throw FileError("open", path, code: SystemError(EISDIR))
        }
        self.path = path
        self.stamp = status.stamp
        self.descriptor = descriptor
    }

    /// An empty file in memory. This process and its children can use its path for as long as this object lasts.
    init(inMemoryFor purpose: FilePath) throws(FileError) {
        let process = try FilePath("/proc/self").resolved()
        descriptor = try purpose.attempt("create") { _ in earshot_open_memory_file() }
        path = process / "fd/\(descriptor)"
        stamp = FileStamp(size: 0, modified: 0)
    }

    /// Lends a child process these bytes, as a file in memory. Blocks.
    public static func lend<Value>(_ bytes: [UInt8], to work: (FilePath) throws -> Value) throws -> Value {
        let file = try OpenFile(inMemoryFor: "a child process")
        defer { withExtendedLifetime(file) {} }
        try file.path.write(bytes)
        return try work(file.path)
    }

    /// The same file with its present size, under a path that lasts as long as the new object. Blocks.
    init(reopeningInMemory file: OpenFile) throws(FileError) {
        let size = try file.path.status().stamp
        descriptor = try file.path.attempt("open") { _ in fcntl(file.descriptor, F_DUPFD_CLOEXEC, 0) }
        path = file.path.parent / "\(descriptor)"
        stamp = size
    }

    deinit {
        close(descriptor)
    }

    /// Blocks. The result is shorter than `count` only at the end of the file.
    public func read(upTo count: Int, at offset: Int64) throws(FileError) -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: count)
        var filled = 0
        while filled < count {
            let received = bytes[filled...].withUnsafeMutableBytes {
                pread(descriptor, $0.baseAddress, $0.count, off_t(offset) + off_t(filled))
            }
            if received == 0 { break }
            guard received > 0 || errno == EINTR else { throw FileError("read", path) }
            filled += max(received, 0)
        }
        bytes.removeLast(count - filled)
        return bytes
    }

    /// Until this object goes, `removeUnlessInUse` leaves the file alone, in every process. Blocks.
    func markInUse() {
        // A file system without locks only loses that protection.
        flock(descriptor, LOCK_SH)
    }

    /// Returns whether it was removed. Blocks.
    func removeUnlessInUse() throws(FileError) -> Bool {
        if flock(descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK { return false }
        try path.remove()
        return true
    }

    /// For a C library that reads the file itself.
    public func withDescriptor<Value>(_ body: (Int32) -> Value) -> Value {
        withExtendedLifetime(self) { body(descriptor) }
    }

    /// Whether the system has these bytes in memory, going by samples. Never waits.
    public func seemsCached(_ range: Range<Int64>) -> Bool {
        guard let last = range.last else { return false }
        var byte: UInt8 = 0
        let samples = stride(from: range.lowerBound, to: last, by: Self.sampleDistance) + [last]
        return samples.allSatisfy { earshot_read_cached(descriptor, &byte, 1, $0) == 1 }
    }

    /// Reads what the system already has in memory, and never waits: `nil` if that is nothing.
    public func readCached(into buffer: UnsafeMutableRawBufferPointer, at offset: Int64) -> Int? {
        let count = earshot_read_cached(descriptor, buffer.baseAddress, buffer.count, offset)
        return count > 0 ? count : nil
    }
}
