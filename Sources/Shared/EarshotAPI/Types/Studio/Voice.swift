import EarshotModel

public typealias VoiceID = ID<Voice>

/// A voice in which a host can speak.
public struct Voice: Codable, Equatable, Sendable {
    public enum Engine: String, NamedCases, Codable {
        public static let typeName = "VoiceEngine"

        /// The owner's speech service.
        case service
        case piper
        /// espeak-ng, which is always there, and sounds robotic.
        case basic
    }

    public let id: VoiceID
    public let name: String
    public let engine: Engine
    /// None for one that speaks them all.
    public let language: Language?
    /// How much must still be downloaded before it can speak: 0 once it is installed.
    public var bytesToFetch: Int64 = 0
    /// While it is being installed.
    public var progress: JobProgress?
    /// Why the last try at getting it failed.
    public var trouble: Trouble?

    public init(id: VoiceID, name: String, engine: Engine, language: Language?) {
        self.id = id
        self.name = name
        self.engine = engine
        self.language = language
    }
}

/// Names a voice.
public struct VoicePath: Codable, Sendable {
    public let voice: VoiceID

    public init(voice: VoiceID) {
        self.voice = voice
    }
}

/// Names a voice, and the language of its sample if it speaks several.
public struct SampleQuery: Codable, Sendable {
    public let voice: VoiceID
    public let language: Language?

    public init(voice: VoiceID, language: Language? = nil) {
        self.voice = voice
        self.language = language
    }
}
