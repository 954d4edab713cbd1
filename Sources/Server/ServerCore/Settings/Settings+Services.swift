import EarshotAPI
import Networking
import Text

extension Settings {
    private static func name(of service: OutsideService) -> String { "service \(service.rawValue)" }

    /// With its secret, and so never for a client. An address may hold a password, so that is encrypted too.
    public func setup(of service: OutsideService) async throws -> ServiceSetup {
        var setup: ServiceSetup =
            try await database.read { try Self.value(named: Self.name(of: service), in: $0) }
            ?? ServiceSetup(service)
        let isSealed = setup.address != nil
        setup.address = setup.address.flatMap(open)
        setup.secret = setup.secret.flatMap(open)
        // What was meant for a mirror must not go to the usual address.
        return isSealed && setup.address == nil ? ServiceSetup(service) : setup
    }

    /// Checks and tidies what the owner has typed, and fills in what they were never shown.
    public func completing(_ typed: ServiceSetup) async throws -> ServiceSetup {
        let stored = try await setup(of: typed.service)
        let known = stored.address.flatMap { WebAddress($0) }
        let address = try WebAddress(setting: typed.address, of: .service(name: typed.service.name))

        var setup = ServiceSetup(typed.service)
        setup.isOn = typed.isOn
        setup.address = address?.whole == known?.description ? stored.address : address?.whole
        setup.clientID = try Self.checked(key: typed.clientID, for: typed.service)
        // A secret is never carried over to another host.
        setup.secret = try Self.checked(
            key: typed.secret ?? (address?.origin == known?.origin ? stored.secret : nil), for: typed.service)
        return setup
    }

    public func save(_ setup: ServiceSetup) async throws {
        var sealed = setup
        sealed.address = setup.address.map(seal)
        sealed.secret = setup.secret.map(seal)
        try await store(sealed, as: Self.name(of: setup.service))
    }

    /// For a secret that is stored in another table.
    public func seal(_ secret: String) -> String {
        box.seal(key: secret)
    }

    public func open(_ sealed: String) -> String? {
        box.open(key: sealed)
    }

    /// `nil` if nothing was typed.
    public static func checked(key typed: String?, for service: OutsideService) throws -> String? {
        guard let key = typed?.flattened.nonEmpty else { return nil }
        guard key.isASCII, key.utf8.count <= 4096 else {
            throw APIError(.invalidKey(setting: .service(name: service.name)))
        }
        return key
    }
}

extension ServiceSetup {
    /// As a client may see it.
    public var withoutSecrets: ServiceSetup {
        var shown = self
        shown.secret = nil
        shown.hasSecret = secret != nil
        shown.address = address.flatMap { WebAddress($0) }?.description
        return shown
    }
}
