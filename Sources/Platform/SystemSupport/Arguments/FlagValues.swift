/// The text given for each of a command's flags.
public struct FlagValues: Sendable {
    public let environment: [String: String]
    /// The arguments that belong to no flag.
    public private(set) var operands: [String] = []
    private var given: [Flag: [String]] = [:]

    public init(
        _ arguments: [String], of command: some CommandSyntax, environment: [String: String]
    ) throws(UsageError) {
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

    public func all(_ flag: Flag) -> [String] {
        guard given[flag] == nil, let text = environment[flag.variable] else { return given[flag] ?? [] }
        return flag.repeats && !text.contains("://")
            ? text.split(separator: flag.separator).map(String.init) : [text]
    }

    /// Of several, the last wins.
    public subscript(flag: Flag) -> String? {
        all(flag).last
    }

    /// For a flag that takes no value.
    public func isOn(_ flag: Flag, byDefault: Bool = false) throws(UsageError) -> Bool {
        switch self[flag]?.lowercased() {
        case "true", "1", "yes", "on": true
        case nil: byDefault
        case "false", "0", "no", "off": false
        case let text?: throw UsageError("\(spelling(of: flag)) must be true or false, not \"\(text)\".")
        }
    }

    public func number<Number: FixedWidthInteger>(
        _ flag: Flag, in range: ClosedRange<Number>
    ) throws(UsageError) -> Number? {
        guard let text = self[flag] else { return nil }
        guard let number = Number(text), range.contains(number) else {
            let bounds = "from \(range.lowerBound) to \(range.upperBound)"
            throw UsageError("\(spelling(of: flag)) must be a number \(bounds), not \"\(text)\".")
        }
        return number
    }

    /// In any case, and with or without hyphens: `deep-dive` is `deepDive`.
    public func choice<Choice: CaseIterable & RawRepresentable<String>>(
        _ flag: Flag, named name: (Choice) -> String = { $0.rawValue }
    ) throws(UsageError) -> Choice? {
        guard let text = self[flag] else { return nil }
        let wanted = text.lowercased().filter { $0.isLetter || $0.isNumber }
        guard let choice = Choice.allCases.first(where: { name($0).lowercased() == wanted }) else {
            throw UsageError("\(spelling(of: flag)) cannot be \"\(text)\". \(flag.help)")
        }
        return choice
    }

    /// How the user gave the flag, for a message about its value.
    public func spelling(of flag: Flag) -> String {
        given[flag] == nil ? flag.variable : "--\(flag.name)"
    }
}
