import EarshotKit
import TerminalUI

/// The episodes, and the transcript of the one that is playing.
final class EpisodesPage: PlayerPage {
    let title = "Episodes"
    private let listening: Listening
    private let cursor = ListCursor()
    private var isInTranscript = false
    /// The line that the listener has scrolled to.
    private let reading = ListCursor()

    init(_ listening: Listening) {
        self.listening = listening
    }

    private var lines: [TranscriptLine] { listening.transcript?.lines ?? [] }

    /// The line in the middle.
    private var focus: Int {
        listening.cursor.isFollowing ? listening.cursor.line ?? 0 : reading.index(among: lines.count) ?? 0
    }

    var bindings: [KeyBinding] {
        let columns = KeyBinding(.left, .right, step: "Toggle transcript") { [self] step in
            isInTranscript = step > 0
            send(.transcript(.follow))
        }
        guard isInTranscript else {
            return [columns, KeyBinding("m", does: "Mark played, unplayed", toggleHeard)]
        }
        return [
            columns,
            KeyBinding(.enter, does: "Play from this line") { [self] in
                guard let item = listening.player.item, lines.indices.contains(focus) else { return }
                send(.playFrom(item, Cue(start: lines[focus].start, isExact: lines[focus].isExact)))
                send(.transcript(.follow))
            },
            KeyBinding("o", does: "Follow") { self.send(.transcript(.follow)) },
        ]
    }

    var choice: SelectedMusic? {
        cursor.element(of: listening.episodes).map {
            SelectedMusic($0.item, playing: .playList([$0.item], index: 0))
        }
    }

    func take(_ key: Key) -> Bool {
        guard isInTranscript else { return cursor.take(key, count: listening.episodes.count) }
        reading.move(to: focus)
        guard reading.take(key, count: lines.count) else { return false }
        send(.transcript(.scrolled))
        return true
    }

    func draw(on canvas: inout Canvas, in area: Area) {
        var rest = area
        let episodes = listening.episodes
        let progress = listening.progress
        let marks = RowBadges(listening)
        cursor.draw(
            count: episodes.count, on: &canvas, in: canvas.takeColumn(area.width * 2 / 5, from: &rest),
            isFocused: !isInTranscript,
            placeholder: "No episodes yet. Create one or subscribe to a podcast in the web app."
        ) { index in
            let item = episodes[index].item
            var row = marks.row(item, detail: "")
            if row.mark.isEmpty {
                row.mark =
                    progress.fresh.contains(item.id) ? "•" : progress.unfinished.contains(item.id) ? "◦" : ""
            }
            return row
        }
        guard !lines.isEmpty else {
            return canvas.write(paragraph: cursor.element(of: episodes)?.summary ?? "", in: rest.padded, .dim)
        }
        if let chapters = listening.transcript?.chapters, let index = listening.cursor.chapter,
            chapters.indices.contains(index)
        {
            canvas.write(chapters[index].title, in: rest.takeTop(2).padded, .bold)
        }
        drawTranscript(on: &canvas, in: rest.padded)
    }

    /// Only the lines near the middle one are laid out.
    private func drawTranscript(on canvas: inout Canvas, in area: Area) {
        var rest = area
        var rows: [(text: String, style: Style)] = []
        var middle = 0
        for index in lines.indices.clamped(to: focus - area.height..<focus + area.height + 1) {
            let line = lines[index]
            let isHeard = index == listening.cursor.line
            let style: Style =
                index == focus && !listening.cursor.isFollowing
                ? .inverse : isHeard ? [.bold, .accent] : .dim
            let text = (line.speaker.isEmpty ? line.text : "\(line.speaker): \(line.text)").lines(
                of: area.width)
            if index == focus { middle = rows.count + min(text.count, area.height) / 2 }
            rows += text.map { ($0, style) } + [("", [])]
        }
        for row in rows.dropFirst(max(middle - area.height / 2, 0)) {
            canvas.write(row.text, in: rest.takeTop(), row.style)
        }
    }

    private func toggleHeard() {
        guard let item = cursor.element(of: listening.episodes)?.item.id else { return }
        listening.send(.speech(.mark(item, isHeard: listening.progress.unheard.contains(item))))
    }

    private func send(_ event: Player.Event) {
        listening.send(.player(event))
    }
}
