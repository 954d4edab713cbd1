import EarshotAPI
import EarshotModel

extension DraftRecord {
    /// A credit is for a minute, and leaves room for half as much again in changes.
    private static let speechPerCredit: Milliseconds = 90_000

    /// What the next recording costs, beyond what the earlier ones did.
    var creditsDue: Int {
        credits(for: speechOrdered) - (edition.map { credits(for: $0.spoken) } ?? 0)
    }

    /// How much will have been spoken for this episode in all, once it is recorded as it stands.
    var speechOrdered: Milliseconds {
        func sound(of line: ScriptLine, in draft: Draft) -> String {
            "\(draft.recipe.hosts[line.speaker].voice?.rawValue ?? "") \(line.text)"
        }
        guard let edition else { return SpeakingRate.time(toSay: lines) }
        let recorded = Set(edition.draft.sections.flatMap(\.lines).map { sound(of: $0, in: edition.draft) })
        return edition.spoken
            + SpeakingRate.time(toSay: lines.filter { !recorded.contains(sound(of: $0, in: draft)) })
    }

    /// Whether no language model has written any of it.
    var hasCostNothing: Bool { draft.model == nil }

    private func credits(for speech: Milliseconds) -> Int {
        max(draft.recipe.minutes, Int(speech / Self.speechPerCredit))
    }
}
