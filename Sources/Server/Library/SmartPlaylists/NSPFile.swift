import EarshotModel
import Foundation
import Text

/// A smart playlist in Navidrome's format: JSON that may have comments, and whose names ignore case.
struct NSPFile: Equatable {
    static let fileExtension = "nsp"
    private static let byteLimit = 1 << 20
    private static let comparisons: [String: RuleComparison] = [
        "is": .equals, "isnot": .notEquals, "gt": .greaterThan, "lt": .lessThan, "after": .greaterThan,
        "before": .lessThan, "contains": .contains, "notcontains": .notContains, "startswith": .startsWith,
        "endswith": .endsWith, "intherange": .between, "inthelast": .inTheLast, "notinthelast": .notInTheLast,
        "ismissing": .isMissing, "ispresent": .isPresent,
    ]

    private(set) var name: String?
    private(set) var comment: String?
    private(set) var query = LibraryQuery(groups: [])
    /// If it has one, it has no rules.
    private(set) var problem: QueryProblem?
    /// Where the file is within its music folder, which is where the paths of other playlists start.
    private let folder: String

    init(_ text: String, in folder: String) {
        self.folder = folder
        do {
            try read(Self.parse(text))
            try query.check(now: 0)
        } catch {
            query = LibraryQuery(groups: [])
            problem = error
        }
    }

    private static func parse(_ text: String) throws(QueryProblem) -> [String: NSPValue] {
        guard text.utf8.count <= byteLimit else { throw QueryProblem(.fileTooLarge, limit: byteLimit >> 20) }
        let decoder = JSONDecoder()
        decoder.allowsJSON5 = true
        do {
            return try decoder.decode(NSPValue.self, from: Data(text.utf8)).members
        } catch let problem as QueryProblem {
            throw problem
        } catch {
            let cause =
                if case DecodingError.dataCorrupted(let context) = error { context.underlyingError } else {
                    error
                }
            let detail = (cause as NSError?)?.userInfo[NSDebugDescriptionErrorKey] as? String
            throw QueryProblem(.notJSON, value: detail)
        }
    }

    private mutating func read(_ top: [String: NSPValue]) throws(QueryProblem) {
        name = top["name"]?.text(upTo: Playlist.nameLengthLimit)
        comment = top["comment"]?.text(upTo: Playlist.commentLengthLimit)
        let groups = RuleGroup.Match.allCases.compactMap { match in top[match.rawValue].map { (match, $0) } }
        guard groups.count == 1 else { throw QueryProblem(.groupMissing) }
        try add(groups[0].1, matching: groups[0].0, to: nil)

        let isReversed = top["order"]?.text(upTo: 10)?.lowercased() == "desc"
        let names = (top["sort"]?.texts ?? []).flatMap { $0.parts(between: [","]) }
        for written in names.isEmpty && isReversed ? ["title"] : names {
            let field = try NSPField(named: String(written.drop { "+- ".contains($0) }))
            guard field.tag == nil else { throw QueryProblem(.unknownField, written) }
            query.order.append(
                SortTerm(field.field, of: field.subject, isDescending: written.hasPrefix("-") != isReversed))
        }
        query.limit = try top["limit"]?.wholeNumber(named: "limit")
        query.limitPercent = try top["limitpercent"]?.wholeNumber(named: "limitPercent")
        query.offset = try top["offset"]?.wholeNumber(named: "offset")
    }

    private mutating func add(
        _ group: NSPValue, matching match: RuleGroup.Match, to parent: Int?
    ) throws(QueryProblem) {
        guard case .list(let members) = group else {
            throw QueryProblem(.groupNotAList, value: match.rawValue)
        }
        let place = query.groups.count
        query.groups.append(RuleGroup(match, rules: [], parent: parent))
        for member in members {
            guard !member.members.isEmpty else {
                throw QueryProblem(.comparisonMissing)
            }
            for (operation, operand) in member.members.sorted(by: { $0.key < $1.key }) {
                if let inner = RuleGroup.Match(rawValue: operation) {
                    try add(operand, matching: inner, to: place)
                    continue
                }
                guard !operand.members.isEmpty else {
                    throw QueryProblem(.fieldMissing, value: operation)
                }
                for (name, value) in operand.members.sorted(by: { $0.key < $1.key }) {
                    query.groups[place].rules.append(try rule(operation, name, value.texts))
                }
            }
        }
    }

    private func rule(
        _ operation: String, _ name: String, _ values: [String]
    ) throws(QueryProblem) -> QueryRule {
        if operation == "inplaylist" || operation == "notinplaylist" {
            let comparison: RuleComparison = operation == "inplaylist" ? .equals : .notEquals
            switch name {
            case "id": return QueryRule(.playlist, comparison, values: values)
            case "path": return QueryRule(.playlistFile, comparison, values: values.map(resolve))
            default: throw QueryProblem(.unknownField, name)
            }
        }
        guard var comparison = Self.comparisons[operation] else {
            throw QueryProblem(.unknownComparison, operation)
        }
        let field = try NSPField(named: name)
        var values = values
        if comparison.valueCount == 0 {
            if values.first?.lowercased() == "false" { comparison = comparison.negated ?? .isMissing }
            values = []
        }
        return field.rule(comparison, values)
    }

    private func resolve(_ written: String) -> String {
        let path = written.replacing("\\", with: "/")
        var parts: [Substring] = []
        for part in (path.hasPrefix("/") ? path : "\(folder)/\(path)").split(separator: "/") where part != "."
        {
            if part == ".." { _ = parts.popLast() } else { parts.append(part) }
        }
        return parts.joined(separator: "/")
    }
}

/// Any JSON. Numbers and flags become text, since files quote them or not as they please.
private enum NSPValue: Decodable {
    case text(String)
    case list([NSPValue])
    /// By name in lower case.
    case object([String: NSPValue])

    /// Each level of groups takes two of JSON.
    private static let depthLimit = 2 * LibraryQuery.depthLimit + 4

    init(from decoder: any Decoder) throws {
        guard decoder.codingPath.count <= Self.depthLimit else {
            throw QueryProblem(.tooManyLevels, limit: LibraryQuery.depthLimit)
        }
        let value = try decoder.singleValueContainer()
        if value.decodeNil() {
            self = .list([])
        } else if let text = try? value.decode(String.self) {
            self = .text(text)
        } else if let flag = try? value.decode(Bool.self) {
            self = .text(String(flag))
        } else if let number = try? value.decode(Double.self) {
            self = .text(Int64(exactly: number).map { String($0) } ?? String(number))
        } else if (try? decoder.unkeyedContainer()) != nil {
            self = .list(try value.decode([NSPValue].self))
        } else {
            let members = try value.decode([String: NSPValue].self).sorted { $0.key < $1.key }
            self = .object(Dictionary(members.map { ($0.key.lowercased(), $0.value) }) { first, _ in first })
        }
    }

    var members: [String: NSPValue] {
        if case .object(let members) = self { members } else { [:] }
    }

    var texts: [String] {
        switch self {
        case .text(let text): [text]
        case .list(let values): values.flatMap(\.texts)
        case .object: []
        }
    }

    func text(upTo length: Int) -> String? {
        texts.first.flatMap { String($0.unicodeScalars.prefix(length)).tidied.nonEmpty }
    }

    /// 0 means none.
    func wholeNumber(named name: String) throws(QueryProblem) -> Int? {
        guard let text = text(upTo: 100) else { return nil }
        guard let number = Int(text) else { throw QueryProblem(.badValue, "\(name): \(text)") }
        return number == 0 ? nil : number
    }
}
