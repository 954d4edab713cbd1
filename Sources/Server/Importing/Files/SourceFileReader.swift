import Database
import Documents
import EarshotAPI
import Foundation
import SystemSupport
import Text

/// Tells each file's format from its content, and has that format's reader read it. Every call blocks.
struct SourceFileReader {
    /// Enough of a text to tell what it is.
    private static let headLength = 4096
    private static let jsonStart = Pattern(#"^\s*(?:\[\s*)*(?:\{\s*["}]|\]\s*$)"#)

    private let contents: ImportContents
    private let files: [FilePath: SourceFile]
    private let workingFolder: FilePath
    private let earshot: EarshotExportReader

    /// Throws an `APIError` that says what is wrong with which file.
    static func read(
        _ sources: [SourceFile], workingIn folder: FilePath, into contents: ImportContents,
        until stop: Cancellation
    ) throws {
        var unpacker = try SourceUnpacker(workingIn: folder)
        let files = try sources.flatMap { try unpacker.files(in: $0) }
        let byName = Dictionary(files.map { ($0.name, $0) }) { first, _ in first }
        let reader = SourceFileReader(
            contents: contents, files: byName, workingFolder: folder,
            earshot: EarshotExportReader(contents: contents, files: byName))

        var unread: [SourceFile] = []
        for file in files where !reader.isCompanion(file) {
            try stop.check()
            if try !reader.read(file, isAlone: files.count == 1) { unread.append(file) }
        }
        try reader.earshot.finish()
        if contents.summary.formats.isEmpty, !unread.isEmpty {
            throw APIError(.importFormatUnknown(file: sources[0].shownName))
        }
        for file in unread { contents.noteUnread(file.shownName) }
    }

    /// Whether it only goes with another file, whose reader sees to it.
    private func isCompanion(_ file: SourceFile) -> Bool {
        let isLog = ["-wal", "-shm"].contains { suffix in
            file.name.bytes.suffix(4).elementsEqual(suffix.utf8)
                && files[FilePath(bytes: file.name.bytes.dropLast(4))] != nil
        }
        return isLog || earshot.isCompanion(file) || (files.count > 1 && file.name.name == "user.json")
    }

    /// Returns whether it is in a known format.
    private func read(_ file: SourceFile, isAlone: Bool) throws -> Bool {
        if try file.head(UntrustedDatabase.signature.count) == UntrustedDatabase.signature {
            let log = files[file.name.withSuffix("-wal".utf8)]
            return try NavidromeReader.read(file, log: log, workingIn: workingFolder, into: contents)
        }
        guard let text = try file.text() else { return false }
        let head = String(decoding: text.prefix(Self.headLength), as: UTF8.self)
        if head.allSatisfy(\.isWhitespace), text.count <= Self.headLength { return true }
        if head.holds("<plist") { return try ITunesReader.read(text, of: file, into: contents) }
        guard Self.jsonStart.occurs(in: head) else {
            return try SongTableReader.read(text, of: file, into: contents)
                || SongListReader.read(text, of: file, into: contents)
        }
        let objects = JSONObjects(text)
        do {
            return try read(objects, of: file)
        } catch let failure as JSONObjects.Failure {
            // A service's archive holds other JSON too, in any shape.
            if !isAlone, !Self.namesKnownField(head) { return false }
            throw file.damaged(atLine: failure.line)
        }
    }

    private func read(_ objects: JSONObjects, of file: SourceFile) throws -> Bool {
        guard let fields = try objects.first(as: FieldNames.self)?.names else { return true }
        if SpotifyReader.recognises(fields) {
            try SpotifyReader.read(objects, with: fields, into: contents)
        } else if SpotifyLibraryReader.recognises(fields) {
            try SpotifyLibraryReader.read(objects, into: contents)
        } else if ListenBrainzReader.recognises(fields) {
            try ListenBrainzReader.read(objects, into: contents)
        } else if LastFMReader.recognises(fields) {
            try LastFMReader.read(objects, into: contents)
        } else if EarshotExportReader.recognises(fields) {
            return try earshot.read(objects, of: file)
        } else {
            return false
        }
        return true
    }

    private static func namesKnownField(_ head: String) -> Bool {
        ["ms_played", "msPlayed", "listened_at", "#text", "\"kind\""].contains(where: head.holds)
    }
}

/// The keys of a JSON object.
private struct FieldNames: Decodable {
    private struct Anything: Decodable {
        init(from decoder: any Decoder) {}
    }

    let names: Set<String>

    init(from decoder: any Decoder) throws {
        names = Set(try [String: Anything?](from: decoder).keys)
    }
}
