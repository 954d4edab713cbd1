import EarshotAPI
import Foundation
import Networking
import Synchronization

/// One question to a language model, whose answer should be JSON of a certain shape.
public struct ChatRequest: Sendable {
    let system: String
    let user: String
    let shape: JSONShape
    let tokenLimit: Int

    public init(system: String, user: String, shape: JSONShape, tokenLimit: Int) {
        self.system = system
        self.user = user
        self.shape = shape
        self.tokenLimit = tokenLimit
    }
}

/// A language model behind an OpenAI-compatible API.
public final class ChatService: Sendable {
    public struct Completion: Sendable {
        public let text: String
        public let isCutOff: Bool
    }

    /// Ollama's own default.
    public static let usualContextTokens = 4096

    /// A small machine may take minutes to load a model and answer.
    private static let timeLimit = Duration.seconds(900)

    public let model: String
    public let contextTokens: Int
    private let address: WebAddress
    private let key: String?
    private let http: HTTPClient
    /// Those that have not been refused, the best first.
    private let dialects = Mutex(ChatDialect.all)
    /// Whether the model has turned out to think whatever it is told.
    private let thinks = Mutex(false)

    public init(_ service: ModelService, at address: WebAddress, http: HTTPClient) {
        model = service.model
        contextTokens = service.contextTokens ?? Self.usualContextTokens
        key = service.key
        self.address = address.appending("chat/completions")
        self.http = http
    }

    /// On the safe side for any model's tokeniser.
    public static func tokens(in text: String) -> Int {
        let ascii = text.utf8.count { $0 < 0x80 }
        return ascii / 3 + (text.unicodeScalars.count - ascii) * 2
    }

    /// Throws a `Trouble`.
    public func complete(_ request: ChatRequest) async throws -> Completion {
        let choice = try await choice(for: request)
        let thoughts = [choice?.message.reasoningContent, choice?.message.reasoning].compactMap(\.self)
            .joined()
        let content = choice?.message.content ?? ""
        let isCutOff = choice?.finishReason == "length"
        let hasThought = !thoughts.isEmpty || content.contains("<think>")
        if isCutOff, hasThought, !thinks.withLock({ exchange(&$0, with: true) }) {
            return try await complete(request)
        }
        // Some models put their whole answer among their thoughts.
        return Completion(text: content.allSatisfy(\.isWhitespace) ? thoughts : content, isCutOff: isCutOff)
    }

    private func choice(for request: ChatRequest) async throws -> Choice? {
        var left = dialects.withLock { $0 }
        while true {
            let fields = left[0].fields(of: request, model: model, leavingRoomToThink: thinks.withLock { $0 })
            var fetch = try Fetch(posting: fields, to: address, key: key)
            fetch.timeLimit = Self.timeLimit
            let answer = try await http.call(model, fetch)
            if [400, 422].contains(answer.status) {
                left = ChatDialect.remaining(
                    of: left, afterRefusal: String(decoding: answer.body.prefix(4096), as: UTF8.self))
                if !left.isEmpty { continue }
            }
            let reply: Reply = try answer.decoded(from: model, hiding: key)
            dialects.withLock { [left] in $0 = left }
            return reply.choices.first
        }
    }

    private struct Reply: Decodable {
        let choices: [Choice]
    }

    private struct Choice: Decodable {
        let message: Message
        let finishReason: String?

        private enum CodingKeys: String, CodingKey {
            case message
            case finishReason = "finish_reason"
        }
    }

    private struct Message: Decodable {
        let content: String?
        let reasoning: String?
        let reasoningContent: String?

        private enum CodingKeys: String, CodingKey {
            case content, reasoning
            case reasoningContent = "reasoning_content"
        }
    }
}
