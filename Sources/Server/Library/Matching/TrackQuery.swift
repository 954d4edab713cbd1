import EarshotModel
import SystemSupport

/// What a playlist file, an import or an outside catalog says about a track. Any part may be unknown.
///
/// Imports store it, so a property is never renamed.
public struct TrackQuery: Codable, Hashable, Sendable {
    /// Its id in this library.
    public var id: ItemID?
    public var musicBrainzID: String?
    /// One that a service has guessed. It can lead to a track, but rules none out.
    public var likelyMusicBrainzID: String?
    public var isrc: String?
    /// With forward slashes. It may have been written on another machine.
    public var path: String?
    /// Where it begins, if it is a part of its file.
    public var start: Milliseconds?
    public var title: String?
    public var artists: [String] = []
    public var album: String?
    public var disc: Int?
    public var number: Int?
    /// Its names in one line, such as "Artist - Title", in either order.
    public var label: String?
    public var duration: Milliseconds?

    public init() {}

    /// The same for most spellings of one song, whether or not the library has it.
    public var songKey: String {
        let line = label ?? path.map { FilePath($0).stem } ?? ""
        return title.map { $0.songKey + (artists.first?.creditKey ?? "") } ?? line.songKey
    }

    /// Whether its title is that one, but for spelling and notes that name no other recording.
    public func mayHave(title: String) -> Bool {
        QueryNames(self, parts: NamePart.Cache()).titles.contains(title.songKey)
    }

    var pathOnly: TrackQuery {
        var query = TrackQuery()
        query.path = path
        query.start = start
        return query
    }
}

/// The answer to "Which track is this?"
public enum TrackMatch: Equatable, Sendable {
    /// Several only for a file that a cue sheet divides. `isExact` if an id or the whole path has led to it.
    case match([ItemID], isExact: Bool)
    /// Nothing speaks against these, and too little for any one of them.
    case doubt([ItemID])
    case nothing

    /// Empty unless it is a match.
    public var items: [ItemID] {
        if case .match(let items, _) = self { items } else { [] }
    }
}
