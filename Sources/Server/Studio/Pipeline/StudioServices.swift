import EarshotAPI
import Networking
import SystemSupport
import WebServices

/// The outside services that the owner's settings name.
public struct StudioServices: Sendable {
    let modelWriter: ModelWriter?
    let speech: SpeechService?
    public let voiceSources: VoiceSources
    let searxng: SearXNG?
    private let wikipediaTemplate: String
    let http: HTTPClient

    /// The settings must have been checked.
    public init(_ settings: StudioSettings, http: HTTPClient) throws {
        func address(_ text: String) throws -> WebAddress {
            guard let address = WebAddress(text) else {
                throw Trouble(.unreachable, text, cause: .invalidAddress)
            }
            return address
        }
        modelWriter = try settings.writer.map {
            try ModelWriter(chat: ChatService($0, at: address($0.address), http: http))
        }
        speech = try settings.speech.map { try SpeechService($0, at: address($0.address), http: http) }
        voiceSources = try VoiceSources(
            service: speech, hub: address(settings.voiceHub ?? VoiceSources.usualHub),
            folder: settings.voiceFolder.map { FilePath($0) })
        searxng = try settings.searxng.map { try SearXNG(at: address($0), http: http) }
        wikipediaTemplate = settings.wikipedia ?? Wikipedia.usualAddress
        self.http = http
    }

    func writer(for draftRecord: DraftRecord) -> any Writer {
        guard let modelWriter, !draftRecord.usesBuiltInWriter else { return BuiltInWriter() }
        return modelWriter
    }

    /// Looks up a topic on which there is sure to be something. Throws a `Trouble`.
    func tryResearch() async throws {
        let topic = "podcast"
        if let searxng {
            guard try await searxng.search(for: topic, in: .en).isEmpty else { return }
        } else if let title = try await wikipedia(in: .en).search(for: topic).first {
            _ = try await wikipedia(in: .en).article(titled: title)
            return
        }
        throw Trouble(.nothingFound, topic)
    }

    func wikipedia(in language: Language) throws(Trouble) -> Wikipedia {
        guard let wikipedia = Wikipedia(at: wikipediaTemplate, in: language, http: http) else {
            throw Trouble(
                .unreachable, Wikipedia.name, cause: .invalidAddress,
                detail: "\(wikipediaTemplate) is not a web address")
        }
        return wikipedia
    }
}
