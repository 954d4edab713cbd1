import Files

/// The command line was wrong.
struct UsageError: Error, Equatable, CustomStringConvertible {
    let description: String

    init(_ description: String) {
        self.description = description
    }

    /// Suggests the known word that `word` is nearly, or else where to look.
    init(unknown what: String, _ word: String, among known: [String], help: String) {
        let nearest = known.map { (word: $0, edits: $0.difference(from: word.lowercased()).count) }
            .min { $0.edits < $1.edits }
        let hint = nearest.flatMap { $0.edits <= 2 ? "Did you mean \($0.word)?" : nil } ?? "See \"\(help)\"."
        self.init("there is no \(what) \"\(word)\". \(hint)")
    }
}

/// What the command line and the environment ask for.
enum Invocation: Equatable {
    case help(Subcommand?)
    case version
    case serve(ServeOptions)
    case scan(ScanOptions)
    case have(HaveOptions)
    case podcast(PodcastOptions)
    case user(UserOptions)
    /// These two are how the server starts its own readers. They are not for people.
    case readTags
    case readPage(FilePath)

    static let readTagsWord = "read-tags"
    static let readPageWord = "read-page"

    init(arguments: some Collection<String>, environment: [String: String]) throws(UsageError) {
        let command = arguments.lazy.compactMap(Subcommand.init).first
        if arguments.isEmpty || arguments.first == "help"
            || arguments.contains(where: ["-h", "--help"].contains)
        {
            self = .help(command)
        } else if arguments.contains("--version") {
            self = .version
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
            }
        } else {
            throw UsageError(
                unknown: "command", arguments.first ?? "", among: Subcommand.allCases.map(\.rawValue),
                help: "earshot --help")
        }
    }
}

/// The text given for each of a command's flags.
struct FlagValues {
    let environment: [String: String]
    /// The arguments that belong to no flag.
    private(set) var operands: [String] = []
    private var given: [Flag: [String]] = [:]

    init(_ arguments: [String], of command: Subcommand, environment: [String: String]) throws(UsageError) {
        self.environment = environment.filter { !$0.value.isEmpty }
        var rest = arguments[...]
        while let argument = rest.popFirst() {
            if command.takesOperands, argument == "--" || !argument.hasPrefix("-") {
                operands += argument == "--" ? rest : [argument]
                if argument == "--" { break } else { continue }
            }
            guard argument.hasPrefix("-") else {
                throw UsageError(
                    "\"\(argument)\" needs a flag before it, as in --\(command.flags[0].name) \(argument)")
            }
            let parts = argument.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(
                String.init)
            guard let flag = command.flags.first(where: { "--\($0.name)" == parts[0] }) else {
                throw UsageError(
                    unknown: "flag", parts[0], among: command.flags.map { "--\($0.name)" },
                    help: "earshot \(command.rawValue) --help")
            }
            guard let valueName = flag.valueName else {
                given[flag] = [parts.dropFirst().first ?? "true"]
                continue
            }
            guard let value = parts.dropFirst().first ?? rest.popFirst(), !value.isEmpty,
                !value.hasPrefix("--")
            else {
                throw UsageError("--\(flag.name) needs a value, as in --\(flag.name) \(valueName)")
            }
            given[flag, default: []].append(value)
        }
    }

    func all(_ flag: Flag) -> [String] {
        guard given[flag] == nil, let text = environment[flag.variable] else { return given[flag] ?? [] }
        return flag.repeats && !text.contains("://")
            ? text.split(separator: flag.separator).map(String.init) : [text]
    }

    /// Of several, the last wins.
    subscript(flag: Flag) -> String? {
        all(flag).last
    }

    /// For a flag that takes no value.
    func isOn(_ flag: Flag, byDefault: Bool = false) throws(UsageError) -> Bool {
        switch self[flag]?.lowercased() {
        case "true", "1", "yes", "on": true
        case nil: byDefault
        case "false", "0", "no", "off": false
        case let text?: throw UsageError("\(spelling(of: flag)) must be true or false, not \"\(text)\".")
        }
    }

    /// How the user gave the flag, for a message about its value.
    func spelling(of flag: Flag) -> String {
        given[flag] == nil ? flag.variable : "--\(flag.name)"
    }
}
