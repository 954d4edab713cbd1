import EarshotAPI
import EarshotModel
import Text

/// Chooses the sentences of a section's passages that are most worth saying, as many as there is time for.
struct KeySentences {
    /// What a sentence brings with it on average, in questions and pauses.
    private static let overhead: Milliseconds = 1400
    private static let longestTurn: Milliseconds = 17_000

    private let assignment: SectionRequest
    private let statements: [Evidence.Statement]

    init(for assignment: SectionRequest) {
        self.assignment = assignment
        self.statements = assignment.evidence.statements
    }

    /// Runs of statements, in the source's order, each for one host to say.
    func turns() -> [[Int]] {
        var turns: [[Int]] = []
        var time: Milliseconds = 0
        for place in chosen() {
            let statement = statements[place]
            let limit = statement.isDependent ? Self.longestTurn * 3 / 2 : Self.longestTurn
            let isNewSubject = statement.definition != nil && time > Self.longestTurn / 3
            if turns.last?.last != place - 1 || time + statement.time > limit || isNewSubject {
                turns.append([])
                time = 0
            }
            turns[turns.count - 1].append(place)
            time += statement.time
        }
        return turns
    }

    private func chosen() -> [Int] {
        let evidence = assignment.evidence
        let all = evidence.places(of: assignment.section.passages).flatMap { evidence.spans[$0] }
        let said = assignment.body.filter { $0.id != assignment.section.id }.flatMap(\.lines).map(\.text)
        let unsaid = all.filter { place in !said.contains { $0.holds(statements[place].text) } }
        let speakable = unsaid.filter { statements[$0].isSpeakable }
        // Notes and lists have no whole sentences, and are better read out than left out.
        let pool = Set(speakable.isEmpty ? unsaid : speakable)

        var chosen: Set<Int> = []
        var meanings = said.flatMap(\.sentences).map { Term.all(in: $0).keys }
        var left = assignment.length
        for place in ranked(pool) where left > 2000 && !chosen.contains(place) {
            guard
                let run = run(endingAt: place, in: pool, given: chosen)
                    ?? (speakable.count < 4 ? [place] : nil)
            else { continue }
            let time = run.reduce(0) { $0 + statements[$1].time + Self.overhead }
            let isNew = !meanings.contains { $0.likeness(to: statements[place].keys) > 0.7 }
            guard isNew, time <= left + 3000 || chosen.isEmpty else { continue }
            chosen.formUnion(run)
            meanings += run.map { statements[$0].keys }
            left -= time
        }
        return chosen.sorted()
    }

    /// The section's first sentences set the scene, and those with its title's words are what it is for.
    /// What an earlier version of it said goes to the back.
    private func ranked(_ pool: Set<Int>) -> [Int] {
        let earlier = assignment.section.lines.map(\.text).joined()
        let titled = Term.all(in: assignment.section.title).keys
        let merits = pool.sorted().enumerated().map { rank, place in
            let statement = statements[place]
            let lead = 1 + 1 / Double(rank + 1) + (titled.isSubset(of: statement.keys) ? 1 : 0)
            let ease = statement.ease * (statement.definition == nil ? 1 : 1.5)
            return (
                place: place,
                merit: statement.importance * lead * ease * (earlier.holds(statement.text) ? 0.5 : 1)
            )
        }
        return merits.sorted { $0.merit > $1.merit }.map(\.place)
    }

    /// A sentence with those that it leans on. `nil` if they cannot be said, or are too many.
    private func run(endingAt place: Int, in pool: Set<Int>, given chosen: Set<Int>) -> [Int]? {
        var first = place
        while statements[first].isDependent, first > 0, !chosen.contains(first - 1) {
            first -= 1
            guard pool.contains(first), place - first < 3 else { return nil }
        }
        return Array(first...place)
    }
}
