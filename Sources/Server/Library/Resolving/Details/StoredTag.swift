import EarshotAPI
import EarshotModel
import Text

/// One value of a tag that has no column of its own. These are the rows of `track_tag`.
struct StoredTag: Equatable {
    /// Named as `TagField` names them.
    enum Field: String, CaseIterable {
        case genre
        /// The credit as it is written, unless that is just one artist's name.
        case artist
        case composer
        case conductor
        case performer
        case lyricist
        case work
        case movement
        case movementNumber
        case discSubtitle
        case releaseType
        /// Only if it has more than a year.
        case releaseDate
        case originalDate
        case label
        case comment
        case bpm
        case mood
    }

    let field: Field
    let value: String
    /// For a composer or a work.
    var sortKey: String?
    var instrument: String?

    init(_ field: Field, _ value: String, instrument: String? = nil) {
        self.field = field
        self.value = value
        self.instrument = instrument
    }

    /// What rules compare. A date is filled up to a day.
    var key: String {
        guard field == .releaseDate || field == .originalDate else { return value.nameKey }
        return String("\(value)-01-01".prefix(10))
    }
}

extension TrackTags {
    init(_ stored: [StoredTag]) {
        self.init()
        for tag in stored {
            switch tag.field {
            case .genre, .artist: break
            case .composer: contributors.append(Contributor(.composer, name: tag.value))
            case .conductor: contributors.append(Contributor(.conductor, name: tag.value))
            case .lyricist: contributors.append(Contributor(.lyricist, name: tag.value))
            case .performer:
                contributors.append(Contributor(.performer, name: tag.value, instrument: tag.instrument))
            case .work: work = tag.value
            case .movement: movement = tag.value
            case .movementNumber: movementNumber = Int(tag.value)
            case .discSubtitle: discSubtitle = tag.value
            case .releaseType: releaseTypes.append(tag.value)
            case .releaseDate: releaseDate = tag.value
            case .originalDate: originalDate = tag.value
            case .label: labels.append(tag.value)
            case .comment: comment = tag.value
            case .bpm: bpm = Int(tag.value)
            case .mood: moods.append(tag.value)
            }
        }
    }
}
