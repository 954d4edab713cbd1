import Foundation

/// A regular expression in ICU's syntax. Unlike Swift's own it can look behind, be shared between threads,
/// and get through a book in a moment.
public struct Pattern: Sendable {
    /// The whole match, then each group. A group that took no part is empty.
    public typealias Groups = [String]

    private let expression: NSRegularExpression

    /// `source` must be the program's own text, or else have come through `anyOf`.
    public init(_ source: String) {
        do {
            expression = try NSRegularExpression(pattern: source)
        } catch {
            preconditionFailure("\(source) is not a regular expression")
        }
    }

    /// The source of a pattern that matches any of these texts as it stands, the longest first.
    public static func anyOf(_ texts: some Sequence<String>) -> String {
        texts.sorted { ($0.count, $0) > ($1.count, $1) }.map(NSRegularExpression.escapedPattern).joined(
            separator: "|")
    }

    public func occurs(in text: String) -> Bool {
        firstMatch(in: text) != nil
    }

    public func firstMatch(in text: String) -> Groups? {
        let units = Array(text.utf16)
        return expression.firstMatch(in: text, range: NSRange(0..<units.count)).map {
            groups(of: $0, in: units)
        }
    }

    public func matches(in text: String) -> [Groups] {
        let units = Array(text.utf16)
        return expression.matches(in: text, range: NSRange(0..<units.count)).map { groups(of: $0, in: units) }
    }

    fileprivate func replaceMatches(in text: String, with replacement: (Groups) -> String) -> String {
        let units = Array(text.utf16)
        var result = ""
        var place = 0
        for match in expression.matches(in: text, range: NSRange(0..<units.count)) {
            result += String(decoding: units[place..<match.range.location], as: UTF16.self)
            result += replacement(groups(of: match, in: units))
            place = match.range.upperBound
        }
        return place == 0 && result.isEmpty
            ? text : result + String(decoding: units[place...], as: UTF16.self)
    }

    private func groups(of match: NSTextCheckingResult, in units: [UInt16]) -> Groups {
        (0..<match.numberOfRanges).map { group in
            Range(match.range(at: group)).map { String(decoding: units[$0], as: UTF16.self) } ?? ""
        }
    }
}

extension String {
    public func replacing(_ pattern: Pattern, using replacement: (Pattern.Groups) -> String) -> String {
        pattern.replaceMatches(in: self, with: replacement)
    }

    /// `replacement` is taken as it stands.
    public func replacing(_ pattern: Pattern, with replacement: String) -> String {
        pattern.replaceMatches(in: self) { _ in replacement }
    }
}
