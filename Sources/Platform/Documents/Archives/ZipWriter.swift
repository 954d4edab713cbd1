import CArchive
import Glibc
import Synchronization

/// Makes a ZIP archive as it goes, without compressing. Each call returns the archive's next bytes.
public final class ZipWriter: @unchecked Sendable {
    public struct Failure: Error, CustomStringConvertible {
        public let description: String
    }

    /// `AE_IFREG`, a macro that Swift cannot see.
    private static let regularFile: UInt32 = 0o100000

    private let lock = Mutex(())
    private let archive = archive_write_new()
    private var output: [UInt8] = []

    public init() throws(Failure) {
        try check(archive_write_set_format_zip(archive))
        try check(archive_write_set_options(archive, "zip:compression=store"))
        try check(archive_write_set_bytes_per_block(archive, 0))
        let write: @convention(c) (OpaquePointer?, UnsafeMutableRawPointer?, UnsafeRawPointer?, Int) -> Int =
            { _, context, bytes, count in
                guard let context else { return -1 }
                let writer = Unmanaged<ZipWriter>.fromOpaque(context).takeUnretainedValue()
                writer.output += UnsafeRawBufferPointer(start: bytes, count: count)
                return count
            }
        try check(archive_write_open(archive, Unmanaged.passUnretained(self).toOpaque(), nil, write, nil))
    }

    deinit {
        // Otherwise it would finish the archive, through a callback to this object.
        archive_write_fail(archive)
        archive_write_free(archive)
    }

    /// Exactly `size` bytes must then be appended.
    public func beginFile(named name: String, size: Int64) throws(Failure) -> [UInt8] {
        let entry = archive_entry_new()
        defer { archive_entry_free(entry) }
        archive_entry_set_pathname(entry, name)
        archive_entry_set_size(entry, size)
        archive_entry_set_filetype(entry, Self.regularFile)
        archive_entry_set_perm(entry, 0o644)
        archive_entry_set_mtime(entry, time(nil), 0)

        return try produce { withUnicodeLocale { archive_write_header(archive, entry) } }
    }

    public func append(_ bytes: [UInt8]) throws(Failure) -> [UInt8] {
        try produce {
            archive_write_data(archive, bytes, bytes.count) == bytes.count ? ARCHIVE_OK : ARCHIVE_FATAL
        }
    }

    public func finish() throws(Failure) -> [UInt8] {
        try produce { archive_write_close(archive) }
    }

    private func produce(_ call: () -> Int32) throws(Failure) -> [UInt8] {
        let (status, bytes) = lock.withLock { _ in (call(), exchange(&output, with: [])) }
        try check(status)
        return bytes
    }

    private func check(_ status: Int32) throws(Failure) {
        guard status != ARCHIVE_OK else { return }
        throw Failure(
            description: archive_error_string(archive).map { String(cString: $0) } ?? "libarchive failed")
    }
}
