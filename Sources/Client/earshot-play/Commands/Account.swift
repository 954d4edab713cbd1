import Arguments
import Console
import EarshotKit
import Foundation
import Screen

/// Signs in and out, and finds the session that the other commands work in.
@MainActor
struct Account {
    let options: Options
    let terminal: Terminal

    /// With a stored sign-in it needs no network. Naming a server does not change which one is the usual one.
    func session() async throws -> Session {
        let servers = try await servers(isVisit: options.server != nil)
        if let token = options.token, servers.lobby.list.current != nil {
            return try await servers.session(token: token)
        }
        guard let session = try servers.resume() else {
            let address = servers.lobby.list.current?.home.url ?? "http://nas.local:8765"
            throw Trouble("Sign in first, as in: earshot login \(address)")
        }
        return session
    }

    func signIn() async throws {
        let servers = try Servers(folder: options.folder)
        guard !options.text.isEmpty else { return try list(servers) }
        let before = servers.lobby.list.current
        try await servers.connect(to: options.text)
        do {
            let user = try await signedInUser(on: servers)
            terminal.report(
                "Signed in to \(servers.lobby.address?.name ?? "") as \(user.name). Now try: earshot play")
        } catch {
            if let before { try servers.choose(before) }
            throw error
        }
    }

    func signOut() async throws {
        let usual = try Servers(folder: options.folder, savesList: false).lobby.list.current
        let servers = try await servers(isVisit: !options.forgets)
        guard let server = servers.lobby.list.current, try options.forgets || servers.resume() != nil else {
            return terminal.report("Nobody is signed in.")
        }
        try await options.forgets ? servers.forgetCurrent() : servers.signOut()
        if let usual, usual.number != server.number { try servers.choose(usual) }
        terminal.report("Signed out of \(server.home.name).")
    }

    private func servers(isVisit: Bool) async throws -> Servers {
        let servers = try Servers(folder: options.folder, savesList: !isVisit)
        guard let text = options.server else { return servers }
        let known = ServerAddress(text).flatMap { address in
            servers.lobby.list.servers.first { $0.addresses.contains(address) }
        }
        if let known { try servers.choose(known) } else { try await servers.connect(to: text) }
        return servers
    }

    private func signedInUser(on servers: Servers) async throws -> User {
        if options.user == nil, let stored = try servers.resume() {
            do {
                return try await stored.client.call(API.me)
            } catch let refusal as APIError where refusal.code == .signInNeeded {}
        }
        guard let name = options.user ?? (terminal.hasKeyboard ? terminal.ask("Username: ") : nil) else {
            throw UsageError("say who signs in, with --user NAME.")
        }
        guard let password = terminal.readSecret(prompt: "Password: ") else {
            throw UsageError("give the password on standard input.")
        }
        let device = "Terminal on \(ProcessInfo.processInfo.hostName)"
        return try await servers.signIn(username: name, password: password, deviceName: device).user
    }

    private func list(_ servers: Servers) throws {
        let list = servers.lobby.list
        guard !list.servers.isEmpty else {
            throw UsageError("name the server, as in earshot login http://nas.local:8765")
        }
        for server in list.servers {
            let addresses = server.addresses.map(\.url).joined(separator: "  ")
            terminal.print("\(server == list.current ? "*" : " ") \(addresses)".printable)
        }
    }
}
