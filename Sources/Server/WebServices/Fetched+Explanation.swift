import EarshotModel
import Foundation
import Networking
import Text

extension Fetched {
    /// Where services put their words in JSON, the most telling first.
    private static let explanationFields = ["error_description", "message", "msg", "detail", "error", "info"]

    private static let shortestSecret = 8
    private static let errorByteLimit = 8192

    /// Also if it has the status of a success, as OpenRouter's and Wikipedia's errors do.
    var isRefusal: Bool {
        guard isSuccess else { return true }
        guard body.count <= Self.errorByteLimit,
            let fields = try? JSONSerialization.jsonObject(with: Data(body)) as? [String: Any]
        else { return false }
        return fields["error"].flatMap { Self.words(in: $0, depth: 0) } != nil
    }

    /// Why the service says that it has refused, less any `key` that it repeats. A page is no explanation.
    func explanation(hiding key: String? = nil) -> String? {
        let text = String(decoding: body.prefix(2000), as: UTF8.self).flattened
        let json = try? JSONSerialization.jsonObject(with: Data(body))
        let words =
            json.map { Self.words(in: $0, depth: 0) } ?? ("<{[".contains(text.first ?? "<") ? nil : text)
        // A cookie has several parts, of which the service may repeat one.
        let parts = (key ?? "").split { ";= ".contains($0) }.filter { $0.count >= Self.shortestSecret }.map(
            String.init)
        let secrets = [key?.nonEmpty].compactMap(\.self) + parts
        let shown = words.map { secrets.reduce($0) { $0.replacing($1, with: "…") } }
        return shown?.flattened.shortened(to: 300).nonEmpty
    }

    /// Such as "HTTP 403: Premium is required".
    func failureCause(hiding key: String? = nil) -> FailureCause {
        .httpStatus(status: status, serviceMessage: explanation(hiding: key))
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
