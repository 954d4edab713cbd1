import EarshotModel

/// What a client needs to know to keep music on its device.
extension API {
    static let offline: [any AnyEndpoint] = [connection, searchKeys]

    public static let connection = Endpoint<Nothing, Nothing, ConnectionStatus>(
        "connection", .get, "/api/v1/connection", access: .listener,
        summary:
            "Whether the client is on a local network, for one that cannot tell Wi-Fi from mobile data.")

    public static let searchKeys = Endpoint<ItemPath, Nothing, SearchKeys>(
        "searchKeys", .get, "/api/v1/items/{item}/search-keys", access: .listener,
        summary: "An item's search keys, for offline search.",
        errors: [.notFound])
}

/// How the server sees a client.
public struct ConnectionStatus: Codable, Equatable, Sendable {
    public let isLocal: Bool

    public init(isLocal: Bool) {
        self.isLocal = isLocal
    }
}
