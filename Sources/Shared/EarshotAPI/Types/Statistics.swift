import EarshotModel

/// Which statistics to work out.
public struct StatisticsQuery: Codable, Sendable {
    /// `last7Days`, `last30Days`, `last12Months`, `allTime`, a year such as `2025`, or two days such as
    /// `2025-06-01..2025-08-31`.
    public let period: String
    /// An IANA name, such as `Asia/Kolkata`. By default, UTC.
    public let timeZone: String?

    public init(period: String, timeZone: String?) {
        self.period = period
        self.timeZone = timeZone
    }
}

/// What one listener has played in a period. Days are written as YYYY-MM-DD, and are those of their time zone.
public struct Statistics: Codable, Equatable, Sendable {
    /// The most entries in a top list.
    public static let listLength = 100

    public let firstDay: String
    public let lastDay: String
    public var totals = ListeningTotals()
    public var charts = ListeningCharts()
    public var artists: [TopArtist] = []
    public var albums: [TopAlbum] = []
    public var songs: [TopSong] = []
    public var genres: [TopGenre] = []

    public init(firstDay: String, lastDay: String) {
        self.firstDay = firstDay
        self.lastDay = lastDay
    }
}

/// How much was played, and how many different things.
public struct ListeningTotals: Codable, Equatable, Sendable {
    public var plays = 0
    /// Those of `plays` that are from imported counts. Only all time has any, and no chart shows them.
    public var playsWithoutDates = 0
    /// Each play counts as its song's whole length.
    public var listeningTime: Milliseconds = 0
    public var songs = 0
    public var albums = 0
    public var artists = 0

    public init() {}
}

/// When the plays that have dates took place.
public struct ListeningCharts: Codable, Equatable, Sendable {
    public enum Unit: String, NamedCases, Codable {
        public static let typeName = "TimelineUnit"

        case day
        case month
        case year
    }

    /// What one bucket of the timeline covers.
    public var unit = Unit.day
    /// The whole period in order, with the buckets that have no plays.
    public var timeline: [TimelineBucket] = []
    /// Plays in each hour of the day, from midnight.
    public var hours = Array(repeating: 0, count: 24)
    /// Plays on each day of the week, from Monday.
    public var weekdays = Array(repeating: 0, count: 7)

    public init() {}
}

/// A day, or as much of a month or a year as lies in the period.
public struct TimelineBucket: Codable, Equatable, Sendable {
    public let firstDay: String
    public var plays: Int

    public init(firstDay: String, plays: Int) {
        self.firstDay = firstDay
        self.plays = plays
    }
}

/// An artist, with the plays of the songs that credit them.
public struct TopArtist: Codable, Equatable, Sendable {
    public let name: String
    public let plays: Int
    /// Left out if all their music is missing.
    public let artist: Artist?

    public init(name: String, plays: Int, artist: Artist?) {
        self.name = name
        self.plays = plays
        self.artist = artist
    }
}

/// An album, with the plays of its songs.
public struct TopAlbum: Codable, Equatable, Sendable {
    public let title: String
    public let artistName: String
    public let plays: Int
    /// Left out if it is missing.
    public let album: Album?

    public init(title: String, artistName: String, plays: Int, album: Album?) {
        self.title = title
        self.artistName = artistName
        self.plays = plays
        self.album = album
    }
}

/// A song, with its plays.
public struct TopSong: Codable, Equatable, Sendable {
    public let title: String
    public let artistName: String?
    public let plays: Int
    /// Left out if it cannot be played any more.
    public let item: Item?

    public init(title: String, artistName: String?, plays: Int, item: Item?) {
        self.title = title
        self.artistName = artistName
        self.plays = plays
        self.item = item
    }
}

/// A genre, with the plays of the songs that have it.
public struct TopGenre: Codable, Equatable, Sendable {
    public let name: String
    public let plays: Int

    public init(name: String, plays: Int) {
        self.name = name
        self.plays = plays
    }
}

/// Names the time zone in which years begin.
public struct TimeZoneQuery: Codable, Sendable {
    /// An IANA name. By default, UTC.
    public let timeZone: String?

    public init(timeZone: String?) {
        self.timeZone = timeZone
    }
}
