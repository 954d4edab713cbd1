import EarshotAPI
import Networking
import ServerCore
import Synchronization

/// The clients of the services that are switched on. One lasts until its setup changes, and its tokens with it.
public final class ServiceClients: Sendable {
    private let settings: Settings
    private let http: HTTPClient
    private let made = Mutex<[OutsideService: (setup: ServiceSetup, client: any ServiceClient)]>([:])

    public init(settings: Settings, http: HTTPClient) {
        self.settings = settings
        self.http = http
    }

    /// Throws if it is off.
    public func client<Client: ServiceClient>(_: Client.Type) async throws -> Client {
        guard let client = try await clientIfOn(Client.self) else {
            throw APIError(.serviceOff(service: Client.service.name))
        }
        return client
    }

    public func clientIfOn<Client: ServiceClient>(_: Client.Type) async throws -> Client? {
        let setup = try await settings.setup(of: Client.service)
        guard setup.isOn else { return nil }
        return try made.withLock { made in
            if let known = made[Client.service], known.setup == setup { return known.client as? Client }
            let client = try Client(setup, http: http)
            made[Client.service] = (setup, client)
            return client
        }
    }

    /// Without their secrets.
    public func setups() async throws -> [ServiceSetup] {
        var setups: [ServiceSetup] = []
        for service in OutsideService.allCases {
            setups.append(try await settings.setup(of: service).withoutSecrets)
        }
        return setups
    }

    public func test(_ typed: ServiceSetup) async throws {
        try await typed.service.client.init(settings.completing(typed), http: http).test()
    }

    public func save(_ typed: OwnerContact) async throws -> OwnerContact {
        let contact = try await settings.save(typed)
        http.contact.text = contact.address
        return contact
    }

    /// As it would be saved, with its secret. Refuses to switch on what lacks something.
    public func checked(_ typed: ServiceSetup) async throws -> ServiceSetup {
        let setup = try await settings.completing(typed)
        if setup.isOn { _ = try setup.service.client.init(setup, http: http) }
        return setup
    }

    public func save(_ typed: ServiceSetup) async throws -> ServiceSetup {
        let setup = try await checked(typed)
        try await settings.save(setup)
        made.withLock { $0[setup.service] = nil }
        return setup.withoutSecrets
    }
}
