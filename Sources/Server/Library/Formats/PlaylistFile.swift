import EarshotModel
import Foundation
import Text

/// An M3U playlist.
struct PlaylistFile: Equatable {
    static let entryLimit = 100_000
    static let startOption = "#EXTVLCOPT:start-time="

    private(set) var name: String?
    /// Paths with forward slashes, or addresses on the web.
    private(set) var targets: [String] = []
    /// By place in `targets`, for those that mean a part of their file.
    private(set) var starts: [Int: Milliseconds] = [:]
    /// The same way, what `#EXTINF` calls them: usually "Artist - Title".
    private(set) var labels: [Int: String] = [:]

    var isTooLong: Bool { targets.count > Self.entryLimit }

    init(_ text: String) {
        for line in text.trimmedLines where !line.isEmpty {
            if line.prefix(10).uppercased() == "#PLAYLIST:" {
                let title = String(line.unicodeScalars.dropFirst(10).prefix(TrackDraft.nameLengthLimit))
                    .tidied
                name = title.isEmpty ? name : title
            } else if line.prefix(Self.startOption.count).uppercased() == Self.startOption.uppercased() {
                let seconds = Double(line.dropFirst(Self.startOption.count))
                starts[targets.count] = seconds.flatMap { Milliseconds(exactly: ($0 * 1000).rounded()) }
            } else if line.prefix(8).uppercased() == "#EXTINF:" {
                labels[targets.count] = String(line.drop { $0 != "," }.dropFirst())
            } else if !line.hasPrefix("#") || Self.isMusic(line) {
                targets.append(Self.path(in: line))
            }
        }
    }

    /// The file in each encoding that it could have, the likeliest first. There is at least one.
    static func versions(of text: TextFile, likeliest: TextEncoding?) -> [PlaylistFile] {
        let encodings = text.sample == nil ? [nil] : [likeliest ?? .western] + TextEncoding.allCases
        return encodings.uniqued(by: \.self).map { PlaylistFile(text.text(in: $0)) }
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
