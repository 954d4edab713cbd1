import EarshotAPI
import EarshotModel
import Foundation
import Media
import SystemSupport
import Text

extension LibraryReader {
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
        try Self.checkLength(versions.map(\.entries.count).max() ?? 0)

        let (list, matches) = try matcher(for: versions.flatMap(\.entries))
            .bestMatch(among: versions, from: visibleRoots.map(\.path.readable))
        let ids = matches.flatMap(\.items)
        try Self.checkLength(ids.count)
        let name = list.name ?? FilePath(upload.fileName).stem.tidied
        return PlaylistMatch(
            name: String(name.unicodeScalars.prefix(Playlist.nameLengthLimit)),
            items: try items(.tracks(ids)),
            unmatched: zip(list.entries, matches).filter { $1.items.isEmpty }.map(\.0.name))
    }

    private static func checkLength(_ count: Int) throws {
        guard count <= Entry.countLimit else {
            throw APIError(.playlistFileTooLong(limit: Entry.countLimit))
        }
    }
}
