import EarshotModel
import Foundation
import Media
import Text

extension PlaylistFile {
    /// What is written about one entry.
    struct Track {
        let item: Item
        let path: String
        let start: Milliseconds?
        let end: Milliseconds?

        init(item: Item, path: String, span: Transcoder.Span) {
            self.item = item
            self.path = path
            start = span == .whole ? nil : span.start
            end = span.end
        }
    }

    static func text(named name: String, tracks: [Track]) -> String {
        (["#EXTM3U", "#PLAYLIST:\(name)"] + tracks.flatMap(lines)).map { $0 + "\n" }.joined()
    }

    /// M3U cannot name a part of a file, so a track of a cue sheet has VLC's options for that.
    private static func lines(of track: Track) -> [String] {
        let item = track.item
        let label = [item.artist, item.title].compactMap(\.self).joined(separator: " - ")
        let times = [(startOption, track.start), ("#EXTVLCOPT:stop-time=", track.end)]
        return ["\(idOption)\(item.id)", "#EXTINF:\(item.duration.map { ($0 + 500) / 1000 } ?? -1),\(label)"]
            + times.compactMap { option, time in time.map { "\(option)\(Double($0) / 1000)" } }
            + [line(for: track.path)]
    }

    /// Keeps a name from being read as a comment, or as more than one line.
    private static func line(for path: String) -> String {
        let breaks = CharacterSet.newlines.union(CharacterSet(charactersIn: "\\"))
        let escaped =
            path.unicodeScalars.contains(where: breaks.contains)
            ? path.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed) ?? path : path
        return escaped.unicodeScalars.first?.properties.isAlphabetic == true
            || escaped.first?.isNumber == true ? escaped : "./" + escaped
    }
}
