import Accounts
import Database
import EarshotAPI
import EarshotModel
import Importing
import Library
import Networking
import ServerCore
import SystemSupport
import Text
import WebServices

/// `earshot import`. It reads the source itself. The rest is done by whoever holds the data folder: a server if one is
/// running, so that its listeners' writes go first, and otherwise this process.
struct ImportCommand {
    private static let pollInterval = Duration.milliseconds(100)

    let options: ImportOptions
    let terminal: Terminal
    private let disk = BlockingPool(name: "import-command", threads: 1)

    init(options: ImportOptions, terminal: Terminal) {
        self.options = options
        self.terminal = terminal
    }

    func run() async throws {
        try await DataFolder.useDatabase(in: options.data, terminal: terminal) { database in
            let member = try await member(in: database)
            terminal.setStatus("Reading…")
            let (name, whole) = try await read(by: member, in: database)
            let read = try whole.keepingAccount(named: sourceName(of: member.user, in: whole))
            terminal.setStatus("Matching…")
            let account =
                options.isDryRun
                ? try await preview(read, for: member, in: database)
                : try await perform(read, named: name, for: member.user.id, in: database)
            terminal.setStatus("")
            terminal.print(
                ImportReport(account, summary: read.summary, user: member.user, isDryRun: options.isDryRun)
                    .text)
        }
    }

    private func member(in database: Database) async throws -> Member {
        let members = try await HouseholdMembers(database: database).all()
        guard let member = members.first(where: { $0.user.name.identityKey == options.user.identityKey })
        else {
            let names = members.map(\.user.name.flattened).joined(separator: ", ")
            let advice =
                members.isEmpty ? "Start the server and create the owner first." : "The users are: \(names)."
            throw CommandFailure(description: "there is no user named \"\(options.user)\". \(advice)")
        }
        return member
    }

    private func read(by member: Member, in database: Database) async throws -> (name: String, ReadImport) {
        let http = HTTPClient(allowsPrivateAddresses: true)
        let settings = try await disk.run { try Settings(database: database, inDataFolder: options.data) }
        let reader = ImportReader(
            dataFolder: options.data, clients: ServiceClients(settings: settings, http: http))
        switch options.source {
        case .files(let given):
            let files = try await disk.run { try given.flatMap(Self.withLog) }
            return (files[0].name.readable, try await reader.read(files: files, by: member))
        case .address(let address):
            if let playlists = try await reader.read(links: address, by: member) {
                return (OutsideService.netEase.name, playlists)
            }
            let name = options.sourceUser ?? options.user
            terminal.setStatus("")
            guard let password = terminal.readSecret(prompt: "\(name)'s password on that server: ") else {
                throw CommandFailure(
                    description: "no password was given. Type one, or pass it on standard input.")
            }
            let account = SubsonicAccount(address: address, username: name, password: password)
            let client = try await SubsonicClient(account, chosenBy: .owner, http: http)
            let read = try await reader.read(server: client, by: member) {
                terminal.setStatus("Reading… \($0) songs")
            }
            return (client.host, read)
        }
    }

    /// A database's latest changes are in the log beside it.
    private static func withLog(_ given: FilePath) throws -> [(name: FilePath, path: FilePath)] {
        let path = try given.resolved()
        let name = given.name.description.allSatisfy { $0 == "." } ? path.name : given.name
        let log = (name: name.withSuffix("-wal".utf8), path: path.withSuffix("-wal".utf8))
        return [(name, path)] + (log.path.exists ? [log] : [])
    }

    /// Their name in the other program. `nil` if it names nobody.
    private func sourceName(of user: User, in read: ReadImport) throws -> String? {
        let names = read.accounts.compactMap(\.name)
        let likely = zip(read.accounts, read.likelyUsers(among: [user], importer: user)).filter { $1 != nil }
        let name =
            options.sourceUser.map { wanted in names.first { $0.identityKey == wanted.identityKey } }
            ?? likely.compactMap(\.0.name).first
        guard name != nil || names.isEmpty else {
            let list = names.map(\.flattened).joined(separator: ", ")
            throw CommandFailure(
                description: "this has the data of these users: \(list). Choose one with --from-user NAME.")
        }
        return name
    }

    private func preview(
        _ read: ReadImport, for member: Member, in database: Database
    ) async throws -> ImportAccount {
        try await database.read { db in
            let library = try MusicLibrary.everything(in: db, ofDataFolder: options.data).reader(
                for: Viewer(member))
            return ImportAccount(sumOf: try read.accounts.map(library.preview))
        }
    }

    private func perform(
        _ read: ReadImport, named name: String, for user: UserID, in database: Database
    ) async throws -> ImportAccount {
        let requests = ImportRequests(database: database, dataFolder: options.data)
        let id = try await requests.add(read, named: name, for: user)
        let preview = try await wait(for: id, of: user, in: requests)
        guard preview.isNew else {
            try await requests.undo(id, of: user)
            _ = try await runUnlessServing()
            return preview
        }
        _ = try await requests.confirm(id, of: user)
        var result = try await wait(for: id, of: user, in: requests)
        result.isNew = true
        return result
    }

    /// Until it has a preview, or is done.
    private func wait(
        for id: ImportID, of user: UserID, in requests: ImportRequests
    ) async throws -> ImportAccount {
        let bar = ProgressBar(label: "Importing", terminal: terminal)
        let watching = Task {
            while true {
                try await Task.sleep(for: Self.pollInterval)
                let progress = try await requests.progress(of: id).count
                if progress.total > 0 { bar.show(done: progress.done, total: progress.total) }
            }
        }
        defer { watching.cancel() }
        while true {
            if try await !runUnlessServing() { try await Task.sleep(for: Self.pollInterval) }
            guard try await !requests.progress(of: id).isUnderWay else { continue }
            let current = try await requests.status(of: id, of: user)
            if let failure = current.failure { throw failure }
            return ImportAccount(sumOf: current.accounts)
        }
    }

    /// Returns false if another process holds the data folder.
    private func runUnlessServing() async throws -> Bool {
        let data: DataFolder
        do {
            data = try await DataFolder(at: options.data)
        } catch DataFolder.Failure.inUse {
            return false
        }
        let log = Log(level: .error, isJournal: false, write: terminal.report)
        let outcome = await Result(awaiting: { try await ImportRunner(data: data, log: log).finishWork() })
        await data.close()
        guard try outcome.get() else {
            throw CommandFailure(
                description: "the import is not finished. It goes on when the server next starts.")
        }
        return true
    }
}
