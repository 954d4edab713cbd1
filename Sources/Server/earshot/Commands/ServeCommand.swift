import Accounts
import Database
import Discover
import EarshotAPI
import Foundation
import Importing
import Items
import Library
import Listening
import Media
import Networking
import Notifications
import Podcasts
import Radio
import Routes
import Search
import ServerCore
import Streaming
import Studio
import Synchronization
import SystemSupport
import Tidy
import WebServices

/// `earshot serve`: builds the object graph, and runs it until the task is cancelled.
struct ServeCommand {
    /// It has stopped so that a backup can be restored, and is to start again.
    struct Restart: Error {
        let port: UInt16
    }

    let options: ServeOptions
    let terminal: Terminal

    func run() async throws {
        // Whatever can be wrong with the flags is found before anything is created.
        let music = try MusicFolders.Checked(options.library.music, dataFolder: options.library.data)
        let socket = try listen()
        let webApp = try loadWebApp()
        let given = try await HTTPS.withGivenCertificate(options)
        try await LibraryServices.use(music, options.library, terminal: terminal) { library in
            let own = try await HTTPS.withOwnAuthority(options, data: library.data.path, log: library.log)
            try await serve(library, webApp: webApp, on: socket, https: given ?? own)
        }
    }

    private func serve(
        _ library: LibraryServices, webApp: WebApp?, on socket: ListeningSocket, https: HTTPS?
    ) async throws {
        let data = library.data
        let log = library.log
        for note in data.notes { log.warning(note) }
        let accounts = Accounts(data: data, events: library.events)
        let hasOwner = try await ensureOwner(in: accounts, log: log)

        let http = HTTPClient(allowsPrivateAddresses: options.allowsPrivateAddresses)
        let settings = Settings(data: data)
        http.contact.text = try await settings.contact().address
        let metadata = MetadataServices(settings: settings, http: http)
        let schedule = ScanSchedule(scanner: library.makeScanner(), folders: library.folders)
        let jobs = try await makeJobs(for: library, schedule: schedule, metadata: metadata)
        // It is added before the first request, so that no client takes the library for scanned.
        let firstScan = await Result(awaiting: { try await jobs.add(.scan, for: nil) })

        let musicLibrary = MusicLibrary(data: data, folders: library.folders, events: library.events)
        let search = LibrarySearch(musicLibrary: musicLibrary)
        let podcasts = Podcasts(data: data, events: library.events, log: log)
        try await podcasts.removeLeftovers()

        let notifier = try await PushNotifier(database: data.database, http: http, log: log)
        let localTools = try LocalStudioTools(
            dataFolder: data.path, speechCache: "speech", pageWorker: .pageWorker, http: http
        ) {
            library.events.publish(ServerEvent(.voicesChanged), to: .everyone)
        }

        let covers = Covers(cache: data.cache("covers", byteLimit: Covers.cacheByteLimit), tags: library.tags)

        let tidy = Tidy(
            data: data, musicLibrary: musicLibrary, covers: covers, tags: library.tags, settings: settings,
            outside: metadata)
        try await tidy.uploads.sweep()
        let clients = ServiceClients(settings: settings, http: http)
        let discover = Discover(
            data: data, musicLibrary: musicLibrary, settings: settings, metadata: metadata, clients: clients,
            events: library.events, log: log)
        let subscriptions = Subscriptions(
            database: data.database, http: http, events: library.events, log: log)
        let stations = Stations(database: data.database, clients: clients, http: http, events: library.events)
        let tracks = TrackSource(musicLibrary)
        let items = ItemRegistry(
            database: data.database, sources: [tracks, podcasts, subscriptions, discover.songs, stations],
            coverProviders: [OutsidePictures(data: data, http: http), podcasts, tracks])
        let relay = AudioRelay(http: http, cache: data.cache("relay", byteLimit: AudioRelay.cacheByteLimit))
        let studio = Studio(
            data: data, localTools: localTools, settings: settings, podcasts: podcasts,
            notifier: notifier, events: library.events, log: log)
        let imports = await ImportService(
            data: data, podcasts: podcasts, clients: clients, http: http, events: library.events, log: log)
        let monitor = DataMonitor(data: data, backupCount: options.backupCount, log: log)
        let services = Services(
            serverID: data.serverID, accounts: accounts, musicLibrary: musicLibrary, items: items,
            listening: ListeningService(musicLibrary: musicLibrary, events: library.events),
            podcasts: podcasts,
            subscriptions: subscriptions, stations: stations, search: search,
            covers: covers, qrCodes: try QRCodes(workingIn: data.path / "cache/qr-codes"),
            renditions: Renditions(
                items: items, relay: relay,
                cache: data.cache("audio", byteLimit: Renditions.cacheByteLimit),
                transcoder: Transcoder(processes: max(ProcessInfo.processInfo.activeProcessorCount, 2)),
                log: log),
            studio: studio, tidy: tidy, discover: discover, imports: imports, settings: settings,
            notifier: notifier,
            jobs: jobs, monitor: monitor, plainHTTP: PlainHTTPPolicy(https: https?.offer ?? .off),
            events: library.events, log: log)
        let server = HTTPServer(
            socket: socket, tls: https?.credentials, trustedProxies: options.connecting.trustedProxies,
            responder: try Routes(services: services, webApp: webApp, authority: https?.authority))

        if webApp == nil {
            log.warning(
                "the web app was not found, so only the API is served. Specify its folder with --web.")
        }
        let welcome = StartupMessage(
            host: options.host, port: socket.port, networkAddresses: NetworkAddress.reachable(),
            setupCode: hasOwner ? nil : accounts.setupCode, https: https?.summary)
        terminal.print(welcome.text(inColour: terminal.isInteractive))

        async let _: Void? = https?.keepRenewed(log: log)
        async let _: Void = jobs.run()
        async let _: Void = catchUp(after: firstScan, jobs: jobs, database: data.database, log: log)
        async let _: Void = studio.run()
        async let _: Void = discover.run()
        async let _: Void = subscriptions.run()
        async let _: Void = imports.run()
        async let _: Void = search.keepUp(with: library.events, log: log)
        async let _: Void = schedule.run {
            do {
                try await jobs.add(.scan, for: nil)
            } catch {
                log.error("cannot start a scan: \(error)")
                throw error
            }
        }
        async let _: Void = CurrentProcess.keepReturningMemory()
        let backups = BackupCommands(data: data.path)
        async let _: Void = monitor.run()
        try await withThrowingTaskGroup { group in
            group.addTask { try await server.run() }
            group.addTask { [port = socket.port] in
                try await backups.waitForRestoration()
                log.info("Restarting to restore a backup.")
                throw Restart(port: port)
            }
            try await group.next()
        }
    }

