import Glibc

/// One IP address, or all that share a prefix.
public struct AddressRange: Equatable, Sendable {
    private let base: PeerAddress
    private let bitCount: Int

    /// Reads `10.0.0.1`, `10.0.0.0/8` or `fd00::/8`.
    public init?(_ text: String) {
        let parts = text.split(separator: "/", omittingEmptySubsequences: false)
        guard parts.count <= 2, let first = parts.first, let base = PeerAddress(bare: first) else {
            return nil
        }
        let width = first.contains(":") ? 128 : 32
        guard let length = parts.count == 2 ? UInt8(parts[1]).map({ Int($0) }) : width, length <= width else {
            return nil
        }
        self.base = base
        self.bitCount = 128 - width + length
    }

    /// The subnet of one of this machine's interfaces. DHCPv6 gives out single addresses, so there it is at
    /// least a /64.
    init(subnetOf address: PeerAddress, prefixLength: Int) {
        base = address
        bitCount = address.isIPv4 ? 96 + prefixLength : min(prefixLength, 64)
    }

    func contains(_ address: PeerAddress) -> Bool {
        zip(base.bytes, address.bytes).enumerated().allSatisfy { index, pair in
            let freeBits = 8 - min(max(bitCount - 8 * index, 0), 8)
            return (pair.0 ^ pair.1) >> freeBits == 0
        }
    }
}

/// The address of a client or a proxy.
struct PeerAddress: Equatable, Sendable, CustomStringConvertible {
    private static let mappedPrefix = [UInt8](repeating: 0, count: 10) + [0xFF, 0xFF]

    /// Sixteen. An IPv4 address is mapped into IPv6, as a socket that takes both reports it.
    let bytes: [UInt8]

    init?(bare text: Substring) {
        var bytes = [UInt8](repeating: 0, count: 16)
        guard !text.utf8.contains(0),
            inet_pton(AF_INET6, text.contains(":") ? String(text) : "::ffff:\(text)", &bytes) == 1
        else { return nil }
        self.bytes = bytes
    }

    /// A port may follow an IPv4 address, or an IPv6 address in brackets. A zone may follow the latter.
    init?(_ text: Substring) {
        let hasPort = text.count { $0 == ":" } == 1
        self.init(
            bare: hasPort ? text.prefix { $0 != ":" } : text.drop { $0 == "[" }.prefix { !"]%".contains($0) })
    }

    var description: String {
        if isIPv4 { return bytes.suffix(4).map { String($0) }.joined(separator: ".") }
        var text = [CChar](repeating: 0, count: Int(INET6_ADDRSTRLEN))
        inet_ntop(AF_INET6, bytes, &text, socklen_t(INET6_ADDRSTRLEN))
        return String(decoding: text.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
    }

    /// The ranges of carriers' NAT and IPv6's unique local addresses do not count, because VPNs use them.
    var isLocal: Bool {
        guard isIPv4 else {
            return isLoopback || (bytes[0], bytes[1] & 0xC0) == (0xFE, 0x80)
        }
        return switch (bytes[12], bytes[13]) {
        case (10, _), (127, _), (172, 16...31), (192, 168), (169, 254): true
        default: false
        }
    }

    /// Whether it cannot be reached across the internet. That includes the ranges of Tailscale and other VPNs.
    var isPrivate: Bool {
        isLocal || (isIPv4 ? bytes[12] == 100 && (64...127).contains(bytes[13]) : bytes[0] & 0xFE == 0xFC)
    }

    var isLoopback: Bool {
        isIPv4 ? bytes[12] == 127 : bytes == [UInt8](repeating: 0, count: 15) + [1]
    }

    var isIPv4: Bool { bytes.starts(with: Self.mappedPrefix) }
}
