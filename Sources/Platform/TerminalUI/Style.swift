/// How text looks. Colours are the terminal's own, so they suit a light one and a dark one.
public struct Style: OptionSet, Sendable {
    public static let bold = Style(rawValue: 1 << 0)
    public static let dim = Style(rawValue: 1 << 1)
    public static let inverse = Style(rawValue: 1 << 2)
    public static let accent = Style(rawValue: 1 << 3)
    public static let alarm = Style(rawValue: 1 << 4)

    private static let codes: [(style: Style, code: Int)] = [
        (.bold, 1), (.dim, 2), (.inverse, 7), (.accent, 36), (.alarm, 31),
    ]

    public let rawValue: UInt8

    public init(rawValue: UInt8) {
        self.rawValue = rawValue
    }

    var sequence: String {
        "\u{1B}[0" + Self.codes.filter { contains($0.style) }.map { ";\($0.code)" }.joined() + "m"
    }
}
