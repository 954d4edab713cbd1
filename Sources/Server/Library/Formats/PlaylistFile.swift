import Documents
import EarshotModel
import Foundation
import Text

/// A playlist in M3U, PLS or XSPF, which are told apart by their content.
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
        let lines = text.trimmedLines.filter { !$0.isEmpty }
        let start = lines.first?.lowercased() ?? ""
        if start.hasPrefix("<"), let root = MarkupNode(xml: text), root["tracklist"] != nil {
            readXSPF(root)
        } else if start == "[playlist]" || start.hasPrefix("file1=") {
            entries = PLSEntry.all(in: lines).map(Self.query)
        } else {
            readM3U(lines)
        }
    }

    private mutating func readXSPF(_ root: MarkupNode) {
        func text(of name: String, in node: MarkupNode) -> String? {
            node[name].flatMap {
                String($0.text.unicodeScalars.prefix(TrackDraft.nameLengthLimit)).tidied.nonEmpty
            }
        }
        name = text(of: "title", in: root)
        entries = (root["tracklist"]?.all("track") ?? []).map { track in
            var entry = TrackQuery()
            // A location is an address, even if it is relative.
            let locations = track.all("location").map(\.text.tidied)
            entry.path = (locations.first { !$0.lowercased().hasPrefix("http") } ?? locations.first).map {
                location in
                Self.path(
                    in: location.lowercased().hasPrefix("file:")
                        ? location : location.removingPercentEncoding ?? location)
            }
            let title = text(of: "title", in: track)
            entry.label = title.map {
                [text(of: "creator", in: track), $0].compactMap(\.self).joined(separator: " - ")
            }
            entry.duration = text(of: "duration", in: track).flatMap { Int32($0) }.flatMap {
                $0 > 0 ? Milliseconds($0) : nil
            }
            return entry
        }
        .filter { $0.path != nil || $0.label != nil }
    }

    private static func query(for written: PLSEntry) -> TrackQuery {
        var entry = TrackQuery()
        entry.path = path(in: written.file)
        entry.label = written.title.flatMap {
            label(in: String($0.unicodeScalars.prefix(TrackLabel.lengthLimit)).tidied)
        }
        entry.duration = written.length.flatMap { Int32($0) }.flatMap { duration(in: String($0)) }
        return entry
    }

    private mutating func readM3U(_ lines: [String]) {
        var entry = TrackQuery()
        for line in lines {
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
        return encodings.map(text.text).uniqued(by: \.self).map(PlaylistFile.init)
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

    static func path(in line: String) -> String {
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
