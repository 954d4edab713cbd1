/// Brings text into the form in which a device searches its own music: lower case, ordinary width, no accents.
///
/// The server folds an item's names and the core folds the query, so both must use this one rule. The Unicode
/// tables are the platform's, because Embedded Swift has none for these transforms.
public struct SearchFolding: Sendable {
    /// A function of the platform's.
    public enum Transform: Int32, Sendable {
        case lowercase
        /// Unicode's NFKD.
        case decompose
        /// Unicode's NFC.
        case compose
    }

    /// Leaves letters as they are, for a core that does not search.
    public static var withoutTables: SearchFolding { SearchFolding { text, _ in text } }

    private let transform: @Sendable (String, Transform) -> String

    public init(using transform: @escaping @Sendable (String, Transform) -> String) {
        self.transform = transform
    }

    /// Only Latin accents go: a kana keeps its voicing mark.
    public func fold(_ text: String) -> String {
        let accents: ClosedRange<UInt32> = 0x300...0x36F
        var decomposed = transform(transform(text, .lowercase), .decompose)
        decomposed.unicodeScalars.removeAll { accents.contains($0.value) }
        return transform(decomposed, .compose)
    }
}
