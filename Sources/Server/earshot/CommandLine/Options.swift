import SystemSupport

/// Where the music and the data are, and how much to say.
struct LibraryOptions: Equatable, Sendable {
    let music: [FilePath]
    let data: FilePath
    let logLevel: Log.Level
    /// Whether systemd reads the log.
    let logsToJournal: Bool

    init(_ values: FlagValues) throws(UsageError) {
        logLevel = try values.choice(.logLevel) ?? .info
        logsToJournal = values.environment["JOURNAL_STREAM"] != nil
        music = values.all(.music).map(values.path)
        guard !music.isEmpty else {
            throw UsageError("specify your music folder with --music DIR or \(Flag.music.variable).")
        }
        data = try values.dataFolder()
    }
}

/// What to scan, and how deeply.
struct ScanOptions: Equatable, Sendable {
    let library: LibraryOptions
    let fingerprints: Bool

    init(_ values: FlagValues) throws(UsageError) {
        library = try LibraryOptions(values)
        fingerprints = try values.isOn(.fingerprint)
    }
}

/// Which files to look for, and in which library.
struct HaveOptions: Equatable, Sendable {
    let files: [FilePath]
    let data: FilePath
    let printsJSON: Bool

    init(_ values: FlagValues) throws(UsageError) {
        files = values.operands.map(values.path)
        guard !files.isEmpty else {
            throw UsageError("specify the files to look for, for example: earshot have song.mp3")
        }
        data = try values.dataFolder()
        printsJSON = try values.isOn(.json)
    }
}

/// A data folder, and the folder of a backup or an export.
struct BackupOptions: Equatable, Sendable {
    let data: FilePath
    let folder: FilePath

    init(_ values: FlagValues, of command: Subcommand) throws(UsageError) {
        guard values.operands.count == 1, let name = values.operands.first, !name.isEmpty else {
            throw UsageError("specify one folder, for example: earshot \(command.rawValue) /mnt/usb/earshot")
        }
        let path = values.path(name)
        folder = FilePath(
            bytes: path.bytes.reversed().drop { $0 == UInt8(ascii: "/") && path != "/" }.reversed())
        data = try values.dataFolder()
    }
}

/// What to check. They are the server's own flags, none of which is needed.
struct DoctorOptions: Equatable, Sendable {
    let music: [FilePath]
    let data: FilePath
    let web: FilePath?
    let connecting: ConnectingOptions

    init(_ values: FlagValues) throws(UsageError) {
        music = values.all(.music).map(values.path)
        data = try values.dataFolder()
        web = values[.web].map(values.path)
        connecting = try ConnectingOptions(values)
    }
}

/// How to serve.
struct ServeOptions: Equatable, Sendable {
    static let defaultHost = "0.0.0.0"
    static let defaultPort: UInt16 = 8765
    static let defaultBackupCount = 3
    /// It has no flag, because other users can see a process's flags.
    static let passwordVariable = "EARSHOT_ADMIN_PASSWORD"

    let library: LibraryOptions
    let host: String
    let port: UInt16
    let connecting: ConnectingOptions
    let web: FilePath?
    let allowsPrivateAddresses: Bool
    let fingerprints: Bool
    let backupCount: Int
    let adminPassword: String?

    init(_ values: FlagValues) throws(UsageError) {
        port = try values.number(.port, in: 0...UInt16.max) ?? Self.defaultPort
        library = try LibraryOptions(values)
        host = (values[.host] ?? Self.defaultHost).filter { $0 != "[" && $0 != "]" }
        connecting = try ConnectingOptions(values)
        web = values[.web].map(values.path)
        allowsPrivateAddresses = try values.isOn(.allowPrivateAddresses)
        fingerprints = try values.isOn(.fingerprint, byDefault: true)
        backupCount = try values.number(.backups, in: 0...1000) ?? Self.defaultBackupCount
        adminPassword = values.environment[Self.passwordVariable]
    }
}

extension FlagValues {
    func dataFolder() throws(UsageError) -> FilePath {
        FilePath(try dataFolder(.data, named: "earshot"))
    }

    func path(_ text: String) -> FilePath {
        FilePath(expandingHome(in: text))
    }
}
