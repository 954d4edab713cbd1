import EarshotModel
import Foundation
import Text

/// An M3U playlist.
struct PlaylistFile: Equatable {
    static let entryLimit = 100_000
    static let startOption = "#EXTVLCOPT:start-time="
    /// Earshot's own line, by which its export finds the very same tracks again. Other players skip it.
    static let idOption = "#EARSHOT-ID:"
    private static let namePrefix = "#PLAYLIST:"
    private static let infoPrefix = "#EXTINF:"
    /// The length, any attributes, and after a comma the name.
    private static let info = Pattern(#"^(-?\d{1,10}(?:\.\d+)?)?(?:"[^"]*+"|[^,])*+,?(.*)$"#)
    /// No song lasts so many seconds, so a length from here on is in milliseconds, as some phones write it.
    private static let leastMilliseconds = 86_400.0

    private(set) var name: String?
    /// Each has a path with forward slashes, or an address on the web.
    private(set) var entries: [TrackQuery] = []

    var isTooLong: Bool { entries.count > Self.entryLimit }

    init(_ text: String) {
        var entry = TrackQuery()
        for line in text.trimmedLines where !line.isEmpty {
            if let title = Self.value(of: Self.namePrefix, in: line) {
                name = String(title.unicodeScalars.prefix(TrackDraft.nameLengthLimit)).nonEmpty ?? name
            } else if let seconds = Self.value(of: Self.startOption, in: line) {
                entry.start = Double(seconds).flatMap { Milliseconds(exactly: ($0 * 1000).rounded()) }
            } else if let id = Self.value(of: Self.idOption, in: line) {
                entry.id = ItemID(rawValue: id)
            } else if let info = Self.value(of: Self.infoPrefix, in: line) {
                let parts = Self.info.firstMatch(in: info)
                entry.duration = parts.flatMap { Self.duration(in: $0[1]) }
                entry.label = parts.flatMap { Self.label(in: $0[2].tidied) }
            } else if !line.hasPrefix("#") || Self.isMusic(line) {
                entry.path = Self.path(in: line)
                entries.append(entry)
                entry = TrackQuery()
            }
        }
    }

    /// The file in each encoding that it could have, the likeliest first. There is at least one.
    static func versions(of text: TextFile, likeliest: TextEncoding?) -> [PlaylistFile] {
        let encodings = text.sample == nil ? [nil] : [likeliest ?? .western] + TextEncoding.allCases
        return encodings.uniqued(by: \.self).map { PlaylistFile(text.text(in: $0)) }
    }

    /// What follows the prefix, in whatever letter case that is written.
    private static func value(of prefix: String, in line: String) -> String? {
        guard line.first == "#", line.prefix(prefix.count).uppercased() == prefix.uppercased() else {
            return nil
        }
        return String(line.dropFirst(prefix.count).unicodeScalars.prefix(TrackLabel.lengthLimit)).tidied
    }

    /// A player that cannot write a name in its code page leaves question marks, as in "?? - ???", which say nothing.
    private static func label(in text: String) -> String? {
        text.allSatisfy("?- ".contains) ? nil : text
    }

    /// 0 and -1 mean that it is not known.
    private static func duration(in text: String) -> Milliseconds? {
        guard let number = Double(text), number > 0 else { return nil }
        return Milliseconds(number >= leastMilliseconds ? number : number * 1000)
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
