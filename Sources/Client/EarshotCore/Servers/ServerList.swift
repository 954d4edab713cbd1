import EarshotModel

/// A server that this device remembers.
public struct KnownServer: Equatable, Sendable {
    /// Its name on this device alone, which it has before it has ever answered.
    public let number: Int
    /// As it has last given it. What the device stores for a server goes under this.
    public internal(set) var id: String?
    public internal(set) var home: ServerAddress
    public internal(set) var away: ServerAddress?
    /// From the last sign-in. Until then there is no credential to keep from a stranger.
    var key: ServerKey?

    /// Whether a handshake can tell it from a stranger who claims its id.
    public var canProveItself: Bool { key != nil }

    public var addresses: [ServerAddress] { [home] + (away.map { $0 == home ? [] : [$0] } ?? []) }
}

/// The servers that a device remembers between launches. It holds no credential.
public struct ServerList: Equatable, Sendable {
    static let version = 1
    public static let countLimit = 20

    public internal(set) var servers: [KnownServer] = []
    public internal(set) var currentNumber = 0
    /// Numbers are not used again, so that a late request cannot reach another server.
    var lastNumber = 0

    public var current: KnownServer? { self[currentNumber] }

    /// Setting `nil` forgets it.
    subscript(number: Int?) -> KnownServer? {
        get { servers.first { $0.number == number } }
        set { servers = servers.compactMap { $0.number == number ? newValue : $0 } }
    }

    func server(withID id: String) -> KnownServer? {
        servers.first { $0.id == id }
    }

    mutating func add(_ address: ServerAddress, id: String?) -> Int {
        lastNumber += 1
        servers.append(KnownServer(number: lastNumber, id: id, home: address))
        return lastNumber
    }
}
