import EarshotAPI
import EarshotModel
import Library

/// A track, an album or an artist as another program names it, with what the listener has made of it there.
struct SourceItem: Sendable {
    /// Its number within its account.
    let place: Int
    let subject: QuerySubject
    let query: TrackQuery
    var marks: SourceMarks
}

/// What a listener has made of one thing in another program. It is stored, so a property is never renamed.
struct SourceMarks: Codable, Equatable, Sendable {
    /// A mark, and when it was made if the program says.
    struct Dated<Value: Codable & Equatable & Sendable>: Codable, Equatable, Sendable {
        var value: Value
        var time: Timestamp?

        init(_ value: Value, at time: Timestamp?) {
            self.value = value
            self.time = time
        }
    }

    private static let playCountLimit = 1_000_000

    var format: ImportFormat
    /// See `ImportContents.begin`.
    var variant = 0
    /// When each began.
    var plays: [Timestamp] = []
    /// With the last play.
    var playCount: Dated<Int>?
    var favourite: Dated<Bool>?
    /// Where it stands among the favourites, if the listener could arrange them.
    var favouritePlace: Int?
    var rating: Dated<Int>?
    var bookmark: Dated<Milliseconds>?
    var bookmarkComment: String?
    var addedAt: Timestamp?

    init(format: ImportFormat) {
        self.format = format
    }

    /// The same for marks that cannot overlap.
    var source: String { format.rawValue + String(variant) }

    /// Whether it says more than when the music was added.
    var hasListening: Bool {
        !plays.isEmpty || playCount != nil || favourite != nil || rating != nil || bookmark != nil
    }

    var totalPlays: Int { max(plays.count, playCount?.value ?? 0) }

    /// Puts first what the listener would miss most.
    var weight: Int { totalPlays + (favourite == nil ? 0 : 10) + (rating?.value ?? 0) }

    /// Without the values that are out of range, and the dates that cannot be right.
    func checked(plausible: (Timestamp?) -> Timestamp?) -> SourceMarks {
        func check<Value>(_ mark: Dated<Value>?, _ isValid: (Value) -> Bool) -> Dated<Value>? {
            mark.flatMap { isValid($0.value) ? Dated($0.value, at: plausible($0.time)) : nil }
        }
        var marks = self
        marks.playCount = check(playCount, (1...Self.playCountLimit).contains)
        marks.favourite = check(favourite) { $0 }
        marks.rating = check(rating, LibraryEditor.ratings.contains)
        marks.bookmark = check(bookmark) { (0...(1 << 32)).contains($0) }
        marks.bookmarkComment = bookmarkComment?.cut(to: Playlist.commentLengthLimit)
        marks.addedAt = plausible(addedAt)
        return marks
    }

    /// Takes the later of each mark, the higher count and the earlier date added. Plays are left as they are.
    mutating func merge(_ other: SourceMarks) {
        func later<Value>(_ own: Dated<Value>?, _ other: Dated<Value>?) -> Dated<Value>? {
            own == nil || other?.time ?? 0 > own?.time ?? 0 ? other : own
        }
        if other.playCount?.value ?? 0 > playCount?.value ?? 0 { playCount = other.playCount }
        favourite = later(favourite, other.favourite)
        favouritePlace = favouritePlace ?? other.favouritePlace
        rating = later(rating, other.rating)
        if later(bookmark, other.bookmark) != bookmark {
            bookmark = other.bookmark
            bookmarkComment = other.bookmarkComment
        }
        addedAt = [addedAt, other.addedAt].compactMap(\.self).min()
    }

    /// A service's export may list a play twice, and a server's own table does not.
    var listsEachPlayOnce: Bool { format == .navidrome || format == .earshot }

    /// No other player counts what was heard on Spotify.
    var isStreamed: Bool { format == .spotify }

    /// Puts the plays in order, and leaves out a count that says no more than they do.
    mutating func sortPlays() {
        if playCount?.value ?? 0 <= plays.count { playCount = nil }
        plays = (listsEachPlayOnce ? plays : Array(Set(plays))).sorted()
        for place in plays.indices.dropFirst() { plays[place] = max(plays[place], plays[place - 1] + 1) }
    }
}

extension String {
    /// `nil` if it is empty.
    func cut(to limit: Int) -> String? {
        isEmpty ? nil : String(unicodeScalars.prefix(limit))
    }
}
