import CArchive
import SystemSupport

/// Unpacks ZIP, tar and gzip files within limits that all of them share. Every call blocks.
///
/// A member is written under a number, so no name in an archive can lead out of the folder.
public struct ArchiveReader {
    public struct Member: Sendable {
        /// Its path within the archive, in whatever encoding that has. Empty for a single gzipped file.
        public let name: FilePath
        public let path: FilePath
    }

    public enum Failure: Error, Equatable {
        case damaged
        case encrypted
        case tooLarge
        case tooManyFiles
    }

    /// How many bytes `isArchive` needs.
    public static let signatureLength = 262
    private static let blockLength = 1 << 20
    /// `AE_IFREG`, a macro that Swift cannot see.
    private static let regularFile: UInt32 = 0o100000

    private let folder: FilePath
    private var bytesLeft: Int64
    private var entriesLeft: Int

    public init(unpackingInto folder: FilePath, byteLimit: Int64, entryLimit: Int) {
        self.folder = folder
        bytesLeft = byteLimit
        entriesLeft = entryLimit
    }

    public static func isArchive(startingWith bytes: [UInt8]) -> Bool {
        let signatures: [[UInt8]] = [[0x50, 0x4B, 3, 4], [0x50, 0x4B, 5, 6], [0x1F, 0x8B]]
        return signatures.contains { bytes.starts(with: $0) }
            || bytes.dropFirst(257).starts(with: "ustar".utf8)
    }

    /// Returns its regular files. Links, folders and devices are left out.
    public mutating func unpack(_ file: FilePath) throws -> [Member] {
        let archive = archive_read_new()
        defer { archive_read_free(archive) }
        archive_read_support_filter_gzip(archive)
        archive_read_support_format_zip(archive)
        archive_read_support_format_tar(archive)
        archive_read_support_format_raw(archive)
        guard file.withCString({ archive_read_open_filename(archive, $0, Self.blockLength) }) == ARCHIVE_OK
        else {
            throw Failure.damaged
        }

        var members: [Member] = []
        var block = [UInt8](repeating: 0, count: Self.blockLength)
        while let entry = try nextEntry(in: archive) {
            guard archive_entry_is_encrypted(entry) == 0 else { throw Failure.encrypted }
            let isNameless = archive_format(archive) == ARCHIVE_FORMAT_RAW
            let name =
                isNameless ? nil : withUnicodeLocale { archive_entry_pathname(entry).map(FilePath.init) }
            let path = folder / "\(entriesLeft)"
            // The data of any other entry is unpacked too, to get past it, and so counts towards the limit.
            try copyData(from: archive, to: path, through: &block)
            if archive_entry_filetype(entry) == Self.regularFile {
                members.append(Member(name: name ?? "", path: path))
            }
        }
        return members
    }

    private mutating func nextEntry(in archive: OpaquePointer?) throws -> OpaquePointer? {
        var entry: OpaquePointer?
        let status = withUnicodeLocale { archive_read_next_header(archive, &entry) }
        guard status != ARCHIVE_EOF else { return nil }
        guard status >= ARCHIVE_WARN else { throw Failure.damaged }
        guard entriesLeft > 0 else { throw Failure.tooManyFiles }
        entriesLeft -= 1
        guard archive_entry_size(entry) <= bytesLeft else { throw Failure.tooLarge }
        return entry
    }

    private mutating func copyData(
        from archive: OpaquePointer?, to path: FilePath, through block: inout [UInt8]
    ) throws {
        try path.write([])
        var offset: Int64 = 0
        while case let count = archive_read_data(archive, &block, Self.blockLength), count != 0 {
            guard count > 0 else { throw Failure.damaged }
            bytesLeft -= Int64(count)
            guard bytesLeft >= 0 else { throw Failure.tooLarge }
            try path.write(Array(block[..<count]), at: offset)
            offset += Int64(count)
        }
    }
}
