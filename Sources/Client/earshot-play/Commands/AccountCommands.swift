import EarshotKit
import Foundation
import SystemSupport
import TerminalUI

/// Signs in and out, and finds the session that the other commands work in.
@MainActor
struct AccountCommands {
    let options: Options
    let terminal: Terminal

    /// With a stored sign-in it needs no network. Naming a server does not change which one is the usual one.
    func session() async throws -> Session {
        let servers = try await servers(isVisit: options.server != nil)
        if let token = options.token, servers.directory.list.current != nil {
            return try await servers.session(token: token)
        }
        guard let session = try servers.resume() else {
            let address = servers.directory.list.current?.home.url ?? "http://nas.local:8765"
            throw CommandError("Sign in first: earshot login \(address)")
        }
        return session
    }

    func signIn() async throws {
        let servers = try Servers(folder: options.folder)
        guard !options.text.isEmpty else { return try list(servers) }
        // Nothing is saved before the questions have been answered, since Ctrl-C may end them.
        let visit = try Servers(folder: options.folder, savesList: false)
        try await visit.connect(to: options.text)
        let user: User
        if options.user == nil, let known = try await storedUser(on: visit) {
            try await servers.connect(to: options.text)
            user = known
        } else {
            user = try await signIn(on: servers, with: askForCredentials())
        }
        terminal.report(
            "Signed in to \(servers.directory.address?.name ?? "") as \(user.name). Now try: earshot play")
    }

    func signOut() async throws {
        let usual = try Servers(folder: options.folder, savesList: false).directory.list.current
        let servers = try await servers(isVisit: !options.forgets)
        guard let server = servers.directory.list.current, try options.forgets || servers.resume() != nil
        else {
            return terminal.report("You are not signed in.")
        }
        if !options.discardsEdits, let session = try servers.resume() { try await sendEdits(of: session) }
        try await options.forgets
            ? servers.forgetCurrent() : servers.signOut(discardingChanges: options.discardsEdits)
        if let usual, usual.number != server.number { try servers.choose(usual) }
        terminal.report("Signed out of \(server.home.name).")
    }

    private func servers(isVisit: Bool) async throws -> Servers {
        let servers = try Servers(folder: options.folder, savesList: !isVisit)
        guard let text = options.server else { return servers }
        let known = ServerAddress(text).flatMap { address in
            // A server that was set up anew comes after the one that it has replaced.
            servers.directory.list.servers.last { $0.addresses.contains(address) }
        }
        if let known { try servers.choose(known) } else { try await servers.connect(to: text) }
        return servers
    }

    /// `nil` unless the server still honours a stored sign-in.
    private func storedUser(on servers: Servers) async throws -> User? {
        do {
            return try await servers.resume()?.client.call(API.me)
        } catch let refusal as APIError where refusal.code == .signInNeeded {
            return nil
        }
    }

    private func askForCredentials() throws -> (name: String, password: String) {
        guard let name = options.user ?? (terminal.hasKeyboard ? terminal.ask("Username: ") : nil) else {
            throw UsageError("specify a username with --user NAME.")
        }
        guard let password = terminal.readSecret(prompt: "Password: ") else {
            throw UsageError("pass the password on standard input.")
        }
        return (name, password)
    }

    /// A refusal leaves the usual server as it was.
    private func signIn(
        on servers: Servers, with typed: (name: String, password: String)
    ) async throws -> User {
        let before = servers.directory.list.current
        let device = "Terminal on \(ProcessInfo.processInfo.hostName)"
        try await servers.connect(to: options.text)
        do {
            return try await servers.signIn(
                username: typed.name, password: typed.password, deviceName: device
            ).user
        } catch {
            if let before { try servers.choose(before) }
            throw error
        }
    }

    private func sendEdits(of session: Session) async throws {
        let listening = try await Listening(session)
        // Closing waits only a moment, which is too little for a slow connection.
        let deadline = ContinuousClock.now + .milliseconds(Timings.requestTimeout)
        while listening.notices.unsentCount > 0, !listening.cache.isOffline, !listening.needsSignIn,
            .now < deadline
        {
            guard (try? await Task.sleep(for: .milliseconds(20))) != nil else { break }
        }
        await listening.close()
        guard listening.notices.unsentCount == 0 else {
            throw CommandError(
                "Edits or plays not yet synced: \(listening.notices.unsentCount). "
                    + "Try again when the server is reachable, or discard them with --discard.")
        }
    }

    private func list(_ servers: Servers) throws {
        let list = servers.directory.list
        guard !list.servers.isEmpty else {
            throw UsageError("specify the server, for example: earshot login http://nas.local:8765")
        }
        for server in list.servers {
            let addresses = server.addresses.map(\.url).joined(separator: "  ")
            terminal.print("\(server == list.current ? "*" : " ") \(addresses)".printable)
        }
    }
}
