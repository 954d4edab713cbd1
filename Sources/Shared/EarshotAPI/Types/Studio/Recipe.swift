import EarshotModel

/// How an episode is made, whatever it is about. A series is a saved one.
public struct Recipe: Codable, Equatable, Sendable {
    public enum Format: String, NamedCases, Codable {
        public static let typeName = "EpisodeFormat"

        case deepDive
        case brief
        case debate
        case interview
    }

    public enum Tone: String, NamedCases, Codable {
        public static let typeName = "Tone"

        case friendly
        case lively
        case serious
    }

    public static let minutesRange = 1...60

    public var minutes = 8
    public var format = Format.deepDive
    public var tone = Tone.friendly
    /// By default, that of the sources.
    public var language: Language?
    /// Two, or none for the language's usual pair.
    public var hosts: [Host] = []
    /// By default, the sources that are given, or research if none is.
    public var sourceMode: SourceMode?

    public init() {}
}

/// One of those who speak.
public struct Host: Codable, Equatable, Sendable {
    public static let nameLengthLimit = 30

    /// Empty for the language's usual one.
    public var name: String
    /// By default, or if it is of another language, the best that can be had.
    public var voice: VoiceID?

    public init(name: String, voice: VoiceID? = nil) {
        self.name = name
        self.voice = voice
    }
}

/// A series as Create sees it: what makes its next episode.
public struct Preset: Codable, Equatable, Sendable {
    /// The client makes it.
    public let id: SeriesID
    public var title: String
    /// What research looks for, passing over what earlier episodes used. By default, the title.
    public var topic: String?
    public var recipe: Recipe
    /// Whether its episodes are made without a review.
    public var isUnattended: Bool

    public init(id: SeriesID, title: String, topic: String?, recipe: Recipe, isUnattended: Bool) {
        self.id = id
        self.title = title
        self.topic = topic
        self.recipe = recipe
        self.isUnattended = isUnattended
    }
}

/// Names a series.
public struct PresetPath: Codable, Sendable {
    public let series: SeriesID

    public init(series: SeriesID) {
        self.series = series
    }
}
