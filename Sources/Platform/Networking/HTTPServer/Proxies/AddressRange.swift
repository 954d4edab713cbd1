import Glibc
import SystemSupport

/// One IP address, or all that share a prefix.
public struct AddressRange: Equatable, Sendable {
    private let base: IPAddress
    private let bitCount: Int

    /// Reads `10.0.0.1`, `10.0.0.0/8` or `fd00::/8`.
    public init?(_ text: String) {
        let parts = text.split(separator: "/", omittingEmptySubsequences: false)
        guard parts.count <= 2, let first = parts.first, let base = IPAddress(first) else {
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
    init(subnetOf address: IPAddress, prefixLength: Int) {
        base = address
        bitCount = address.isIPv4 ? 96 + prefixLength : min(prefixLength, 64)
    }

    func contains(_ address: IPAddress) -> Bool {
        zip(base.bytes, address.bytes).enumerated().allSatisfy { index, pair in
            let freeBits = 8 - min(max(bitCount - 8 * index, 0), 8)
            return (pair.0 ^ pair.1) >> freeBits == 0
        }
    }
}
