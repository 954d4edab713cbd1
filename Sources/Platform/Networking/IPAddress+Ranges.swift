import SystemSupport

extension IPAddress {
    var isLoopback: Bool {
        isIPv4 ? bytes[12] == 127 : bytes == [UInt8](repeating: 0, count: 15) + [1]
    }

    /// The ranges of carriers' NAT and IPv6's unique local addresses do not count, because VPNs use them.
    var isLocal: Bool {
        guard isIPv4 else { return isLoopback || (bytes[0] == 0xFE && bytes[1] & 0xC0 == 0x80) }
        return switch (bytes[12], bytes[13]) {
        case (10, _), (127, _), (172, 16...31), (192, 168), (169, 254): true
        default: false
        }
    }

    /// Whether it cannot be reached across the internet. That includes the ranges of Tailscale and other VPNs.
    var isPrivate: Bool {
        isLocal || (isIPv4 ? bytes[12] == 100 && (64...127).contains(bytes[13]) : bytes[0] & 0xFE == 0xFC)
    }

    /// Whether it belongs to the open internet: it is neither private nor reserved, and leads to no such address.
    public var isPublic: Bool {
        if let carried = carriedIPv4 { return carried.isPublic }
        guard isIPv4 else {
            let isProtocolsOwn = bytes.starts(with: [0x20, 0x01]) && bytes[2] < 2
            let isExample = bytes.starts(with: [0x20, 0x01, 0x0D, 0xB8])
            return bytes[0] & 0xE0 == 0x20 && !isProtocolsOwn && !isExample
        }
        return switch (bytes[12], bytes[13], bytes[14]) {
        case (0, _, _), (224..., _, _), (198, 18...19, _): false
        case (192, 0, 0), (192, 0, 2), (198, 51, 100), (203, 0, 113): false
        default: !isPrivate
        }
    }

    /// The IPv4 address that this one leads to, through NAT64 or through 6to4.
    private var carriedIPv4: IPAddress? {
        let nat64Prefix = [0, 0x64, 0xFF, 0x9B] + [UInt8](repeating: 0, count: 8)
        if bytes.starts(with: nat64Prefix) { return IPAddress(bytes: bytes.suffix(4)) }
        return bytes.starts(with: [0x20, 0x02]) ? IPAddress(bytes: bytes[2..<6]) : nil
    }
}
