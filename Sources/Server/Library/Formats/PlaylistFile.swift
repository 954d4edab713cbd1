import Foundation
import Text

/// An M3U playlist.
struct PlaylistFile: Equatable {
    static let entryLimit = 100_000

    private(set) var name: String?
    /// Paths with forward slashes, or addresses on the web.
    private(set) var targets: [String] = []

    var isTooLong: Bool { targets.count > Self.entryLimit }

    init(_ text: String) {
        for line in text.trimmedLines where !line.isEmpty {
            if line.prefix(10).uppercased() == "#PLAYLIST:" {
                let title = String(line.unicodeScalars.dropFirst(10).prefix(TrackDraft.nameLengthLimit))
                    .tidied
                name = title.isEmpty ? name : title
            } else if !line.hasPrefix("#") || Self.isMusic(line) {
                targets.append(Self.path(in: line))
            }
        }
    }

    /// "#1 Crush.mp3" is not a comment, but "# old.mp3", "#EXTINF:1,a.mp3" and "#../a.mp3" are.
    private static func isMusic(_ line: String) -> Bool {
        line.dropFirst().first?.isNumber == true && FileKind(of: .init(line)) == .audio
    }

    private static func path(in line: String) -> String {
        var path =
            line.count > 1 && line.first == "\"" && line.last == "\""
            ? line.dropFirst().dropLast() : line[...]
        if path.prefix(5).lowercased() == "file:" {
            path = path.dropFirst(5)
            path = path.removingPercentEncoding?[...] ?? path
        }
        return String(path).replacing("\\", with: "/").tidied
    }
}
