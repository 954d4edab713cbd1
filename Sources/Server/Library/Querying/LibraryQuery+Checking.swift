import EarshotAPI
import EarshotModel

extension LibraryQuery {
    private static let storedByteLimit = 256 << 10

    var isRandom: Bool { order.first?.field == .random }

    /// Finds all that is wrong with it, apart from the playlists that it names.
    func check(now: Timestamp) throws(QueryProblem) {
        guard groups.count + rules.count <= Self.ruleLimit + 1 else {
            throw QueryProblem(.tooManyRules, limit: Self.ruleLimit)
        }
        guard order.count <= Self.sortTermLimit else {
            throw QueryProblem(.tooManySortFields, limit: Self.sortTermLimit)
        }
        var depths: [Int] = []
        for group in groups {
            guard group.parent.map(depths.indices.contains) ?? depths.isEmpty else {
                throw QueryProblem(.parentMissing)
            }
            depths.append(group.parent.map { depths[$0] + 1 } ?? 1)
        }
        guard depths.allSatisfy({ $0 <= Self.depthLimit }) else {
            throw QueryProblem(.tooManyLevels, limit: Self.depthLimit)
        }
        for rule in rules {
            _ = try Criterion(rule, now: now)
            if rule.field == .tag, rule.tag?.isEmpty != false { throw QueryProblem(.unknownField, "tag") }
        }
        let numbers = [
            ("limit", limit, 1_000_000_000), ("offset", offset, 1_000_000_000),
            ("limitPercent", limitPercent, 100),
        ]
        for case (let name, let number?, let highest) in numbers where !(0...highest).contains(number) {
            throw QueryProblem(.badValue, "\(name): \(number)")
        }
    }

    /// A listener's rules are read with each list of their playlists.
    func checkSizeForStoring() throws(QueryProblem) {
        let texts = rules.flatMap { $0.values + [$0.tag ?? ""] }
        guard texts.reduce(texts.count, { $0 + $1.utf8.count }) <= Self.storedByteLimit else {
            throw QueryProblem(.valuesTooLarge, limit: Self.storedByteLimit >> 10)
        }
    }
}

extension APIError {
    static func replacingQueryProblem<Value>(in body: () throws -> Value) throws -> Value {
        do {
            return try body()
        } catch let problem as QueryProblem {
            throw APIError(.invalidRules(problem: problem))
        }
    }
}
