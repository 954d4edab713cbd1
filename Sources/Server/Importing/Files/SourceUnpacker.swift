import Documents
import EarshotAPI
import SystemSupport

/// Finds the files in folders and archives, within limits for all of them together. Every call blocks.
struct SourceUnpacker {
    static let fileLimit = 20_000
    static let unpackedByteLimit: Int64 = 8 << 30
    /// A download is often zipped once more.
    private static let archiveDepthLimit = 2
    /// Unpacking leaves this much of the disk to the database.
    private static let spareBytes: Int64 = 200 << 20
    private static let spreadsheetParts: Set<FilePath> = [
        "xl/workbook.xml", "content.xml", "Index/Document.iwa",
    ]

    private let isShortOfSpace: Bool
    private var archives: ArchiveReader
    private var entryCount = 0

    init(workingIn folder: FilePath) throws {
        let room = try folder.freeSpace() - Self.spareBytes
        isShortOfSpace = room < Self.unpackedByteLimit
        archives = ArchiveReader(
            unpackingInto: folder, byteLimit: min(room, Self.unpackedByteLimit), entryLimit: Self.fileLimit)
    }

    /// The file itself, or those in it.
    mutating func files(in source: SourceFile, depth: Int = 0) throws -> [SourceFile] {
        entryCount += 1
        guard entryCount <= Self.fileLimit else { throw Self.tooManyFiles }
        let status = try source.path.status()
        if status.kind == .folder {
            let entries = try source.path.entries().filter { $0.kind != .link && !Self.isSystemFile($0.name) }
            return try entries.flatMap {
                try files(
                    in: SourceFile(name: source.name / $0.name, path: source.path / $0.name), depth: depth)
            }
        }
        guard status.stamp.size <= ImportFiles.fileByteLimit else {
            throw APIError(
                .importTooLarge(file: source.shownName, gigabytes: ImportFiles.fileByteLimit >> 30))
        }
        let isArchive = try ArchiveReader.isArchive(startingWith: source.head(ArchiveReader.signatureLength))
        guard isArchive, depth < Self.archiveDepthLimit else { return [source] }

        let members = try unpack(source).sorted { $0.name < $1.name }
        guard !members.contains(where: { Self.spreadsheetParts.contains($0.name) }) else {
            if depth == 0 { throw APIError(.importIsSpreadsheet(file: source.shownName)) }
            return [source]
        }
        return try members.filter { !$0.name.components.contains(where: Self.isSystemFile) }.flatMap {
            member in
            let name = source.name.parent / (member.name.isEmpty ? FilePath(source.name.stem) : member.name)
            return try files(in: SourceFile(name: name, path: member.path), depth: depth + 1)
        }
    }

    private mutating func unpack(_ archive: SourceFile) throws -> [ArchiveReader.Member] {
        do {
            return try archives.unpack(archive.path)
        } catch let failure as ArchiveReader.Failure {
            switch failure {
            case .damaged: throw archive.damaged
            case .encrypted: throw APIError(.importEncrypted(file: archive.shownName))
            case .tooManyFiles: throw Self.tooManyFiles
            case .tooLarge where isShortOfSpace: throw APIError(.diskFull)
            case .tooLarge:
                throw APIError(
                    .importTooLarge(file: archive.shownName, gigabytes: Int(Self.unpackedByteLimit >> 30)))
            }
        }
    }

    private static let tooManyFiles = APIError(.importHasTooManyFiles(limit: fileLimit))

    private static func isSystemFile(_ name: FilePath) -> Bool {
        ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"].contains(name)
            || name.bytes.starts(with: "._".utf8)
    }
}
