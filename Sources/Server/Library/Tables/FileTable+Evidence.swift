import Database
import SystemSupport

extension FileTable {
    func evidence(in folder: StoredFolder) throws -> FolderEvidence {
        let above = try db.first(
            """
            SELECT own.parent, above.parent AS grandparent FROM folder AS own JOIN folder AS above ON above.number = own.parent
            WHERE own.number = \(folder.number)
            """
        ) { try [$0["parent"] as Int64?, $0["grandparent"]].compactMap(\.self) }
        // The top of a root stands for no one album or artist.
        let levels = folder.path.parent.isEmpty ? 0 : folder.path.parent.parent.isEmpty ? 1 : 2
        return try FolderEvidence(
            root: folder.root.path, path: folder.path, files: files(in: folder.number, where: "1"),
            picturesAbove: (above ?? []).prefix(levels).map(pictures))
    }

    func pictures(in folder: Int64) throws -> [FolderEvidence.File] {
        try files(in: folder, where: "kind = \(FileKind.picture)")
    }

    /// Those whose evidence has that folder's pictures.
    func folders(usingPicturesOf folder: StoredFolder) throws -> [StoredFolder] {
        guard !folder.path.isEmpty else { return [] }
        return try db.all(
            """
            SELECT number, path FROM folder WHERE track_count > 0
            AND parent IN (SELECT \(folder.number) UNION ALL SELECT number FROM folder WHERE parent = \(folder.number))
            ORDER BY path
            """
        ) { try StoredFolder(number: $0.number(), root: folder.root, path: $0["path"]) }
    }

    private func files(in folder: Int64, where condition: SQL) throws -> [FolderEvidence.File] {
        try db.all(
            """
            SELECT number, name, kind, duration, artwork, content, format, codec, bit_rate, sample_rate, bit_depth,
                channels
            FROM file WHERE folder = \(folder) AND NOT is_missing AND is_usable AND \(condition) ORDER BY name
            """
        ) { row in
            var file = try FolderEvidence.File(
                number: row["number"], name: row["name"], kind: row["kind"], duration: row["duration"],
                artwork: row["artwork"], content: row["content"] ?? [])
            guard file.kind == .audio else { return file }
            file.codec = try row["codec"]
            file.isSurround = try row["channels"] as Int > 2
            file.quality = try SoundQuality(
                format: row["format"], kilobitsPerSecond: row["bit_rate"], sampleRate: row["sample_rate"],
                bitDepth: row["bit_depth"])
            return file
        }
    }
}
