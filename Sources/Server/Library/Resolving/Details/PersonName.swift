import Text

/// A composer's name, which classical releases write in several ways.
struct PersonName {
    private static let suffixes: Set<Substring> = ["I", "II", "III", "Jr.", "Sr."]
    /// "(1770-1827)" or "[b. 1935]".
    private static let lifeYears = Pattern(#"^(.+?) ?[(\[（][^()\[\]]*\d{4}[^()\[\]]*[)\]）]$"#)

    let text: String

    init(_ text: String) {
        self.text = text
    }

    /// As "Ludwig van Beethoven", with the surname last and no years.
    init(normalising written: String) {
        let name = Self.lifeYears.firstMatch(in: written)?[1] ?? written
        let parts = name.parts(between: [","])
        // Two whole names are two people.
        let isReversed =
            parts.count == 2 && !parts.allSatisfy { $0.contains(" ") }
            && !Self.suffixes.contains(parts[1][...])
        text = isReversed ? "\(parts[1]) \(parts[0])" : name
    }

    /// All of an East Asian name, which has its surname first.
    var surname: String {
        let isEastAsian = text.unicodeScalars.contains { $0.script?.isEastAsian == true }
        let last = text.split(separator: " ").last { !Self.suffixes.contains($0) }
        return isEastAsian || text.contains(",") ? text : last.map(String.init) ?? text
    }

    var surnameFirst: String {
        surname == text ? text : "\(surname) \(text)"
    }
}
