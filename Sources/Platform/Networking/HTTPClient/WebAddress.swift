import Foundation

/// An HTTP or HTTPS address.
public struct WebAddress: Hashable, Sendable, CustomStringConvertible {
    public static let lengthLimit = 4096

    private var parts: URLComponents

    /// As people type one: with space around it, characters that need escaping, or no scheme.
    public init?(_ text: String, assuming scheme: String = "https") {
        let text = text.trimmingCharacters(in: .whitespacesAndNewlines)
        guard text.utf8.count <= Self.lengthLimit,
            var parts = URLComponents(string: text.contains("://") ? text : "\(scheme)://\(text)"),
            let scheme = parts.scheme?.lowercased(), ["http", "https"].contains(scheme),
            let host = parts.host, !host.isEmpty, !host.contains(where: \.isWhitespace),
            text.contains("://") || parts.user == nil
        else { return nil }
        parts.scheme = scheme
        parts.fragment = nil
        self.parts = parts
    }

    public var host: String { parts.host ?? "" }
    public var path: String { parts.path }

    /// A parameter of its query.
    public subscript(name: String) -> String? {
        parts.queryItems?.first { $0.name == name }?.value
    }

    /// The scheme, the host and the port.
    public var origin: String {
        "\(parts.scheme ?? "")://\(parts.encodedHost ?? "")" + (parts.port.map { ":\($0)" } ?? "")
    }

    /// Without any name and password, so that it can be shown.
    public var description: String {
        var shown = parts
        shown.user = nil
        shown.password = nil
        return shown.string ?? ""
    }

    /// With the name and password, if it has them.
    public var whole: String { parts.string ?? "" }

    /// With the other's name and password, if it has none of its own and is on the same host and port. They go from
    /// HTTP to HTTPS, but never back.
    public func withCredentials(of other: WebAddress) -> WebAddress {
        guard parts.user == nil, host.lowercased() == other.host.lowercased(), parts.port == other.parts.port,
            parts.scheme == other.parts.scheme || parts.scheme == "https"
        else { return self }
        var address = self
        address.parts.percentEncodedUser = other.parts.percentEncodedUser
        address.parts.percentEncodedPassword = other.parts.percentEncodedPassword
        return address
    }

    /// Where a link in the document at this address leads.
    public func resolving(_ link: String) -> WebAddress? {
        let link = link.trimmingCharacters(in: .whitespacesAndNewlines)
        guard !link.isEmpty, link.utf8.count <= Self.lengthLimit else { return nil }
        let target = URL(string: link, relativeTo: parts.url)?.absoluteString
        return target.flatMap { $0.contains("://") ? WebAddress($0) : nil }
    }

    /// The same, with this one's password if the link stays on its host.
    public func resolvingWithCredentials(_ link: String) -> WebAddress? {
        resolving(link)?.withCredentials(of: self)
    }

    /// The address of something below this one.
    public func appending(_ path: String, query: KeyValuePairs<String, String> = [:]) -> WebAddress {
        var longer = self
        longer.parts.path = (parts.path.hasSuffix("/") ? parts.path : parts.path + "/") + path
        return longer.adding(query)
    }

    public func adding(_ query: KeyValuePairs<String, String>) -> WebAddress {
        var longer = self
        let pairs = query.map { URLQueryItem(name: $0.key, value: Self.escaped($0.value)) }
        let all = (parts.percentEncodedQueryItems ?? []) + pairs
        longer.parts.percentEncodedQueryItems = all.isEmpty ? nil : all
        return longer
    }

    /// Foundation would leave `+` as it is, which servers read as a space.
    static func escaped(_ text: String) -> String? {
        let plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~"
        return text.addingPercentEncoding(withAllowedCharacters: CharacterSet(charactersIn: plain))
    }
}
