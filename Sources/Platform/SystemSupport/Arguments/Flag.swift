/// A flag. Each can also be given as a variable: `--data` as `EARSHOT_DATA`.
public struct Flag: Hashable, Sendable {
    public let name: String
    /// `nil` for a switch.
    public let valueName: String?
    public let help: String
    /// Whether it may be given several times. Its variable then has `separator` between the values.
    public let repeats: Bool
    public let separator: Character

    public init(
        name: String, valueName: String?, help: String, repeats: Bool = false, separator: Character = ":"
    ) {
        self.name = name
        self.valueName = valueName
        self.help = help
        self.repeats = repeats
        self.separator = separator
    }

    public var variable: String { "EARSHOT_" + String(name.uppercased().map { $0 == "-" ? "_" : $0 }) }
}
