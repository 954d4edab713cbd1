import EarshotAPI
import Networking

extension APIRouter {
    private static let heartbeatInterval = Duration.seconds(20)

    mutating func addServerRoutes(_ services: Services) throws {
        add(API.health) {
            Health(id: services.serverID, proof: services.accounts.serverKeys.proof(for: $0.parameters))
        }
        add(API.networkAddresses) { _ in NetworkAddress.reachable() }
        add(API.connection) { ConnectionStatus(isLocal: $0.request.isLocal) }

        let document = Response(bytes: try OpenAPIDocument().json(sorted: true), type: "application/json")
        add(API.openAPI) { _ in document }

        add(API.events) { call in
            let events = try services.events.subscribe(as: call.viewer.user)
            let gate = AccessCheck(sessions: services.accounts.sessions)
            return .events { send in
                // Whichever ends first, with or without an error, ends the stream.
                await withThrowingTaskGroup(of: Void.self) { group in
                    group.addTask {
                        for await event in events {
                            send(.data(String(decoding: try event.json(), as: UTF8.self)))
                        }
                    }
                    group.addTask {
                        while true {
                            send(.heartbeat)
                            try await Task.sleep(for: Self.heartbeatInterval)
                            try await gate.admit(call.request, to: API.events.access)
                        }
                    }
                    _ = await group.nextResult()
                    group.cancelAll()
                }
            }
        }
    }
}
