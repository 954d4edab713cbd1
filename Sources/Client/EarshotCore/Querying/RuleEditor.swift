import EarshotModel

/// The rules of a smart playlist while a listener edits them.
public struct RuleEditor: Equatable, Sendable {
    /// Groups and rules are named by their indexes. An event about one that is not there changes nothing.
    public enum Event: Sendable {
        case start(_ template: RuleTemplate)
        case setMatch(_ match: RuleGroup.Match, group: Int)
        case addGroup(parent: Int)
        case removeGroup(_ group: Int)
        case addRule(group: Int)
        case removeRule(_ rule: Int, group: Int)
        case changeRule(_ rule: Int, group: Int, change: RuleChange)
        case sort(_ term: SortTerm)
        case setLimit(typed: String)
    }

    public enum RuleChange: Sendable {
        case field(_ field: QueryField)
        case comparison(_ comparison: RuleComparison)
        case value(_ value: String, place: Int)
    }

    private static let limitDigits = 6

    public private(set) var query: LibraryQuery

    /// With no rules to edit, it starts with one to fill in.
    public init(_ query: LibraryQuery? = nil) {
        self.query =
            query.flatMap { $0.groups.isEmpty ? nil : $0 } ?? LibraryQuery(where: [QueryRule(blank: .genre)])
    }

    /// The first rule that still needs a value. The server would refuse it, so nothing is saved until there is none.
    public var unfinishedRule: QueryRule? { query.rules.first { !$0.isFinished } }

    /// Without such rules, for counting the songs meanwhile.
    public var finishedPart: LibraryQuery {
        var part = query
        for group in part.groups.indices { part.groups[group].rules.removeAll { !$0.isFinished } }
        return part
    }

    public mutating func handle(_ event: Event) {
        switch event {
        case .start(let template):
            query = template.query
        case .setMatch(let match, let group) where has(group):
            query.groups[group].match = match
        case .addGroup(let parent) where has(parent):
            let match: RuleGroup.Match = query.groups[parent].match == .all ? .any : .all
            query.groups.append(RuleGroup(match, rules: [QueryRule(blank: .genre)], parent: parent))
        case .removeGroup(let group) where group > 0:
            remove(group)
        case .addRule(let group) where has(group):
            query.groups[group].rules.append(QueryRule(blank: .artist))
        case .removeRule(let rule, let group) where has(rule, in: group):
            query.groups[group].rules.remove(at: rule)
        case .changeRule(let rule, let group, let change) where has(rule, in: group):
            query.groups[group].rules[rule].apply(change)
        case .sort(let term):
            query.order = [term] + query.order.dropFirst()
        case .setLimit(let typed):
            let limit = typed.unicodeScalars.compactMap { $0.digit }.prefix(Self.limitDigits).reduce(0) {
                10 * $0 + $1
            }
            query.limit = limit > 0 ? limit : nil
        case .setMatch, .addGroup, .removeGroup, .addRule, .removeRule, .changeRule:
            break
        }
    }

    private func has(_ group: Int) -> Bool { query.groups.indices.contains(group) }

    private func has(_ rule: Int, in group: Int) -> Bool {
        has(group) && query.groups[group].rules.indices.contains(rule)
    }

    /// The groups within it go too.
    private mutating func remove(_ removed: Int) {
        var newIndexes: [Int: Int] = [:]
        var kept: [RuleGroup] = []
        for (index, group) in query.groups.enumerated() where index != removed {
            let parent = group.parent.flatMap { newIndexes[$0] }
            guard index == 0 || parent != nil else { continue }
            newIndexes[index] = kept.count
            kept.append(RuleGroup(group.match, rules: group.rules, parent: parent))
        }
        query.groups = kept
    }
}
