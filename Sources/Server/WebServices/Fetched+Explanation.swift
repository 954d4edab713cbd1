import Foundation
import Networking
import Text

extension Fetched {
    /// Where services put their words in JSON, the most telling first.
    private static let explanationFields = ["error_description", "message", "msg", "detail", "error", "info"]

    /// Why the service says that it has refused, less any `key` that it repeats. A page is no explanation.
    func explanation(hiding key: String? = nil) -> String? {
        let text = String(decoding: body.prefix(2000), as: UTF8.self).flattened
        let json = try? JSONSerialization.jsonObject(with: Data(body))
        let words =
            json.map { Self.words(in: $0, depth: 0) } ?? ("<{[".contains(text.first ?? "<") ? nil : text)
        let shown = words.map { words in key.map { words.replacing($0, with: "…") } ?? words }
        return shown?.flattened.shortened(to: 300).nonEmpty
    }

    /// Such as "HTTP 403: Premium is required".
    func statusAndExplanation(hiding key: String? = nil) -> String {
        ["HTTP \(status)", explanation(hiding: key)].compactMap(\.self).joined(separator: ": ")
    }

    private static func words(in json: Any, depth: Int) -> String? {
        switch json {
        case let text as String: text.nonEmpty
        case _ where depth > 3: nil
        case let list as [Any]: list.first.flatMap { words(in: $0, depth: depth + 1) }
        case let fields as [String: Any]:
            explanationFields.lazy.compactMap { fields[$0].flatMap { words(in: $0, depth: depth + 1) } }.first
        default: nil
        }
    }
}
