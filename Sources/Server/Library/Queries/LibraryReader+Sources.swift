import Database
import EarshotAPI
import EarshotModel
import Items
import Media
import ServerCore
import SystemSupport
import Text

/// An item, and where its audio is.
public struct AudioSource: Sendable {
    /// As the last scan saw it.
    public let item: Item
    public let path: FilePath
    public let span: Transcoder.Span
    let kilobitsPerSecond: Int
    /// The music folders that the viewer may not hear.
    let closedRoots: [FilePath]

    /// Whether the file has become, since the last scan, a link to music that the viewer may not hear. Blocks.
    func leadsToClosedFolder() throws(FileError) -> Bool {
        guard !closedRoots.isEmpty else { return false }
        let target = try path.resolved()
        return closedRoots.contains(where: target.isInside)
    }
}

extension AudioVersion {
    public init(of span: Transcoder.Span, in stamp: FileStamp) {
        let numbers = [stamp.size, stamp.modified] + (span == .whole ? [] : [span.start, span.end ?? 0])
        self.init(rawValue: numbers.map { String($0, radix: 36) }.joined(separator: "-"))
    }
}

extension LibraryReader {
    /// Also finds a track that the last scan found missing, since its file may be back.
    public func source(of item: ItemID) throws -> AudioSource {
        try findSource(of: item).orNotFound(.item)
    }

    public func source(of artwork: ArtworkID) throws -> CoverSource {
        try findSource(of: artwork).orNotFound(.cover)
    }

    func findSource(of item: ItemID) throws -> AudioSource? {
        try db.first(
            """
            SELECT \(Self.itemColumns) FROM \(Self.tracks)
            WHERE folder.root IN \(roots) AND track.id = \(Self.current(item)) AND NOT is_replaced AND is_usable
            """
        ) {
            try AudioSource(
                item: Item(row: $0), path: FilePath(row: $0), span: Transcoder.Span(row: $0),
                kilobitsPerSecond: $0["bit_rate"], closedRoots: closedRoots.map(\.path))
        }
    }

    func findSource(of artwork: ArtworkID) throws -> CoverSource? {
        let isViewers: SQL =
            "EXISTS (SELECT 1 FROM playlist WHERE cover = \(artwork) AND user_id = \(viewer.user.id))"
        if try db.exists(
            "picture WHERE id = \(artwork) AND (subject != \(PictureStore.playlistSubject) OR \(isViewers))")
        {
            return CoverSource(kept: artwork, in: pictureFolder)
        }
        return try db.first(
            """
            SELECT kind, \(FileRows.pathColumns) FROM file \(FileRows.withFolder)
            WHERE folder.root IN \(roots) AND artwork = \(artwork) ORDER BY is_missing, is_usable DESC LIMIT 1
            """
        ) { row in
            let isEmbedded = try row["kind"] == FileKind.audio
            return try CoverSource(
                id: artwork, path: FilePath(row: row), kind: isEmbedded ? .embedded : .beside)
        }
    }

    /// From the track's file of lyrics and its tags: timed versions first. Empty if it has none.
    public func lyrics(of item: ItemID) throws -> [Lyrics] {
        let texts = try db.first(
            """
            SELECT start, stop, file.content AS tags, file.encoding, sidecar.content, sidecar.encoding AS its_encoding
            FROM \(Self.tracks) LEFT JOIN file AS sidecar ON sidecar.number = lyrics_file
            WHERE folder.root IN \(roots) AND track.id = \(Self.current(item))
            """
        ) { row -> [String] in
            let sidecar = try (row["content"] as [UInt8]?).map {
                try TextFile($0).text(in: row["its_encoding"] ?? .western)
            }
            let encoding: TextEncoding = try row["encoding"] ?? .western
            // The tags of a file that a cue sheet divides cannot say which track they mean.
            let tags = try Transcoder.Span(row: row) == .whole ? Tags(bytes: row["tags"]).byName : [:]
            let embedded = tags.filter { Lyrics.isLyrics(tag: $0.key) }.sorted { $0.key < $1.key }.flatMap(
                \.value)
            return [sidecar].compactMap(\.self) + embedded.map(encoding.repair)
        }
        let versions = try texts.orNotFound(.item).compactMap(Lyrics.init(parsing:)).uniqued(by: \.lines)
        return versions.filter(\.isTimed) + versions.filter { !$0.isTimed }
    }
}

extension Lyrics {
    /// ID3 adds a description to the name, as in `LYRICS:ENGLISH`.
    static func isLyrics(tag name: String) -> Bool {
        name.hasPrefix("LYRICS") || name.hasSuffix("LYRICS")
    }
}
