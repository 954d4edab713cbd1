import Database
import EarshotAPI
import EarshotModel
import Files
import Foundation
import Media
import Text

extension CatalogReader {
    /// Its paths start from the music folder, so the file works as it is when it is saved there.
    public func m3u(of id: PlaylistID) throws -> String {
        let tracks = try itemRows(contents(of: id)) { row in
            try PlaylistFile.Track(
                item: Item(row: row), path: ((row["folder_path"] as FilePath) / row["name"]).readable,
                span: Transcoder.Span(row: row))
        }
        return try PlaylistFile.text(named: playlist(id).name, tracks: tracks)
    }

    public func match(_ upload: PlaylistUpload) throws -> PlaylistMatch {
        guard let bytes = Data(base64Encoded: upload.base64) else {
            throw APIError(.badRequest, "The field \"base64\" must hold the file's bytes in Base64.")
        }
        let text = TextFile(Array(bytes))
        let guess = text.sample.map { EncodingGuess(context: [upload.fileName]).encodings(of: [$0])[0] }
        let versions = PlaylistFile.versions(of: text, likeliest: guess)
        try Self.checkLength(versions.map(\.targets.count).max() ?? 0)

        let paths = try TrackPaths(lookingFor: versions.flatMap(\.targets), within: rootNumbers, db: db)
        let (list, matches) = paths.bestMatch(among: versions, from: visibleRoots.map(\.path.readable))
        let labels = list.targets.indices.map { place in
            matches[place] == nil
                ? [list.labels[place], FilePath(list.targets[place]).stem].compactMap(\.self) : []
        }
        let named = try tracks(labelled: labels.flatMap(\.self))
        let found = zip(matches, labels).map { match, labels in
            match?.items ?? Array(labels.compactMap { named[$0.identityKey] }.prefix(1))
        }
        let ids = found.flatMap(\.self)
        try Self.checkLength(ids.count)
        let name = list.name ?? FilePath(upload.fileName).stem.tidied
        return PlaylistMatch(
            name: String(name.unicodeScalars.prefix(Playlist.nameLengthLimit)),
            items: try items(.tracks(ids)),
            unmatched: zip(list.targets, found).filter { $1.isEmpty }.map(\.0))
    }

    /// By the keys of "Artist - Title". A list from another player often names files that were never here.
    private func tracks(labelled labels: [String]) throws -> [String: ItemID] {
        guard !labels.isEmpty else { return [:] }
        let wanted = Set(labels.map(\.identityKey))
        var found: [String: ItemID] = [:]
        try db.forEachRow(
            """
            SELECT track.id, artist_name || ' - ' || track.title AS label FROM \(everyTrack)
            AND lost IS NULL AND artist_name IS NOT NULL ORDER BY is_compilation, track.number
            """
        ) { row in
            let key = try (row["label"] as String).identityKey
            if wanted.contains(key), found[key] == nil { found[key] = try row["id"] }
        }
        return found
    }

    private static func checkLength(_ count: Int) throws {
        guard count <= Entry.countLimit else {
            throw APIError(.limitReached, "A playlist holds \(Entry.countLimit) tracks. Split the file.")
        }
    }
}
