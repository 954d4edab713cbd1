import PlayerCommands
import SystemSupport

/// What the command line and the environment ask for.
enum Invocation: Equatable {
    case help(Subcommand?)
    case version
    case serve(ServeOptions)
    case scan(ScanOptions)
    case have(HaveOptions)
    case podcast(PodcastOptions)
    case user(UserOptions)
    case backup(BackupOptions)
    case restore(BackupOptions)
    case export(BackupOptions)
    case `import`(ImportOptions)
    case doctor(DoctorOptions)
    /// For whoever packages it.
    case manual(ManualPage)
    /// One of the commands of `earshot-play`, which reads its own arguments.
    case player
    /// These two are how the server starts its own readers. They are not for people.
    case readTags
    case readPage(FilePath)

    static let readTagsWord = "read-tags"
    static let readPageWord = "read-page"

    init(arguments: some Collection<String>, environment: [String: String]) throws(UsageError) {
        let command = arguments.lazy.compactMap(Subcommand.init).first
        if arguments.drop(while: { $0 == "help" }).first.flatMap(PlayerCommand.init) != nil {
            self = .player
        } else if arguments.isEmpty || arguments.first == "help"
            || arguments.contains(where: ["-h", "--help"].contains)
        {
            self = .help(command)
        } else if arguments.contains("--version") {
            self = .version
        } else if arguments.first == "manual",
            let manual = arguments.dropFirst().first.flatMap(ManualPage.init)
        {
            self = .manual(manual)
        } else if arguments.first == Self.readTagsWord {
            self = .readTags
        } else if arguments.first == Self.readPageWord, let page = arguments.dropFirst().first {
            self = .readPage(FilePath(page))
        } else if let command, arguments.first == command.rawValue {
            let values = try FlagValues(Array(arguments.dropFirst()), of: command, environment: environment)
            switch command {
            case .serve: self = .serve(try ServeOptions(values))
            case .scan: self = .scan(try ScanOptions(values))
            case .have: self = .have(try HaveOptions(values))
            case .podcast: self = .podcast(try PodcastOptions(values))
            case .user: self = .user(try UserOptions(values))
            case .backup: self = .backup(try BackupOptions(values, of: command))
            case .restore: self = .restore(try BackupOptions(values, of: command))
            case .export: self = .export(try BackupOptions(values, of: command))
            case .import: self = .import(try ImportOptions(values))
            case .doctor: self = .doctor(try DoctorOptions(values))
            }
        } else {
            throw UsageError(
                unknown: "command", arguments.first ?? "",
                among: (Subcommand.summaries + PlayerCommand.summaries).map(\.term),
                help: "earshot --help")
        }
    }
}
