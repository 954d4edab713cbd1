import Files

/// Where the music and the data are.
struct LibraryOptions: Equatable, Sendable {
    let music: [FilePath]
    let data: FilePath

    init(_ values: FlagValues) throws(UsageError) {
        music = values.all(.music).map(values.path)
        guard !music.isEmpty else {
            throw UsageError("say where your music is, with --music DIR or \(Flag.music.variable).")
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
            throw UsageError("name the files to look for, as in earshot have song.mp3")
        }
        data = try values.dataFolder()
        printsJSON = try values.isOn(.json)
    }
}

/// How to serve.
struct ServeOptions: Equatable, Sendable {
    static let defaultHost = "0.0.0.0"
    static let defaultPort: UInt16 = 8765
    /// It has no flag, because other users can see a process's flags.
    static let passwordVariable = "EARSHOT_ADMIN_PASSWORD"

    let library: LibraryOptions
    let host: String
    let port: UInt16
    let connecting: ConnectingOptions
    let web: FilePath?
    let allowsPrivateAddresses: Bool
    let fingerprints: Bool
    let adminPassword: String?

    init(_ values: FlagValues) throws(UsageError) {
        let portText = values[.port] ?? String(Self.defaultPort)
        guard let port = UInt16(portText) else {
            throw UsageError(
                "\(values.spelling(of: .port)) must be a number from 0 to 65535, not \"\(portText)\".")
        }
        self.port = port
        library = try LibraryOptions(values)
        host = (values[.host] ?? Self.defaultHost).filter { $0 != "[" && $0 != "]" }
        connecting = try ConnectingOptions(values)
        web = values[.web].map(values.path)
        allowsPrivateAddresses = try values.isOn(.allowPrivateAddresses)
        fingerprints = try values.isOn(.fingerprint, byDefault: true)
        adminPassword = values.environment[Self.passwordVariable]
    }
}

extension FlagValues {
    func dataFolder() throws(UsageError) -> FilePath {
        let shared = environment["XDG_DATA_HOME"] ?? environment["HOME"].map { "\($0)/.local/share" }
        guard let data = self[.data] ?? shared.map({ "\($0)/earshot" }) else {
            throw UsageError("there is no home folder to keep data in. Name a folder with --data DIR.")
        }
        return path(data)
    }

    /// A shell leaves `~` alone after `=` and in quotes.
    func path(_ text: String) -> FilePath {
        guard text == "~" || text.hasPrefix("~/"), let home = environment["HOME"] else {
            return FilePath(text)
        }
        return FilePath(home + text.dropFirst())
    }
}
