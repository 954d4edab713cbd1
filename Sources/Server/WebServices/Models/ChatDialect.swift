/// One way to word a request to a model. Servers differ in what they accept, and say so only by refusing.
struct ChatDialect: Equatable, Sendable {
    enum Format { case schema, anyJSON, plain }

    /// A field that switches a model's thinking off. Thoughts count against the limit of tokens, and are not needed.
    enum ThinkingSwitch: String {
        /// DeepSeek's, and Qwen's `enable_thinking`.
        case thinking
        /// Ollama's.
        case effort = "reasoning_effort"
    }

    /// The best first.
    static let all: [ChatDialect] = {
        let switches: [Set<ThinkingSwitch>] = [[.thinking, .effort], [.thinking], [.effort], []]
        return switches.map { ChatDialect(format: .schema, switches: $0) }
            + [ChatDialect(format: .schema, switches: [], isForReasoningModel: true)]
            + switches.map { ChatDialect(format: .anyJSON, switches: $0) }
            + [
                ChatDialect(format: .plain, switches: [.thinking, .effort]),
                ChatDialect(format: .plain, switches: []),
            ]
    }()

    private static let thoughtTokens = 8000

    let format: Format
    let switches: Set<ThinkingSwitch>
    /// OpenAI's take no temperature, and count their thoughts against another limit.
    var isForReasoningModel = false

    /// Without the first, which has been refused, and any other that has the field that the refusal names.
    static func remaining(of dialects: [ChatDialect], afterRefusal refusal: String) -> [ChatDialect] {
        let words = refusal.lowercased()
        let refused = dialects[0]
        let others = dialects.dropFirst()
        let named = refused.switches.filter { words.contains($0.rawValue) }
        if !named.isEmpty { return others.filter { $0.switches.isDisjoint(with: named) } }
        if words.contains("max_completion_tokens"), !refused.isForReasoningModel {
            return others.filter(\.isForReasoningModel) + others.filter { !$0.isForReasoningModel }
        }
        if refused.format != .plain,
            ["response_format", "json_schema", "json_object"].contains(where: words.contains)
        {
            return others.filter { $0.format != refused.format }
        }
        let isUnknownModel =
            words.contains("model") && ["not exist", "not found", "retired"].contains(where: words.contains)
        return isUnknownModel ? [] : Array(others)
    }

    func fields(of request: ChatRequest, model: String, leavingRoomToThink: Bool) -> [String: Any] {
        let messages = [
            ["role": "system", "content": request.system], ["role": "user", "content": request.user],
        ]
        var fields: [String: Any] = ["model": model, "messages": messages, "stream": false]
        if isForReasoningModel {
            fields["max_completion_tokens"] = request.tokenLimit + Self.thoughtTokens
        } else {
            fields["max_tokens"] = request.tokenLimit + (leavingRoomToThink ? Self.thoughtTokens : 0)
            fields["temperature"] = 0.6
        }
        if switches.contains(.thinking) {
            fields["thinking"] = ["type": "disabled"]
            fields["enable_thinking"] = false
        }
        if switches.contains(.effort) { fields["reasoning_effort"] = "none" }
        switch format {
        case .schema:
            let schema: [String: Any] = ["name": "answer", "strict": true, "schema": request.shape.schema]
            fields["response_format"] = ["type": "json_schema", "json_schema": schema] as [String: Any]
        case .anyJSON: fields["response_format"] = ["type": "json_object"]
        case .plain: break
        }
        return fields
    }
}
