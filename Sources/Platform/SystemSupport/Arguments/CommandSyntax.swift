/// Something that `earshot` can be told to do. Its help and its parsing both follow from this.
public protocol CommandSyntax: RawRepresentable<String>, CaseIterable, Sendable {
    var summary: String { get }
    /// What follows its name in the shortest useful call.
    var essentials: String { get }
    var flags: [Flag] { get }
    var takesOperands: Bool { get }
    /// The forms that its operands can take.
    var actions: [HelpRow] { get }
    /// Variables that have no flag, because other users can see a process's flags.
    var secrets: [HelpRow] { get }
}

/// Something to type, and what it does.
public typealias HelpRow = (term: String, meaning: String)

extension CommandSyntax {
    public static var summaries: [HelpRow] { allCases.map { ($0.rawValue, $0.summary) } }

    public var usage: String {
        ["earshot", rawValue, essentials, "[FLAGS]"].filter { !$0.isEmpty }.joined(separator: " ")
    }

    public var flagRows: [HelpRow] { flags.map { ("--\($0.name) \($0.valueName ?? "")", $0.help) } }

    public var help: String {
        let variables: [HelpRow] = flags.map {
            ($0.variable, "--\($0.name)" + ($0.repeats ? ", with \"\($0.separator)\" between values" : ""))
        }
        let sections = [
            summary,
            "Usage: \(usage)",
            actions.table,
            flagRows.table,
            "Environment (a flag overrides its variable):\n" + (variables + secrets).table,
        ]
        return sections.filter { !$0.isEmpty }.joined(separator: "\n\n")
    }
}

extension [HelpRow] {
    /// Indented, in two columns.
    public var table: String {
        let width = map(\.term.count).max() ?? 0
        return map { "  \($0.term)\(String(repeating: " ", count: width - $0.term.count))  \($0.meaning)" }
            .joined(separator: "\n")
    }
}
