import Foundation

/// One user on one server.
public struct Session: Sendable {
    public let user: User
    public let client: Client
    /// Where the device keeps this user's things.
    let folder: PrivateFolder
}

extension Servers {
    private static let deviceFile = "device"

    /// The stored sign-in to the current server, if there is one. Needs no network.
    public func resume() throws -> Session? {
        // A credential may outlive the list, as in a Keychain. Then nothing shows that this server issued it.
        guard let server = directory.list.current, server.canProveItself else { return nil }
        return try storedSession(on: server)
    }

    /// Signs in to the current server, and stores the credential. Another user's things are erased first,
    /// apart from their unsent changes.
    /// - Parameter deviceName: What the user's list of devices calls this one.
    public func signIn(username: String, password: String, deviceName: String) async throws -> Session {
        let server = try currentServer()
        let device = DeviceLabel(id: try deviceID(), name: deviceName)
        let signIn = try await client(for: server, token: nil).call(
            API.login, body: Credentials(username: username, password: password, device: device))
        if let earlier = try storedSession(on: server), earlier.user.id != signIn.user.id {
            try withExtendedLifetime(earlier.folder.lock()) {
                try listeners.erase(earlier.folder, keepingChangesFor: server.id)
            }
        }
        let credential = Credential(token: signIn.token, user: signIn.user)
        try send(.signedIn(server: server.number, signIn.serverKey))
        try credentials.store(credential, for: server.id ?? "")
        return session(on: server, with: credential)
    }

    /// For a token that was made elsewhere, and is not to be stored.
    public func session(token: String) async throws -> Session {
        let server = try currentServer()
        let user = try await client(for: server, token: token).call(API.me)
        return session(on: server, with: Credential(token: token, user: user))
    }

    /// Stops playback, tells the current server, clears the token and erases what the device has kept, in that order.
    /// It finishes with no network too.
    /// - Parameter discardingChanges: Otherwise, changes that the server has yet to get are sent when the same user
    ///   next signs in.
    public func signOut(stopping listening: Listening? = nil, discardingChanges: Bool = false) async throws {
        guard let session = try resume(), let id = directory.list.current?.id else { return }
        let lock = listening == nil ? try session.folder.lock() : nil
        defer { withExtendedLifetime(lock) {} }
        var effects: [ServerDirectory.Effect] = try send(.signOut)
        var failure: (any Error)? = nil
        while case .perform(let step) = effects.first {
            do {
                switch step {
                case .stopPlayback: await listening?.close()
                case .tellServer:
                    try await session.client.once(timeout: .milliseconds(Timings.signOutTimeout)).call(
                        API.logout)
                case .clearToken: try credentials.store(nil, for: id)
                case .eraseDevice:
                    try listeners.erase(session.folder, keepingChangesFor: discardingChanges ? nil : id)
                }
            } catch {
                if step != .tellServer { failure = error }
            }
            effects = try send(.finished(step))
        }
        if let failure { throw failure }
    }

    /// Signs out of the current server, and takes it off the list. Every user's unsent changes for it are erased.
    public func forgetCurrent(stopping listening: Listening? = nil) async throws {
        let server = try currentServer()
        try await signOut(stopping: listening, discardingChanges: true)
        if let id = server.id { try listeners.eraseKeptChanges(for: id) }
        try send(.forget(server: server.number))
    }

    private func storedSession(on server: KnownServer) throws -> Session? {
        try server.id.flatMap(credentials.credential).map { session(on: server, with: $0) }
    }

    private func currentServer() throws -> KnownServer {
        guard let server = directory.list.current else { throw Refusal.noServer }
        return server
    }

    private func client(for server: KnownServer, token: String?) -> Client {
        Client(addresses: ProvenAddress(servers: self, server: server), token: token)
    }

    private func session(on server: KnownServer, with credential: Credential) -> Session {
        Session(
            user: credential.user, client: client(for: server, token: credential.token),
            folder: listeners.folder(of: credential.user.id, on: server.id ?? ""))
    }

    private var listeners: ListenerFolders { ListenerFolders(root: folder["listeners"]) }

    private func deviceID() throws -> DeviceID {
        let saved = try folder.read(Self.deviceFile) { String(decoding: $0, as: UTF8.self) }
        let id = saved ?? UUID().uuidString
        if saved == nil { try folder.write(Data(id.utf8), to: Self.deviceFile) }
        return DeviceID(rawValue: id)
    }
}
