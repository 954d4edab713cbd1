import EarshotModel

/// Where a server may be found.
public struct ServerAddress: Equatable, Sendable {
    public enum Scheme: String, NamedCases {
        public static let typeName = "Scheme"

        case https
        case http

        /// Where an Earshot server is likeliest to be.
        var usualPort: Int { self == .https ? 443 : 8765 }
        /// What a URL without a port means.
        var impliedPort: Int { self == .https ? 443 : 80 }
    }

    public let scheme: Scheme
    /// In lower case. An IPv6 address has no brackets.
    public let host: String
    public let port: Int
    /// Empty, or with a slash at its start and none at its end.
    public let path: String

    /// Ends in a slash.
    public var url: String { "\(scheme.rawValue)://\(name)/" }

    /// How it is shown to people.
    public var name: String {
        (host.utf8.contains(UInt8(ascii: ":")) ? "[\(host)]" : host)
            + (port == scheme.impliedPort ? "" : ":\(port)") + path
    }

    /// What a QR code says to fill in an `AddressForm`.
    public var link: String {
        "earshot://server?scheme=\(scheme.rawValue)&host=\(host.percentEncoded)&port=\(port)"
            + (path.isEmpty ? "" : "&path=\(path.percentEncoded)")
    }

    var isLoopback: Bool {
        host == "localhost" || host == "::1" || host.utf8.starts(with: "127.".utf8)
    }

    func with(host: String?) -> ServerAddress {
        ServerAddress(scheme: scheme, host: host ?? self.host, port: port, path: path)
    }
}

extension ServerAddress {
    /// From anything that an `AddressForm` understands.
    public init?(_ text: String) {
        var form = AddressForm()
        form.handle(.link(text))
        guard let address = form.address else { return nil }
        self = address
    }
}

extension ServerAddress {
    /// It is written with the forms that a shell shows, and read back from its URL.
    struct Representation {
        let url: String
        // codec: default if missing
        var name = ""
        // codec: default if missing
        var link = ""
    }

    init(representation: Representation) throws(JSONError) {
        guard let address = ServerAddress(representation.url) else { throw .expected("a server's address") }
        self = address
    }

    var representation: Representation { Representation(url: url, name: name, link: link) }
}
