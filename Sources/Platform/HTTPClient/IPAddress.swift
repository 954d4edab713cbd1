import Glibc

/// A numeric address, of either family.
public struct IPAddress: Equatable, Sendable {
    /// Four or sixteen.
    private let bytes: [UInt8]

    public init?(_ text: String) {
        let isIPv6 = text.contains(":")
        var bytes = [UInt8](repeating: 0, count: isIPv6 ? 16 : 4)
        guard inet_pton(isIPv6 ? AF_INET6 : AF_INET, text, &bytes) == 1 else { return nil }
        self.bytes = bytes
    }

    init?(_ address: UnsafePointer<sockaddr>) {
        let raw = UnsafeRawPointer(address)
        switch Int32(address.pointee.sa_family) {
        case AF_INET:
            bytes = withUnsafeBytes(of: raw.loadUnaligned(as: sockaddr_in.self).sin_addr) { Array($0) }
        case AF_INET6:
            bytes = withUnsafeBytes(of: raw.loadUnaligned(as: sockaddr_in6.self).sin6_addr) { Array($0) }
        default: return nil
        }
    }

    private init(bytes: some Sequence<UInt8>) {
        self.bytes = Array(bytes)
    }

    /// Whether it belongs to the open internet: not to this machine, a home network, a VPN or a cloud's own services.
    public var isPublic: Bool {
        if let carried = carriedIPv4 { return carried.isPublic }
        guard bytes.count == 4 else {
            let isProtocolsOwn = bytes.starts(with: [0x20, 0x01]) && bytes[2] < 2
            let isExample = bytes.starts(with: [0x20, 0x01, 0x0D, 0xB8])
            return bytes[0] & 0xE0 == 0x20 && !isProtocolsOwn && !isExample
        }
        return switch (bytes[0], bytes[1], bytes[2]) {
        case (0, _, _), (10, _, _), (127, _, _), (224..., _, _): false
        case (100, 64...127, _), (169, 254, _), (172, 16...31, _), (192, 168, _), (198, 18...19, _): false
        case (192, 0, 0), (192, 0, 2), (198, 51, 100), (203, 0, 113): false
        default: true
        }
    }

    /// The IPv4 address that this one leads to: mapped, through NAT64, or through 6to4.
    private var carriedIPv4: IPAddress? {
        guard bytes.count == 16 else { return nil }
        let zeros = [UInt8](repeating: 0, count: 8)
        if bytes.starts(with: zeros + [0, 0, 0xFF, 0xFF])
            || bytes.starts(with: [0, 0x64, 0xFF, 0x9B] + zeros)
        {
            return IPAddress(bytes: bytes.suffix(4))
        }
        return bytes.starts(with: [0x20, 0x02]) ? IPAddress(bytes: bytes[2..<6]) : nil
    }
}
