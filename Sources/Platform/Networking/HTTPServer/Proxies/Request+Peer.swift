import SystemSupport

/// What is at the other end of a connection.
public enum Peer: Sendable {
    case thisMachine
    /// A trusted proxy, or one nearby that says that it is a proxy. It may well speak HTTPS to its clients.
    case proxy
    /// Another machine on a private network, or in one of this machine's subnets.
    case nearby
    case internet
}

extension Request {
    /// Headers never make a peer on the internet count as anything else, unless it is a trusted proxy.
    public func peer(among interfaces: [InterfaceAddress] = NetworkAddress.interfaces()) -> Peer {
        if isFromTrustedProxy { return .proxy }
        guard let address = IPAddress(ignoringPort: clientAddress) else { return .internet }
        if address.isLoopback || interfaces.contains(where: { $0.address == address }) { return .thisMachine }
        guard address.isPrivate || interfaces.contains(where: { $0.isOnSubnet(with: address) }) else {
            return .internet
        }
        return headers.namesAnotherClient || headers["X-Forwarded-Proto"] != nil ? .proxy : .nearby
    }
}

/// One of this machine's addresses, with its subnet.
public struct InterfaceAddress: Sendable {
    let address: IPAddress
    let subnet: AddressRange

    init?(_ text: String, prefixLength: Int) {
        guard let address = IPAddress(ignoringPort: text) else { return nil }
        self.address = address
        self.subnet = AddressRange(subnetOf: address, prefixLength: prefixLength)
    }

    /// IPv4 addresses are mapped into `::/64`, which would otherwise make them all neighbours of `::1`.
    func isOnSubnet(with other: IPAddress) -> Bool {
        address.isIPv4 == other.isIPv4 && subnet.contains(other)
    }
}
