import Foundation

/// The months in the commonest languages, from the system's locale data.
enum MonthNames {
    /// Where two use one name for different months, the earlier wins.
    private static let languages = """
        en de fr es it pt nl sv da nb fi pl cs sk hu ro tr ru uk bg el ca id he ar fa th hi zh_Hans
        """

    private static let names: [(name: String, month: Int)] = languages.split(separator: " ").flatMap {
        language in
        var calendar = Calendar(identifier: .gregorian)
        calendar.locale = Locale(identifier: String(language))
        let lists = [calendar.monthSymbols, calendar.standaloneMonthSymbols, calendar.shortMonthSymbols]
        return lists.flatMap { zip($0.map(key), 1...12) }
    }
    private static let byName = Dictionary(names + [("mrz", 3)]) { first, _ in first }

    /// From 1 to 12, for a name or its first three or more letters.
    static func month(named word: String) -> Int? {
        let key = key(of: word)
        return byName[key] ?? (key.count < 3 ? nil : names.first { $0.name.hasPrefix(key) }?.month)
    }

    private static func key(of name: String) -> String {
        name.lowercased().unaccented.filter { $0 != "." }
    }
}
