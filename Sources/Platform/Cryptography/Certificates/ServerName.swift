import Glibc
import SystemSupport

/// A host name or an IP address, in the one spelling that a certificate has for it.
public struct ServerName: Hashable, Sendable, CustomStringConvertible {
    public let description: String
    public let isAddress: Bool

    /// `nil` for anything else, such as a URL, a wildcard or a name that is not in ASCII.
    public init?(_ text: String) {
        guard text.utf8.allSatisfy({ (0x21...0x7E).contains($0) }) else { return nil }
        if let address = IPAddress(text) {
            self.init(address)
        } else {
            self.init(host: (text.hasSuffix(".") ? String(text.dropLast()) : text).lowercased())
        }
    }

    init(_ address: IPAddress) {
        description = address.description
        isAddress = true
    }

    private init?(host: String) {
        let labels = host.split(separator: ".", omittingEmptySubsequences: false)
        let isWellFormed = labels.allSatisfy { label in
            (1...63).contains(label.count) && label.first != "-" && label.last != "-"
                && label.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" }
        }
        // A browser reads a name that ends in a number as an address.
        guard isWellFormed, host.count <= 253, labels.last?.allSatisfy(\.isNumber) == false else {
            return nil
        }
        description = host
        isAddress = false
    }

    /// What a machine answers to: `localhost`, its host name, and the name that mDNS gives it.
    public static func ofMachine(named hostName: String) -> [ServerName] {
        let short = String(hostName.prefix { $0 != "." })
        let own = short == "localhost" ? [] : ["\(short).local", hostName, short]
        return (own + ["localhost", "127.0.0.1", "::1"]).compactMap { ServerName($0) }
    }

    /// The name that the system has for this machine, which takes no look-up.
    public static var hostName: String {
        var text = [CChar](repeating: 0, count: 256)
        guard gethostname(&text, 255) == 0 else { return "localhost" }
        return String(decoding: text.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
    }
}
