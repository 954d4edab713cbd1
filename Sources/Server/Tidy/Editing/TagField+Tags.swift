import EarshotAPI
import EarshotModel
import Library
import Text

extension TagField {
    /// The tag that holds it.
    var tag: String {
        switch self {
        case .title: "TITLE"
        case .artist: "ARTIST"
        case .album: "ALBUM"
        case .albumArtist: "ALBUMARTIST"
        case .year: "DATE"
        case .genre: "GENRE"
        case .disc: "DISCNUMBER"
        case .number: "TRACKNUMBER"
        case .movement: "MOVEMENTNAME"
        case .composer, .conductor, .performer, .lyricist, .work, .movementNumber, .discSubtitle,
            .releaseType, .originalDate, .label, .comment, .bpm, .mood:
            rawValue.uppercased()
        }
    }

    /// The tags that explain its value, and would contradict a new one.
    var companions: [String] {
        switch self {
        case .title, .album, .composer: ["\(tag)SORT"]
        case .artist, .albumArtist: ["\(tag)S", "\(tag)SORT", "MUSICBRAINZ_\(tag)ID"]
        case .movement, .movementNumber: ["MOVEMENT"]
        default: []
        }
    }

    /// What was typed, in its usual form. Throws an `APIError` that says what the field needs.
    func checked(_ typed: String) throws -> String {
        guard typed.unicodeScalars.count <= Self.lengthLimit else {
            throw APIError(.tagTooLong(field: self, limit: Self.lengthLimit))
        }
        let text = typed.tidied
        switch self {
        case .title, .album:
            guard text.isEmpty else { return text }
            throw APIError(.tagEmpty(field: self))
        case .artist, .albumArtist, .genre, .composer, .conductor, .performer, .lyricist, .work, .movement,
            .discSubtitle, .releaseType, .label, .comment, .mood:
            return text
        case .originalDate:
            // A part that cannot be read must not be dropped in silence.
            let plain = text.withPlainDigitsAndLetters
            guard let date = text.isEmpty ? text : plain.calendarDate,
                date.count(where: \.isNumber) >= plain.count(where: \.isNumber)
            else {
                throw APIError(.invalidOriginalDate)
            }
            return date
        case .year, .disc, .number, .movementNumber, .bpm:
            guard !text.isEmpty else { return text }
            let range = self == .year ? 1000...2999 : 1...9999
            // "2004-08-03" and "3/12" are what people copy from other programs.
            let digits = text.withPlainDigitsAndLetters.prefix { $0 != (self == .year ? "-" : "/") }
            guard let number = Int(String(digits).tidied), range.contains(number) else {
                throw APIError(
                    .tagOutOfRange(field: self, minimum: range.lowerBound, maximum: range.upperBound))
            }
            return String(number)
        }
    }
}

/// New tags for a track, on their way to being corrections.
struct Retagging {
    static let recordingTag = "MUSICBRAINZ_TRACKID"
    static let releaseTag = "MUSICBRAINZ_ALBUMID"

    /// `nil` lets the file speak again.
    private var values: [Aspect: String?] = [:]

    var changesAlbum: Bool { [TagField.album, .albumArtist].contains { values[.tag($0.tag)] != nil } }

    /// Takes its companions away. With `nil`, the file's own count again.
    mutating func set(_ field: TagField, to value: String?) {
        set(.tag(field.tag), to: value)
        for companion in field.companions { set(.tag(companion), to: value == nil ? nil : "") }
    }

    /// For `artist` or `albumArtist`. A list counts only if it has a value for each artist.
    mutating func set(_ field: TagField, to credit: String, naming artists: [String]) {
        set(field, to: credit)
        if artists.count > 1 { set("\(field.tag)S", toLines: artists) }
    }

    mutating func set(_ tag: String, toLines lines: [String]) {
        set(.tag(tag), to: lines.joined(separator: "\n"))
    }

    mutating func set(_ aspect: Aspect, to value: String?) {
        values[aspect] = .some(value)
    }

    func corrections(of track: ItemID) -> [Correction] {
        values.map { Correction($0.key, of: track, is: $0.value) }
    }
}
