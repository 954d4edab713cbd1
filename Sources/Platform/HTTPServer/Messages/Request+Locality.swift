import Glibc

extension Request {
    /// Whether it comes from this machine or a home network, and so does not cost its sender mobile data.
    ///
    /// A proxy is local whoever its client is, so every address that it passes on has to be local too. A client
    /// that makes those up misleads only itself.
    public var isLocal: Bool {
        let forwarded = (headers["Forwarded"] ?? "").lowercased().split { ",; ".contains($0) }
            .filter { $0.hasPrefix("for=") }.map { $0.dropFirst(4) }
        let listed = ["X-Forwarded-For", "X-Real-IP"].flatMap {
            (headers[$0] ?? "").split { ", ".contains($0) }
        }
        return ([clientAddress[...]] + forwarded + listed).allSatisfy(Self.isLocal)
    }

    /// The ranges of carriers' NAT and IPv6's unique local addresses do not count, because VPNs use them.
    private static func isLocal(_ text: Substring) -> Bool {
        let bare = text.filter { $0 != "\"" }
        // A port may follow an IPv4 address, or an IPv6 address in brackets. A zone may follow the latter.
        let host =
            bare.count { $0 == ":" } == 1
            ? bare.prefix { $0 != ":" } : bare.drop { $0 == "[" }.prefix { !"]%".contains($0) }
        var bytes = [UInt8](repeating: 0, count: 16)
        guard inet_pton(AF_INET6, host.contains(":") ? String(host) : "::ffff:\(host)", &bytes) == 1 else {
            return false
        }
        let isIPv4 = bytes.starts(with: [UInt8](repeating: 0, count: 10) + [0xFF, 0xFF])
        guard isIPv4 else {
            return bytes == [UInt8](repeating: 0, count: 15) + [1]
                || (bytes[0], bytes[1] & 0xC0) == (0xFE, 0x80)
        }
        return switch (bytes[12], bytes[13]) {
        case (10, _), (127, _), (172, 16...31), (192, 168), (169, 254): true
        default: false
        }
    }
}
