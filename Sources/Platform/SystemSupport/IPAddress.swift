import Glibc

/// A numeric address, of either family.
public struct IPAddress: Equatable, Sendable, CustomStringConvertible {
    private static let mappedPrefix = [UInt8](repeating: 0, count: 10) + [0xFF, 0xFF]

    /// Sixteen. An IPv4 address is mapped into IPv6, as a socket that takes both reports it.
    public let bytes: [UInt8]

    /// Takes nothing but the address itself.
    public init?(_ text: some StringProtocol) {
        let isIPv6 = text.contains(":")
        var bytes = [UInt8](repeating: 0, count: isIPv6 ? 16 : 4)
        guard !text.utf8.contains(0), inet_pton(isIPv6 ? AF_INET6 : AF_INET, String(text), &bytes) == 1 else {
            return nil
        }
        self.init(bytes: bytes)
    }

    /// A port may follow an IPv4 address, or an IPv6 address in brackets. A zone may follow the latter.
    public init?(ignoringPort text: some StringProtocol) {
        let hasPort = text.count { $0 == ":" } == 1
        self.init(hasPort ? text.prefix { $0 != ":" } : text.drop { $0 == "[" }.prefix { !"]%".contains($0) })
    }

    /// From four bytes or sixteen.
    public init?(bytes: some Collection<UInt8>) {
        guard bytes.count == 4 || bytes.count == 16 else { return nil }
        self.bytes = (bytes.count == 4 ? Self.mappedPrefix : []) + bytes
    }

    public init?(socket address: UnsafePointer<sockaddr>) {
        let raw = UnsafeRawPointer(address)
        switch Int32(address.pointee.sa_family) {
        case AF_INET:
            self.init(
                bytes: withUnsafeBytes(of: raw.loadUnaligned(as: sockaddr_in.self).sin_addr) { Array($0) })
        case AF_INET6:
            self.init(
                bytes: withUnsafeBytes(of: raw.loadUnaligned(as: sockaddr_in6.self).sin6_addr) { Array($0) })
        default:
            return nil
        }
    }

    public var description: String {
        if isIPv4 { return bytes.suffix(4).map { String($0) }.joined(separator: ".") }
        var text = [CChar](repeating: 0, count: Int(INET6_ADDRSTRLEN))
        inet_ntop(AF_INET6, bytes, &text, socklen_t(INET6_ADDRSTRLEN))
        return String(decoding: text.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
    }

    public var isIPv4: Bool { bytes.starts(with: Self.mappedPrefix) }
}
