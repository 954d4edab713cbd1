import EarshotKit
import Screen

/// The playlists, and the tracks of one.
final class PlaylistsPage: Page {
    let title = "Playlists"
    private let listening: Listening
    private let ask: (any Dialog) -> Void
    private let lists = ListCursor()
    private let tracks = ListCursor()
    private var isInTracks = false

    init(_ listening: Listening, ask: @escaping (any Dialog) -> Void) {
        self.listening = listening
        self.ask = ask
    }

    private var playlist: Playlist? { lists.element(of: listening.playlists) }
    private var entries: [Entry] { listening.playlistPage.entries ?? [] }

    var bindings: [Binding] {
        let columns = Binding(.left, .right, step: "Columns") { self.isInTracks = $0 > 0 }
        guard let playlist, playlist.kind == .own || (playlist.kind == .favourites && isInTracks) else {
            return [columns]
        }
        guard isInTracks else {
            return [
                columns,
                Binding("x", does: "Delete") { self.send(.delete(playlist.id)) },
                Binding("R", does: "Rename") { [self] in
                    ask(Prompt("A new name", text: playlist.name) { self.send(.rename(playlist.id, to: $0)) })
                },
                Binding("K", "J", step: "Move") { [self] step in
                    send(.step(playlist.id, by: step))
                    lists.move(to: listening.playlists.firstIndex { $0.id == playlist.id } ?? 0)
                },
            ]
        }
        guard let entry = tracks.element(of: entries)?.id else { return [columns] }
        return [
            columns,
            Binding("x", does: "Remove") { self.send(.removeEntry(entry)) },
            Binding("K", "J", step: "Move") { [self] step in
                send(.stepEntry(entry, by: step))
                tracks.move(to: entries.firstIndex { $0.id == entry } ?? 0)
            },
        ]
    }

    var choice: Choice? {
        let items = entries.map(\.item)
        if isInTracks {
            return tracks.index(among: items.count).map {
                Choice(items[$0], playing: .playList(items, index: $0))
            }
        }
        return playlist.map { [catalog = listening.catalog] playlist in
            Choice(name: playlist.title, list: ListID(rawValue: playlist.id.rawValue)) {
                items.isEmpty ? try await catalog.read(.entries(of: playlist.id)).map(\.item) : items
            }
        }
    }

    func take(_ key: Key) -> Bool {
        isInTracks
            ? tracks.take(key, count: entries.count) : lists.take(key, count: listening.playlists.count)
    }

    func load() {
        guard playlist?.id != listening.playlistPage.playlist else { return }
        listening.open(playlist?.id)
        tracks.move(to: 0)
    }

    func draw(on canvas: inout Canvas, in area: Area) {
        var rest = area
        let (playlists, marks) = (listening.playlists, Marks(listening))
        let column = canvas.takeColumn(area.width / 3, from: &rest)
        lists.draw(count: playlists.count, on: &canvas, in: column, isFocused: !isInTracks) {
            Row(title: playlists[$0].title, trailing: "\(playlists[$0].trackCount)")
        }
        let waiting = listening.cache.isOffline ? "Not on this machine." : "Loading…"
        let placeholder =
            listening.playlistPage.entries == nil
            ? waiting : "No tracks yet. Add some with P, or with f to Favourites."
        tracks.draw(
            count: entries.count, on: &canvas, in: rest, isFocused: isInTracks, placeholder: placeholder
        ) {
            marks.row(entries[$0].item)
        }
    }

    private func send(_ event: Playlists.Event) {
        listening.send(.playlists(event))
    }
}
