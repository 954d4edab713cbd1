import EarshotKit
import TerminalUI

/// What has been played and what is to come, by album.
final class QueuePage: PlayerPage {
    /// How many rows the core is asked for, on either side of the cursor.
    private static let reach = 100

    let title = "Queue"
    private let listening: Listening
    private let ask: (any Dialog) -> Void
    private let cursor = ListCursor()
    private var first: Int?

    init(_ listening: Listening, ask: @escaping (any Dialog) -> Void) {
        self.listening = listening
        self.ask = ask
    }

    var bindings: [KeyBinding] {
        [
            KeyBinding("x", does: "Remove") { self.edit { .remove($0) } },
            KeyBinding("K", "J", step: "Move", move),
            KeyBinding(.left, .right, step: "Collapse or expand album") { [self] step in
                if selected?.group?.isOpen == (step < 0) { edit { .toggle($0) } }
            },
            KeyBinding("o", does: "Go to current track", open),
            KeyBinding("S", does: "Save as playlist") { [self] in
                ask(
                    NamePrompt("Playlist name") {
                        self.listening.send(.saveQueue(asPlaylistNamed: $0))
                    }
                )
            },
        ]
    }

    var choice: SelectedMusic? {
        guard let row = selected else { return nil }
        let item = row.entry.item
        let playing = Player.Event.jump(to: row.entry.id)
        guard let group = row.group, let album = item.albumID else {
            return SelectedMusic(item, playing: playing)
        }
        let items = listening.queue.entries.drop { $0.id != row.entry.id }.prefix(group.trackCount).map(
            \.item)
        return SelectedMusic(
            name: item.album ?? item.title, list: ListID(rawValue: album.rawValue), items: { items },
            playing: playing)
    }

    func take(_ key: Key) -> Bool {
        cursor.take(key, count: listening.outline.rowCount)
    }

    func open() {
        cursor.move(to: listening.revealCurrentEntry() ?? 0)
        load()
    }

    func load() {
        let wanted = max((cursor.index(among: listening.outline.rowCount) ?? 0) - Self.reach, 0)
        guard wanted != first else { return }
        first = wanted
        listening.send(.outline(.show(first: wanted, count: 2 * Self.reach)))
    }

    func draw(on canvas: inout Canvas, in area: Area) {
        let count = listening.outline.rowCount
        let marks = RowBadges(listening)
        cursor.draw(
            count: count, on: &canvas, in: area,
            placeholder: "The queue is empty. Play something, or press a to add it."
        ) {
            guard let source = row(at: $0) else { return ListRow(title: "") }
            var row = marks.row(source.entry.item, isCurrent: source.isCurrent)
            if let group = source.group {
                row = ListRow(
                    mark: group.isOpen ? "▾" : "▸", title: source.entry.item.album ?? "",
                    detail: group.artist ?? "",
                    trailing: "\(group.trackCount.tracks) · \(group.duration.clock)", style: .bold)
            }
            if source.isInGroup { row.title = "  " + row.title }
            if source.isHistory, !source.isCurrent { row.style = .dim }
            return row
        }
    }

    private var selected: QueueView.Row? { cursor.index(among: listening.outline.rowCount).flatMap(row) }

    private func row(at index: Int) -> QueueView.Row? {
        let outline = listening.outline
        return outline.rows.indices.contains(index - outline.first)
            ? outline.rows[index - outline.first] : nil
    }

    private func edit(_ event: (QueueOutline.Key) -> QueueOutline.Event) {
        if let key = selected?.key { listening.send(.outline(event(key))) }
    }

    private func move(_ step: Int) {
        let key = selected?.key
        edit { .step($0, by: step) }
        let outline = listening.outline
        if let index = outline.rows.firstIndex(where: { $0.key == key }) {
            cursor.move(to: outline.first + index)
        }
    }
}

extension QueueView.Row {
    fileprivate var key: QueueOutline.Key { QueueOutline.Key(entry: entry.id, isGroup: group != nil) }
}
