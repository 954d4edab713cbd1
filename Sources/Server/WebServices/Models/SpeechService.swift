import EarshotAPI
import Networking
import Text

/// Voices behind an OpenAI-compatible API.
public struct SpeechService: Sendable {
    /// One of the service's voices.
    public struct Voice: Equatable, Sendable {
        public let name: String
        /// `nil` if it speaks any.
        public let language: Language?
    }

    /// OpenAI's, for a service that has no list.
    private static let usualVoices = ["nova", "onyx", "alloy", "echo", "fable", "shimmer"]
    /// Kokoro's names start with a letter for the language, and one for the sex.
    private static let kokoroName = Pattern(#"^([a-z])([fm])_\w"#)
    private static let kokoroLanguages: [String: Language] = ["a": .en, "b": .en, "z": .zh]
    /// Its best, which come first.
    private static let kokoroHosts = ["af_heart", "am_michael", "zf_xiaoxiao", "zm_yunxi"]

    /// OpenAI takes 4,096 characters at once.
    public static let textLengthLimit = 4000

    public let model: String
    public let address: WebAddress
    /// Those that the owner has named.
    private let chosenVoices: [String]
    private let catalog: ModelCatalog
    private let key: String?
    private let http: HTTPClient

    public init(_ service: ModelService, at address: WebAddress, http: HTTPClient) {
        model = service.model
        chosenVoices = service.voices ?? []
        catalog = ModelCatalog(at: address, key: service.key, http: http)
        key = service.key
        self.address = address.appending("audio/speech")
        self.http = http
    }

    /// Asks the service for its own list, which may be empty. Throws a `Trouble`.
    public func listedVoices() async throws -> [String] {
        try await catalog.voices(of: model)
    }

    /// The owner's, or else the service's own in a language that Earshot writes. The best come first.
    public func voices(given listed: [String]) -> [Voice] {
        let isKokoro = listed.contains(where: Self.kokoroName.occurs) || model.lowercased().contains("kokoro")
        let offered = listed.isEmpty ? (isKokoro ? Self.kokoroHosts : Self.usualVoices) : listed
        let ordered =
            Self.kokoroHosts.filter(offered.contains) + offered.filter { !Self.kokoroHosts.contains($0) }
        return (chosenVoices.isEmpty ? ordered : chosenVoices).compactMap { name in
            guard let parts = Self.kokoroName.firstMatch(in: name) else {
                // Kokoro takes OpenAI's names too, for English voices.
                return Voice(name: name, language: isKokoro ? .en : nil)
            }
            let language = Self.kokoroLanguages[parts[1]]
            return language != nil || !chosenVoices.isEmpty ? Voice(name: name, language: language) : nil
        }
    }

    /// An audio file. Throws a `Trouble`.
    public func speak(_ text: String, as voice: String) async throws -> [UInt8] {
        // Bare samples would not say at what rate they are.
        let fields = ["model": model, "voice": voice, "input": text, "response_format": "wav"]
        var fetch = try Fetch(posting: fields, to: address, key: key)
        fetch.timeLimit = .seconds(300)
        fetch.byteLimit = 50 << 20
        let answer = try await http.call(model, fetch)
        guard !answer.isRefusal else { throw answer.refusal(by: model, hiding: key) }
        return answer.body
    }
}
