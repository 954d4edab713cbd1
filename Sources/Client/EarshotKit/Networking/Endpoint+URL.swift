import Foundation

extension Endpoint {
    /// Where to call it on a server. Whatever the parameters hold stays within its own place.
    public func url(
        at address: ServerAddress, _ parameters: Parameters, mediaToken: String? = nil
    ) throws -> URL {
        var values = try JSONDecoder().decode(
            [String: URLParameter].self, from: JSONEncoder().encode(parameters))
        values[API.mediaTokenParameter] = mediaToken.map(URLParameter.init)
        let steps = path.split(separator: "/").map { step in
            step.hasPrefix("{")
                ? values.removeValue(forKey: String(step.dropFirst().dropLast()))?.escaped ?? ""
                : String(step)
        }
        let query = values.map { "\($0.key)=\($0.value.escaped)" }.sorted().joined(separator: "&")
        let text = address.url + steps.joined(separator: "/") + (query.isEmpty ? "" : "?\(query)")
        guard let url = URL(string: text) else {
            throw ConnectionFailure(problem: .unreachable, address: address)
        }
        return url
    }
}

/// One value of a path or a query.
private struct URLParameter: Decodable {
    /// Not the full stop, so that no value can climb out of a path.
    private static let plain = CharacterSet(
        charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_")

    private let text: String

    init(_ text: String) {
        self.text = text
    }

    init(from decoder: any Decoder) throws {
        text = try (try? String(from: decoder)) ?? String(Int64(from: decoder))
    }

    var escaped: String { text.addingPercentEncoding(withAllowedCharacters: Self.plain) ?? "" }
}
