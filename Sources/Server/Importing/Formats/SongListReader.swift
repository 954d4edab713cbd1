import EarshotAPI
import Foundation
import Library
import Text

/// Lines of "title - artist" in either order, or a playlist file.
enum SongListReader {
    private static let byteLimit = 32 << 20
    private static let playlistFileStart = Pattern(
        #"(?i)^\s*(?:#EXTM3U|\[playlist\]|(?:<\?xml[^>]*>\s*)?<playlist)"#)
    private static let audioPath = Pattern(
        #"(?i)[/\\].*\.(?:mp3|flac|m4a|ogg|opus|wav|wma|ape|aac|aiff?|wv)$"#)
    private static let songLine = Pattern(#"\S\s*[-–—－]\s*\S|\S\t+\S|\S\s*《.+》$"#)
    /// Without spaces, a dash divides only where it is the one dash, or stands beside Chinese, Japanese or Korean.
    private static let clearSongLine = Pattern(#"\s[-–—－]\s|\t|[^\x00-\x7F]|^[^-]{1,60}-[^-]{1,60}$"#)
    private static let looseDash = Pattern(#"\t+|\s*(?:—+|–|－)\s*|\s*《(?=[^《]+》$)|\s/\s"#)

    /// Returns false for any other text.
    static func read(_ data: Data, of file: SourceFile, into contents: ImportContents) throws -> Bool {
        guard data.count <= byteLimit else { return false }
        let text = String(decoding: data, as: UTF8.self)
        let lines = text.trimmedLines.compactMap { $0.cut(to: 4096) }
        func areMostly(_ isFitting: (String) -> Bool) -> Bool {
            let sample = lines.prefix(200)
            return sample.count(where: isFitting) * 2 >= sample.count
        }

        let list: (name: String?, entries: [TrackQuery])
        if playlistFileStart.occurs(in: String(text.prefix(300))) || areMostly(audioPath.occurs) {
            list = TrackQuery.playlist(in: text)
        } else if !text.hasPrefix("<"), areMostly(namesSong) {
            list = (nil, lines.map(query))
        } else {
            return false
        }
        contents.begin(.songList)
        try contents.account().addPlaylist(
            SourcePlaylist(name: list.name ?? file.stem), of: list.entries, in: .songList)
        return true
    }

    private static func namesSong(_ line: String) -> Bool {
        songLine.occurs(in: line) && clearSongLine.occurs(in: line)
    }

    private static func query(for line: String) -> TrackQuery {
        var query = TrackQuery()
        query.label = line.holds(" - ") ? line : line.replacing(looseDash, with: " - ")
        return query
    }
}
