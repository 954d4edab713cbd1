/// A flag. Each can also be given as a variable: `--data` as `EARSHOT_DATA`.
struct Flag: Hashable, Sendable {
    let name: String
    /// `nil` for a switch.
    let valueName: String?
    let help: String
    /// Whether it may be given several times. Its variable then has `separator` between the values.
    var repeats = false
    var separator: Character = ":"

    var variable: String { "EARSHOT_" + String(name.uppercased().map { $0 == "-" ? "_" : $0 }) }

    static let music = Flag(
        name: "music", valueName: "DIR", help: "A folder of music, which is only read. Repeat it for more.",
        repeats: true)
    static let data = Flag(
        name: "data", valueName: "DIR",
        help: "Where Earshot keeps its own files. Default: ~/.local/share/earshot")
    static let host = Flag(
        name: "host", valueName: "ADDR",
        help: "The address to listen on. Default: \(ServeOptions.defaultHost), every IPv4 address")
    static let port = Flag(
        name: "port", valueName: "N",
        help: "The port, or 0 for any free one. Default: \(ServeOptions.defaultPort)")
    static let web = Flag(
        name: "web", valueName: "DIR",
        help: "The built web app. Default: ../share/earshot/web from this program")
    static let allowPrivateAddresses = Flag(
        name: "allow-private-addresses", valueName: nil,
        help: "Lets addresses that users give lead to this machine and the local network.")
    static let fingerprint = Flag(
        name: "fingerprint", valueName: nil,
        help: "Fingerprints new tracks after the scan. A server does so unless given --fingerprint=false.")
    static let json = Flag(name: "json", valueName: nil, help: "Prints one line of JSON for each file.")
}

/// Something that `earshot` can be told to do.
enum Subcommand: String, CaseIterable {
    case serve
    case scan
    case have
    case podcast
    case user

    var takesOperands: Bool { self == .have || self == .user }

    var summary: String {
        switch self {
        case .serve: "Serve the music and the web app, scanning in the background."
        case .scan: "Bring the library up to date, then exit."
        case .have:
            "Say whether the library has these songs. Exits with 0 if it has all, 1 if not, 2 on an error."
        case .podcast: "Make a two-host episode from documents, a topic or a script."
        case .user: "Add, change and remove users, and reset a forgotten password. The server may be running."
        }
    }

    var flags: [Flag] {
        switch self {
        case .serve:
            [.music, .data, .host, .port, .web, .allowPrivateAddresses, .fingerprint] + Flag.connecting
        case .scan: [.music, .data, .fingerprint]
        case .have: [.data, .json]
        case .user: [.data, .mayEdit, .mayCreate, .folder, .allFolders]
        case .podcast:
            [
                .source, .topic, .script, .out, .data, .minutes, .format, .tone, .language, .sourceMode,
                .hostName,
                .voice, .voiceHub, .voiceFolder, .writerURL, .writerModel,
            ]
        }
    }

    static var overview: String {
        """
        Earshot: a self-hosted home for your music and your podcasts.

        Usage: earshot COMMAND [FLAGS]

        \(table(allCases.map { ($0.rawValue, $0.summary) }))

        \(table([("-h, --help", "Show this, or after a command, its flags."), ("--version", "Show the version.")]))
        """
    }

    var help: String {
        var variables = flags.map {
            ($0.variable, "--\($0.name)" + ($0.repeats ? ", with \"\($0.separator)\" between values" : ""))
        }
        if self == .serve {
            variables.append(
                (ServeOptions.passwordVariable, "Creates the owner \"admin\", if there is no owner yet."))
        }
        if self == .podcast { variables.append((PodcastOptions.keyVariable, "The key for --writer-url.")) }
        let actions = self == .user ? Self.table(UserOptions.actions) + "\n\n" : ""
        return """
            \(summary)

            Usage: earshot \(rawValue) \(essentials) [FLAGS]

            \(actions)\(Self.table(flags.map { ("--\($0.name) \($0.valueName ?? "")", $0.help) }))

            Environment (a flag wins over its variable):
            \(Self.table(variables))
            """
    }

    private var essentials: String {
        switch self {
        case .serve, .scan: "--music DIR"
        case .have: "FILE…"
        case .user: "ACTION"
        case .podcast: "--source FILE --out DIR"
        }
    }

    static func table(_ rows: [(String, String)]) -> String {
        let width = rows.map(\.0.count).max() ?? 0
        return rows.map { "  \($0)\(String(repeating: " ", count: width - $0.count))  \($1)" }.joined(
            separator: "\n")
    }
}
