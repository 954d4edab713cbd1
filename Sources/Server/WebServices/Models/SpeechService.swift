import EarshotAPI
import Networking

/// Voices behind an OpenAI-compatible API.
public struct SpeechService: Sendable {
    /// OpenAI's, for an owner who names none.
    private static let usualVoices = ["nova", "onyx", "alloy", "echo", "fable", "shimmer"]

    /// OpenAI takes 4,096 characters at once.
    public static let textLengthLimit = 4000

    public let model: String
    public let voices: [String]
    public let address: WebAddress
    private let key: String?
    private let http: HTTPClient

    public init(_ service: ModelService, at address: WebAddress, http: HTTPClient) {
        model = service.model
        voices = service.voices.flatMap { $0.isEmpty ? nil : $0 } ?? Self.usualVoices
        key = service.key
        self.address = address.appending("audio/speech")
        self.http = http
    }

    /// An audio file. Throws a `Trouble`.
    public func speak(_ text: String, as voice: String) async throws -> [UInt8] {
        // Bare samples would not say at what rate they are.
        let fields = ["model": model, "voice": voice, "input": text, "response_format": "wav"]
        var fetch = try Fetch(posting: fields, to: address, key: key)
        fetch.timeLimit = .seconds(300)
        fetch.byteLimit = 50 << 20
        let answer = try await http.call(model, fetch)
        guard answer.isSuccess else { throw answer.refusal(by: model, hiding: key) }
        return answer.body
    }
}
