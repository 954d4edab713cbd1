import EarshotModel
import Text

/// A cue sheet: where the tracks of one or more audio files start, and what they are called.
struct CueSheet: Equatable {
    /// A sheet cannot be used.
    enum Fault: Error, Equatable {
        case badTime(line: Int, text: String)
        case noStart(track: Int)
        case outOfOrder(track: Int)
        case noTracks
        case tooManyTracks

        var failureCause: FailureCause {
            switch self {
            case .badTime(let line, let text): .cueTimeInvalid(line: line, text: text)
            case .noStart(let track): .cueIndexMissing(track: track)
            case .outOfOrder(let track): .cueTrackOutOfOrder(track: track)
            case .noTracks: .cueHasNoTracks
            case .tooManyTracks: .cueHasTooManyTracks(limit: CueSheet.trackLimit)
            }
        }
    }

    struct Track: Equatable {
        /// As written, often with the folders or the extension that it had on another machine. It may be empty.
        var file: String
        var start: Milliseconds
        var number: Int
        /// Under the names that they would have in an audio file, the album's among them.
        var tags: [String: String]
    }

    static let trackLimit = 9999

    let tracks: [Track]

    init(_ text: String) throws(Fault) {
        var parser = Parser()
        for (number, line) in zip(1..., text.trimmedLines) { try parser.read(line, number: number) }
        try parser.endTrack()
        guard !parser.tracks.isEmpty else { throw .noTracks }
        tracks = parser.tracks
    }
}

private struct Parser {
    private struct Draft {
        let number: Int
        let isAudio: Bool
        var tags: [String: String] = [:]
        var place: (index: Int, file: String, start: Milliseconds)?
        /// What was said about the album when this track began. Some sheets hold several albums.
        var album: [String: String]
    }

    private(set) var tracks: [CueSheet.Track] = []
    private var album: [String: String] = [:]
    private var file = ""
    private var draft: Draft?

    mutating func read(_ line: String, number: Int) throws(CueSheet.Fault) {
        let (command, rest) = line[...].firstWord
        switch command.uppercased() {
        case "FILE":
            // EAC may put a track's gap in one file and its start in the next.
            if draft?.place?.index == 1 { try endTrack() }
            file = rest.fileName
        case "TRACK":
            try endTrack()
            let (track, mode) = rest.firstWord
            draft = Draft(
                number: Int(track) ?? tracks.count + 1, isAudio: !mode.uppercased().hasPrefix("MODE"),
                album: album)
        case "INDEX":
            let (index, time) = rest.firstWord
            guard let start = time.firstWord.word.cueTime, let index = Int(index) else {
                throw .badTime(line: number, text: String(rest.prefix(40)))
            }
            if index == 1 || draft?.place == nil { draft?.place = (index, file, start) }
        case "TITLE":
            set(draft == nil ? "ALBUM" : "TITLE", to: rest)
        case "PERFORMER":
            set(draft == nil ? "ALBUMARTIST" : "ARTIST", to: rest)
        case "SONGWRITER":
            set("COMPOSER", to: rest)
        case "ISRC":
            set("ISRC", to: rest)
        case "REM":
            let (name, value) = rest.firstWord
            set(name.uppercased(), to: value)
        default:
            break
        }
    }

    mutating func endTrack() throws(CueSheet.Fault) {
        guard let draft = draft.take(), draft.isAudio else { return }
        guard let (_, file, start) = draft.place else { throw .noStart(track: draft.number) }
        if let last = tracks.last, last.file == file, last.start >= start {
            throw .outOfOrder(track: draft.number)
        }
        guard tracks.count < CueSheet.trackLimit else { throw .tooManyTracks }

        var tags = draft.album.merging(draft.tags) { $1 }
        tags["ARTIST"] = tags["ARTIST"] ?? tags["ALBUMARTIST"]
        tracks.append(CueSheet.Track(file: file, start: start, number: draft.number, tags: tags))
    }

    private mutating func set(_ name: String, to text: Substring) {
        let value = text.unquoted
        guard !value.isEmpty, TrackDraft.tagNames.contains(name) else { return }
        if draft == nil { album[name] = value } else { draft?.tags[name] = value }
    }
}

extension Substring {
    fileprivate var firstWord: (word: Substring, rest: Substring) {
        let word = prefix { !$0.isWhitespace }
        return (word, self[word.endIndex...].drop(while: \.isWhitespace))
    }

    /// A sheet has no escapes, so quotes inside the outer pair are part of the text.
    fileprivate var unquoted: String {
        guard let first, "\"“".contains(first) else { return String(self).tidied }
        let inner = dropFirst()
        return String(inner[..<(inner.lastIndex { "\"”".contains($0) } ?? inner.endIndex)]).tidied
    }

    /// Without the type that follows it.
    fileprivate var fileName: String {
        guard let first, !"\"“".contains(first), let space = lastIndex(where: \.isWhitespace),
            !self[space...].contains(".")
        else { return unquoted }
        return self[..<space].unquoted
    }

    /// Minutes, seconds and frames, of which a second has 75.
    fileprivate var cueTime: Milliseconds? {
        let parts = split(omittingEmptySubsequences: false) { ":.：".contains($0) }.map {
            UInt16($0).map(Int64.init)
        }
        let numbers = parts.compactMap(\.self)
        guard numbers.count == parts.count, (2...3).contains(numbers.count) else { return nil }
        let frames = numbers.count == 3 ? numbers[2] : 0
        return (numbers[0] * 60 + numbers[1]) * 1000 + (frames * 1000 + 37) / 75
    }
}
