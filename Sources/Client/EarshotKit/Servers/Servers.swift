import Foundation
import Observation

/// The servers that this device knows, and the way to the current one. It performs the effects of the core's `ServerDirectory`.
@MainActor @Observable
public final class Servers {
    /// An address that cannot be used, for a reason other than a `ConnectionFailure`.
    public enum Refusal: LocalizedError, Equatable {
        case malformed(String, [AddressForm.Mistake])
        case listIsFull
        case noServer

        public var errorDescription: String? {
            switch self {
            case .malformed(let text, let mistakes) where mistakes == [.badPort]:
                "The port of \"\(text)\" must be a number from 1 to 65535."
            case .malformed(let text, _):
                "\"\(text)\" is not a valid server address. Use a form like http://nas.local:8765."
            case .listIsFull: "This device already has \(ServerList.countLimit) servers. Remove one first."
            case .noServer: "No server is selected. Connect to one first."
            }
        }
    }

    private static let listFile = "servers.json"

    /// The list, the address in use and what last went wrong.
    public private(set) var directory = ServerDirectory()
    @ObservationIgnored let folder: PrivateFolder
    @ObservationIgnored let credentials: any CredentialStore
    @ObservationIgnored private let savesList: Bool
    @ObservationIgnored private var waiting: [RequestToken: CheckedContinuation<ServerAddress?, Never>] = [:]
    @ObservationIgnored private var lastToken: RequestToken = 0

    /// Needs no network.
    /// - Parameters:
    ///   - folder: Where to keep the list, and each listener's queue and music.
    ///   - credentials: By default, private files in that folder.
    ///   - savesList: Turn it off for a visit that should leave the list and the current server as they are.
    public init(folder: URL, credentials: (any CredentialStore)? = nil, savesList: Bool = true) throws {
        self.folder = PrivateFolder(folder.absoluteURL)
        self.credentials = credentials ?? FileCredentialStore(folder: self.folder["credentials"].url)
        self.savesList = savesList
        try send(.launch(self.folder.read(Self.listFile), own: nil))
    }

    /// Makes the server at an address the current one, after a handshake, and adds it if it is new. A known server
    /// that proves itself at a new address gets that as its away address.
    ///
    /// It takes whatever `AddressForm` understands, such as a URL or the text of a QR code.
    public func connect(to text: String) async throws {
        try send(.draft(.open(server: nil, isAway: false)))
        try send(.draft(.edit(.link(text))))
        defer { _ = directory.handle(.draft(.close), at: .now) }
        repeat {
            var asking = try send(.draft(.submit(challenge: UUID().uuidString)))
            while case .ask(let handshake) = asking.first { asking = try send(await answer(handshake)) }
        } while directory.draft?.stage == .recognised

        guard let draft = directory.draft else { return }
        if let failure = draft.failure { throw failure }
        throw draft.stage == .listIsFull ? Refusal.listIsFull : .malformed(text, draft.mistakes)
    }

    /// Needs no network. Sessions on the server that was current can no longer reach it.
    public func choose(_ server: KnownServer) throws {
        try send(.choose(server: server.number))
    }

    /// Passes an event to the directory, and returns the effects that are left for the caller.
    @discardableResult
    func send(_ event: ServerDirectory.Event) throws(StorageError) -> [ServerDirectory.Effect] {
        var rest: [ServerDirectory.Effect] = []
        var changed: ServerList? = nil
        for effect in directory.handle(event, at: .now) {
            switch effect {
            case .grant(let token, let address):
                waiting.removeValue(forKey: token)?.resume(returning: address)
            case .refuse(let token): waiting.removeValue(forKey: token)?.resume(returning: nil)
            case .save(let list): changed = list
            case .ask, .perform: rest.append(effect)
            case .enter: break
            }
        }
        if savesList, let changed, !changed.servers.isEmpty || !folder.names.isEmpty {
            try folder.write(changed, to: Self.listFile)
        }
        return rest
    }

    /// An address at which that server has just proved itself.
    fileprivate func reach(_ server: KnownServer) async throws -> ServerAddress {
        lastToken += 1
        let address = await withCheckedContinuation { continuation in
            waiting[lastToken] = continuation
            follow(.need(lastToken, server: server.number, challenge: UUID().uuidString))
        }
        guard let address else {
            throw directory.failure ?? ConnectionFailure(problem: .unreachable, address: server.home)
        }
        return address
    }

    /// For finding the way, which goes on even if the list cannot be saved.
    fileprivate func follow(_ event: ServerDirectory.Event) {
        for case .ask(let handshake) in (try? send(event)) ?? [] {
            Task { follow(await answer(handshake)) }
        }
    }

    private func answer(_ handshake: Handshake) async -> ServerDirectory.Event {
        .answered(url: handshake.url, challenge: handshake.challenge, await handshake.ask())
    }
}

/// Leads to whichever of a server's addresses proves itself.
struct ProvenAddress: AddressProvider {
    let servers: Servers
    let server: KnownServer

    func address() async throws -> ServerAddress { try await servers.reach(server) }
    func doubt() async { await servers.follow(.doubt) }
}

extension Timestamp {
    static var now: Timestamp { Timestamp(Date.now.timeIntervalSince1970 * 1000) }
}
