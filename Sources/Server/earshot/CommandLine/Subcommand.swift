import PlayerCommands
import SystemSupport

extension Flag {
    static let music = Flag(
        name: "music", valueName: "DIR", help: "A music folder. Earshot never changes it. Can be repeated.",
        repeats: true)
    static let data = Flag(
        name: "data", valueName: "DIR",
        help: "The folder for Earshot's data. Default: ~/.local/share/earshot")
    static let host = Flag(
        name: "host", valueName: "ADDR",
        help: "The address to listen on. Default: \(ServeOptions.defaultHost), every IPv4 address")
    static let port = Flag(
        name: "port", valueName: "N",
        help: "The port, or 0 for any free one. Default: \(ServeOptions.defaultPort)")
    static let web = Flag(
        name: "web", valueName: "DIR",
        help: "The built web app. Default: ../share/earshot/web, relative to this program")
    static let allowPrivateAddresses = Flag(
        name: "allow-private-addresses", valueName: nil,
        help: "Allows users' URLs to point to this machine and the local network.")
    static let fingerprint = Flag(
        name: "fingerprint", valueName: nil,
        help:
            "Fingerprints new tracks after the scan. On by default for serve; turn it off with --fingerprint=false."
    )
    static let logLevel = Flag(
        name: "log-level", valueName: "LEVEL", help: "One of debug, info, warning and error. Default: info")
    static let backups = Flag(
        name: "backups", valueName: "N",
        help:
            "How many nightly backups to keep in the data folder, or 0 for none. Default: \(ServeOptions.defaultBackupCount)"
    )
    static let json = Flag(name: "json", valueName: nil, help: "Prints one line of JSON for each file.")
}

/// What the server's program does itself.
enum Subcommand: String, CommandSyntax {
    case serve
    case scan
    case have
    case podcast
    case user
    case backup
    case restore
    case export
    case `import`
    case doctor

    var takesOperands: Bool { [.have, .user, .backup, .restore, .export, .import].contains(self) }

    var summary: String {
        switch self {
        case .serve: "Start the server and the web app, and scan in the background."
        case .scan: "Scan the music folders, then exit."
        case .have:
            "Check whether the library has these songs. Exits with 0 if it has all, 1 if not, 2 on an error."
        case .podcast: "Create a two-host episode from documents, a topic or a script."
        case .user:
            "Add, change and remove users, and reset a forgotten password. Works while the server is running."
        case .backup:
            "Back up the database and user files to a new folder. Works while the server is running."
        case .restore:
            "Restore a backup, keeping a copy of the current data. A running server restarts automatically."
        case .export: "Export every user's playlists, stars, history and episodes in open formats."
        case .import:
            "Import plays, favourites, ratings and playlists from another program. Works while the server is running."
        case .doctor: "Check the folders, FFmpeg, the models and TLS, and suggest fixes."
        }
    }

    var flags: [Flag] {
        switch self {
        case .serve:
            [.music, .data, .host, .port, .web, .allowPrivateAddresses, .fingerprint, .backups, .logLevel]
                + Flag.connecting
        case .scan: [.music, .data, .fingerprint, .logLevel]
        case .backup, .restore, .export: [.data]
        case .import: [.user, .fromUser, .data, .dryRun]
        case .doctor: [.music, .data, .web] + Flag.connecting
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
        let general: [HelpRow] = [
            ("-h, --help", "Show this help, or a command's flags."), ("--version", "Show the version."),
        ]
        return """
            Earshot: a self-hosted music and podcast server.

            Usage: earshot COMMAND [FLAGS]

            On the server:
            \(summaries.table)

            On any machine:
            \(PlayerCommand.summaries.table)

            \(general.table)
            """
    }

    var actions: [HelpRow] { self == .user ? UserOptions.actions : [] }

    var secrets: [HelpRow] {
        switch self {
        case .serve:
            [(ServeOptions.passwordVariable, "Creates the owner \"admin\", if there is no owner yet.")]
        case .podcast: [(PodcastOptions.keyVariable, "The key for --writer-url.")]
        default: []
        }
    }

    var essentials: String {
        switch self {
        case .serve, .scan: "--music DIR"
        case .have: "FILE…"
        case .user: "ACTION"
        case .backup, .restore, .export: "DIR"
        case .import: "FILE --user NAME"
        case .doctor: ""
        case .podcast: "--source FILE --out DIR"
        }
    }
}
