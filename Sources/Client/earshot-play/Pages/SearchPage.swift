import EarshotKit
import TerminalUI

/// A field, the characters that can come next, and what matches.
final class SearchPage: PlayerPage {
    private static let scopes = SearchScope.allCases

    let title = "Search"
    private let listening: Listening
    private let cursor = ListCursor()
    private var isTyping = false
    private var chip = 0

    init(_ listening: Listening) {
        self.listening = listening
    }

    private var search: SearchView { listening.search }
    private var hits: [SearchHit] { search.stage == .empty ? [] : search.results?.results ?? [] }
    private var chips: [NextCharacter] { search.stage == .typing ? search.results?.next ?? [] : [] }

    var bindings: [KeyBinding] {
        guard isTyping else {
            return [
                KeyBinding("/", does: "Type", open),
                KeyBinding(.left, .right, step: "Result type", stepScope),
            ]
        }
        return [
            KeyBinding(.left, .right, step: "Choose") { [self] in
                chip = max(min(chip + $0, chips.count - 1), 0)
            },
            KeyBinding(.tab, does: "Use suggestion") { [self] in
                if chips.indices.contains(chip) { type(.append(chips[chip].text)) }
            },
            KeyBinding(.enter, does: "All results") { [self] in
                type(.submit)
                isTyping = false
            },
            KeyBinding(.escape, .down, does: "Leave the field") { self.isTyping = false },
        ]
    }

    var choice: SelectedMusic? {
        guard !isTyping, search.isCurrent, let hit = cursor.element(of: hits) else { return nil }
        return SelectedMusic(name: hit.title, list: ListID(rawValue: hit.id)) { [listening] in
            listening.send(.search(.usedResult))
            return try await listening.catalog.items(of: hit)
        }
    }

    func take(_ key: Key) -> Bool {
        if isTyping {
            guard let text = search.text.edited(by: key) else { return false }
            type(.edit(text, isComposing: false))
            return true
        }
        let index = cursor.index(among: hits.count) ?? 0
        if key == .up, index == 0 { isTyping = true }
        if search.hasMore, search.stage == .submitted, index + 20 > hits.count {
            listening.send(.search(.more))
        }
        return cursor.take(key, count: hits.count)
    }

    func open() {
        isTyping = true
        listening.send(.search(.refresh))
    }

    func draw(on canvas: inout Canvas, in area: Area) {
        var rest = area
        let total = search.stage == .empty ? nil : search.results?.total
        let count =
            total.map { search.results?.isApproximate == true ? "\($0) near matches" : "\($0) found" } ?? ""
        canvas.write(
            field: search.text, in: canvas.write(count, endingIn: rest.takeTop().padded, .dim),
            hasCaret: isTyping)
        drawChoices(on: &canvas, in: rest.takeTop(2).padded)
        let playing = listening.player.item?.id.rawValue
        cursor.draw(count: hits.count, on: &canvas, in: rest, isFocused: !isTyping, placeholder: placeholder)
        { index in
            let hit = hits[index]
            return ListRow(
                mark: hit.id == playing ? "♪" : "", title: hit.title,
                detail: [hit.artist, hit.album].compactMap(\.self).joined(separator: " · "),
                trailing: hit.kind.rawValue)
        }
    }

    private var placeholder: String {
        if search.stage == .empty { return "Type a name, its pinyin or romaji, or its initials." }
        if search.hasFailed { return "The server can't be reached. Try again in a moment." }
        return !search.isCurrent
            ? "" : listening.cache.isOffline ? "No offline results." : "No results."
    }

    /// The next characters while typing, and afterwards the kinds of match.
    private func drawChoices(on canvas: inout Canvas, in line: Area) {
        let (labels, chosen) =
            search.stage == .submitted
            ? (Self.scopes.map { " \($0.rawValue) " }, Self.scopes.firstIndex(of: search.scope) ?? 0)
            : (chips.map { " \($0.text == " " ? "␣" : $0.text) \($0.count) " }, chip)
        var first = 0
        var rest = line
        while first < chosen, labels.prefix(chosen + 1).dropFirst(first).joined().columns > line.width {
            first += 1
        }
        for (index, label) in labels.enumerated().dropFirst(first) where label.columns <= rest.width {
            rest = canvas.write(label, in: rest, index == chosen ? [.inverse, .accent] : .accent)
        }
    }

    private func type(_ event: Search.Event) {
        listening.send(.search(event))
        cursor.move(to: 0)
        chip = 0
    }

    private func stepScope(_ step: Int) {
        let index = (Self.scopes.firstIndex(of: search.scope) ?? 0) + step
        if search.stage == .typing { type(.submit) }
        if Self.scopes.indices.contains(index) { type(.choose(Self.scopes[index])) }
    }
}
