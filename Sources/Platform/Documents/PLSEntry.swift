import Text

/// One entry of a playlist in the PLS format.
public struct PLSEntry: Equatable, Sendable {
    private static let field = Pattern(#"(?i)^(file|title|length)\s*(\d{1,6})\s*=\s*(.*)$"#)

    /// A path or an address.
    public let file: String
    public let title: String?
    /// In seconds, as it is written.
    public let length: String?

    /// In the order of their numbers. Empty if the lines are not PLS.
    public static func all(in lines: [String]) -> [PLSEntry] {
        let byNumber = Dictionary(grouping: lines.compactMap(field.firstMatch)) { Int($0[2]) ?? 0 }
        return byNumber.sorted { $0.key < $1.key }.flatMap { _, fields in
            func values(of name: String) -> [String] {
                fields.filter { $0[1].lowercased() == name }.map { $0[3] }
            }
            let title = values(of: "title").first
            let length = values(of: "length").first
            // Hand-made lists repeat numbers.
            return values(of: "file").enumerated().map { place, file in
                PLSEntry(file: file, title: place == 0 ? title : nil, length: place == 0 ? length : nil)
            }
        }
    }
}