    /// The writes of a start that must not keep a server with a full disk from playing.
    private func catchUp(
        after firstScan: Result<Job, any Error>, jobs: JobQueue, database: Database, log: Log
    ) async throws {
        if case .failure = firstScan { try await jobs.addWhenPossible(.scan) }
        do {
            try await OperationLog.pruneAll(in: database)
        } catch let error as DatabaseError {
            log.warning("cannot prune old operations: \(error). This is retried at the next start.")
        }
    }

    private func makeJobs(
        for library: LibraryServices, schedule: ScanSchedule, metadata: MetadataServices
    ) async throws -> JobQueue {
        // Half of the cores, so that a small machine stays cool and quiet.
        let fingerprinting = library.makeFingerprintJob(
            processes: max(ProcessInfo.processInfo.activeProcessorCount / 2, 1))
        let hasScanned = Atomic(false)
        let scan: JobQueue.Work = { report in
            let shown = try await ScanWithProgress(on: terminal, report: report) {
                try await schedule.scan(report: $0)
            }
            // Most later scans start by themselves and find nothing.
            guard !hasScanned.exchange(true, ordering: .relaxed) || shown.summary.read > 0 else { return nil }
            library.log.info(shown.description)
            guard options.fingerprints, try await fingerprinting.hasWork() else { return nil }
            return .fingerprint
        }
        let fingerprint: JobQueue.Work = { report in
            try await fingerprinting.run(report: report).needsScan ? .scan : nil
        }
        let aliases: JobQueue.Work = { report in
            try await ArtistAliasJob(data: library.data, outside: metadata).run(report: report)
            library.events.publish(.libraryChanged, to: .everyone)
            return nil
        }
        return try await JobQueue(
            database: library.data.database, events: library.events, log: library.log,
            work: [.scan: scan, .fingerprint: fingerprint, .artistAliases: aliases])
    }

    /// Returns whether there is an owner.
    private func ensureOwner(in accounts: Accounts, log: Log) async throws -> Bool {
        if try await accounts.hasOwner() { return true }
        guard let password = options.adminPassword else { return false }
        try await accounts.createOwner(named: "admin", password: password)
        log.info("Created the owner \"admin\", with the password in \(ServeOptions.passwordVariable).")
        if password.count < Accounts.passwordLengths.lowerBound {
            log.warning("that password is short and easy to guess.")
        }
        return true
    }

    private func listen() throws(CommandFailure) -> ListeningSocket {
        do {
            return try ListeningSocket(host: options.host, port: options.port)
        } catch {
            let host = options.host
            let port = options.port
            let description =
                switch error {
                case .portInUse:
                    "port \(port) is already in use. Stop the program that is using it, or choose another with --port."
                case .portForbidden: "this user may not use port \(port). Choose one above 1023 with --port."
                case .unknownHost:
                    "\(host) is not an address of this machine. Leave out --host to listen on all of them."
                case .other(let cause): "cannot listen on \(host), port \(port): \(cause)."
                }
            throw CommandFailure(description: description)
        }
    }

    private func loadWebApp() throws -> WebApp? {
        let folder = try options.web ?? WebApp.usualFolder()
        do {
            return try WebApp(folder: folder)
        } catch let error as FileError where error.code == .notFound && options.web == nil {
            return nil
        } catch {
            throw CommandFailure(description: "the web app cannot be loaded: \(error). Check --web.")
        }
    }
}
