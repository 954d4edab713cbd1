import Database
import EarshotAPI
import EarshotModel
import Foundation
import ServerCore
import Text

/// A rule's comparison and values, checked, and ready to be applied to any column.
struct Criterion {
    private enum Test {
        case present
        case text(RuleComparison, String)
        case number(RuleComparison, Double)
        case numbers(ClosedRange<Double>)
        case times(Range<Timestamp>)
        case flag(Bool)
        case oneOf([String])
    }

    private static let dayLength: Milliseconds = 86_400_000
    private static let day = Pattern(#"^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ].*)?$"#)

    /// Whether the rule holds where `condition` does not.
    let isNegated: Bool
    private let test: Test

    init(_ rule: QueryRule, now: Timestamp) throws(QueryProblem) {
        let name = rule.tag ?? rule.field.rawValue
        guard rule.field.kind.comparisons.contains(rule.comparison) else {
            throw QueryProblem(.unknownComparison, "\(name): \(rule.comparison.rawValue)")
        }
        guard let (test, isOpposite) = Self.test(of: rule, now: now) else {
            throw QueryProblem(.badValue, "\(name): \(rule.values.prefix(3).joined(separator: ", "))")
        }
        self.test = test
        isNegated = (rule.comparison.negated != nil) != isOpposite
    }

    /// It is null, not false, where the column is.
    func condition(on column: SQL, folding fold: (String) -> String = \.nameKey) -> SQL {
        // Only integers can be bound, and they let an index be used.
        func bound(_ number: Double) -> SQL {
            Int64(exactly: number).map { "\($0)" } ?? "CAST(\(String(number)) AS REAL)"
        }
        return switch test {
        case .present: "\(column) NOT IN ('', 0)"
        case .text(.contains, let text): "instr(\(column), \(fold(text))) > 0"
        case .text(.startsWith, let text): "instr(\(column), \(fold(text))) = 1"
        case .text(.endsWith, let text): "substr(\(column), -length(\(fold(text)))) = \(fold(text))"
        case .text(_, let text): "\(column) = \(fold(text))"
        case .number(.greaterThan, let number): "\(column) > \(bound(number))"
        case .number(.lessThan, let number): "\(column) < \(bound(number))"
        case .number(_, let number): "\(column) = \(bound(number))"
        case .numbers(let range):
            "\(column) BETWEEN \(bound(range.lowerBound)) AND \(bound(range.upperBound))"
        case .times(let range): "\(column) BETWEEN \(range.lowerBound) AND \(range.upperBound - 1)"
        case .flag(let isSet): isSet ? "(\(column))" : "NOT (\(column))"
        case .oneOf(let values): "\(column) IN (SELECT value FROM \(each: values))"
        }
    }

    /// `nil` if the values do not suit the field. Text that "is" empty is the opposite of text that is present.
    private static func test(of rule: QueryRule, now: Timestamp) -> (Test, isOpposite: Bool)? {
        let comparison = rule.comparison.negated ?? rule.comparison
        let values = rule.values.map(\.tidied)
        if comparison == .isPresent { return (.present, false) }
        if rule.field.kind == .identifier {
            let areKnown = rule.field != .region || values.allSatisfy { Region(rawValue: $0) != nil }
            return areKnown && values.count <= Entry.countLimit ? (.oneOf(values), false) : nil
        }
        guard values.count == comparison.valueCount,
            values.allSatisfy({ $0.utf8.count <= 4 * TagField.lengthLimit })
        else { return nil }

        let test: Test? =
            switch rule.field.kind {
            case .text: values[0].isEmpty ? .present : .text(comparison, values[0])
            case .number: numberTest(comparison, values)
            case .date: times(comparison, values, now: now).map(Test.times)
            case .flag:
                ["true": true, "1": true, "false": false, "0": false][values[0].lowercased()].map(Test.flag)
            case .identifier, .order: nil
            }
        return test.map { ($0, comparison == .equals && values[0].isEmpty) }
    }

    private static func numberTest(_ comparison: RuleComparison, _ values: [String]) -> Test? {
        let numbers = values.compactMap(number).sorted()
        guard numbers.count == values.count else { return nil }
        return comparison == .between ? .numbers(numbers[0]...numbers[1]) : .number(comparison, numbers[0])
    }

    private static func number(_ text: String) -> Double? {
        Double(text.identityKey).flatMap { abs($0) < 1e15 ? $0 : nil }
    }

    private static func times(
        _ comparison: RuleComparison, _ values: [String], now: Timestamp
    ) -> Range<Timestamp>? {
        if comparison == .inTheLast {
            guard let days = number(values[0]), (0...1e6).contains(days) else { return nil }
            return (now - Milliseconds(days * Double(dayLength)))..<Timestamp.max
        }
        let days = values.compactMap(day).sorted { $0.lowerBound < $1.lowerBound }
        guard days.count == values.count, let first = days.first, let last = days.last else { return nil }
        return switch comparison {
        case .greaterThan: first.upperBound..<Timestamp.max
        case .lessThan: Timestamp.min..<first.lowerBound
        default: first.lowerBound..<last.upperBound
        }
    }

    /// In the server's time zone.
    private static func day(_ text: String) -> Range<Timestamp>? {
        guard let parts = day.firstMatch(in: text.identityKey.uppercased()) else { return nil }
        let calendar = Calendar(identifier: .gregorian)
        let date = DateComponents(year: Int(parts[1]), month: Int(parts[2]), day: Int(parts[3]))
        guard date.day != nil, date.isValidDate(in: calendar), let start = calendar.date(from: date),
            let whole = calendar.dateInterval(of: .day, for: start)
        else { return nil }
        return Timestamp(
            whole.start.timeIntervalSince1970 * 1000)..<Timestamp(whole.end.timeIntervalSince1970 * 1000)
    }
}
