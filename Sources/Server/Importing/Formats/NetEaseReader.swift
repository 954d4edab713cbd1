import EarshotAPI
import EarshotModel
import Library
import ServerCore
import Text
import WebServices

/// Playlists on NetEase Cloud Music, by their links, through the owner's gateway.
enum NetEaseReader {
    /// Of a text that holds links.
    static let textByteLimit = 8192
    private static let site = Pattern(#"(?i)\b(?:music\.163\.com|163cn\.tv)/"#)
    private static let playlist = Pattern(
        #"(?i)music\.163\.com/\S{0,20}?playlist(?:/|\?(?:\S*?&)??id=)(\d{1,19})\b"#)

    /// Those that a text links to, as it is pasted from a browser or shared by NetEase's app. Empty for any other text,
    /// such as a list of songs that only mentions a link.
    static func playlistKeys(in text: String) throws -> [String] {
        let lines = text.trimmedLines.filter { !$0.isEmpty }
        let links = lines.filter(site.occurs)
        guard lines.count <= 3 * links.count else { return [] }
        return try links.map { try (playlist.firstMatch(in: $0)?[1]).orThrow(APIError(.netEaseLinkInvalid)) }
            .uniqued(by: \.self)
    }

    static func read(_ keys: [String], from netEase: NetEase, into contents: ImportContents) async throws {
        contents.begin(.netEase)
        for key in keys {
            let (name, summary, songs) = try await netEase.playlist(key)
            let queries = songs.map { song in
                var query = TrackQuery(title: song.title, artist: nil, album: song.album)
                query.artists = song.artists
                query.duration = song.duration
                return query
            }
            try contents.account().addPlaylist(
                SourcePlaylist(name: name, comment: summary), of: queries, in: .netEase)
        }
    }
}
