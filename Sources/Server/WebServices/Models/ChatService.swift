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

    /// Servers differ in what they accept, and say so only by refusing. Each of these asks for less than the last.
    private enum Dialect: CaseIterable {
        case schema
        /// OpenAI's reasoning models, which take no temperature and count their thoughts against another limit.
        case reasoning
        case anyJSON
        case plain
    }

    /// A small machine may take minutes to load a model and answer.
    private static let timeLimit = Duration.seconds(900)

    public let model: String
    public let contextTokens: Int
    private let address: WebAddress
    private let key: String?
    private let http: HTTPClient
    private let dialect = Mutex(Dialect.schema)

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
        var refusal: Trouble?
        let known = dialect.withLock { $0 }
        for dialect in Dialect.allCases.drop(while: { $0 != known }) {
            var fetch = try Fetch(posting: fields(of: request, in: dialect), to: address, key: key)
            fetch.timeLimit = Self.timeLimit
            let answer = try await http.call(model, fetch)
            if answer.status == 400 || answer.status == 422 {
                refusal = answer.refusal(by: model, hiding: key)
                continue
            }
            let choice = try (answer.decoded(from: model, hiding: key) as Reply).choices.first
            self.dialect.withLock { $0 = dialect }
            // Some models put their whole answer among their thoughts.
            let texts = [
                choice?.message.content, choice?.message.reasoningContent, choice?.message.reasoning,
            ]
            return Completion(
                text: texts.compactMap(\.self).first { !$0.allSatisfy(\.isWhitespace) } ?? "",
                isCutOff: choice?.finishReason == "length")
        }
        throw refusal ?? Trouble(.refused, model)
    }

    private func fields(of request: ChatRequest, in dialect: Dialect) -> [String: Any] {
        let messages = [
            ["role": "system", "content": request.system], ["role": "user", "content": request.user],
        ]
        var fields: [String: Any] = ["model": model, "messages": messages, "stream": false]
        if dialect == .reasoning {
            fields["max_completion_tokens"] = request.tokenLimit + 8000
        } else {
            fields["max_tokens"] = request.tokenLimit
            fields["temperature"] = 0.6
        }
        switch dialect {
        case .schema, .reasoning:
            let schema: [String: Any] = ["name": "answer", "schema": request.shape.schema]
            fields["response_format"] = ["type": "json_schema", "json_schema": schema] as [String: Any]
        case .anyJSON: fields["response_format"] = ["type": "json_object"]
        case .plain: break
        }
        return fields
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
