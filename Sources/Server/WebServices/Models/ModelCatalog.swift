import EarshotAPI
import Networking
import Text

/// What an OpenAI-compatible service says that it offers. Every call throws a `Trouble`.
public struct ModelCatalog: Sendable {
    private static let speechModel = Pattern("(?i)tts|speech|kokoro|piper|voice")
    private static let otherModel = Pattern(
        "(?i)embed|whisper|transcribe|dall-e|image|moderation|realtime|audio|rerank|sora|davinci|babbage")
    private static let countLimit = 1000

    private let address: WebAddress
    private let key: String?
    private let http: HTTPClient

    public init(at address: WebAddress, key: String?, http: HTTPClient) {
        self.address = address
        self.key = key
        self.http = http
    }

    public func writers() async throws -> [String] {
        try await models().filter { !Self.speechModel.occurs(in: $0) && !Self.otherModel.occurs(in: $0) }
    }

    public func speechModels() async throws -> [String] {
        let all = try await models()
        let speaking = all.filter(Self.speechModel.occurs)
        return speaking.isEmpty ? all : speaking
    }

    /// Empty if the service has no such list, as OpenAI has none. speaches has one for each model.
    func voices(of model: String) async throws -> [String] {
        struct Reply: Decodable { let voices: LenientList<Voice> }
        for path in ["models/\(model)", "audio/voices"] {
            let answer = try await get(path)
            guard answer.status < 500 else { throw answer.refusal(by: address.host, hiding: key) }
            let reply: Reply? = try? answer.decoded(from: address.host)
            if let names = reply?.voices.all.map(\.name), !names.isEmpty {
                return Array(names.prefix(Self.countLimit))
            }
        }
        return []
    }

    private func models() async throws -> [String] {
        struct Reply: Decodable {
            struct Model: Decodable { let id: String }
            let data: LenientList<Model>?
        }
        let reply: Reply = try await get("models").decoded(from: address.host, hiding: key)
        return Set((reply.data?.all ?? []).prefix(Self.countLimit).compactMap(\.id.asName)).sorted()
    }

    private func get(_ path: String) async throws -> Fetched {
        var fetch = Fetch(address.appending(path), chosenBy: .owner)
        fetch.headers["Authorization"] = key.map { "Bearer \($0)" }
        fetch.attempts = 1
        fetch.timeLimit = ServiceEndpoints.waitLimit
        return try await http.call(address.host, fetch)
    }

    /// A name, or an object that has one.
    private struct Voice: Decodable {
        private struct Described: Decodable {
            let name: String
        }

        let name: String

        init(from decoder: any Decoder) throws {
            name = try (try? String(from: decoder)) ?? Described(from: decoder).name
        }
    }
}
