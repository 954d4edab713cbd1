import EarshotKit
import TerminalUI

/// The playlists, and the tracks of one.
final class PlaylistsPage: PlayerPage {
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

    var bindings: [KeyBinding] {
        let columns = KeyBinding(.left, .right, step: "Columns") { self.isInTracks = $0 > 0 }
        guard let playlist, playlist.kind == .own || (playlist.kind == .favourites && isInTracks) else {
            return [columns]
        }
        guard isInTracks else {
            return [
                columns,
                KeyBinding("x", does: "Delete") { self.send(.delete(playlist.id)) },
                KeyBinding("R", does: "Rename") { [self] in
                    ask(
                        NamePrompt("New name", text: playlist.name) {
                            self.send(.rename(playlist.id, to: $0))
                        })
                },
                KeyBinding("K", "J", step: "Move") { [self] step in
                    send(.step(playlist.id, by: step))
                    lists.move(to: listening.playlists.firstIndex { $0.id == playlist.id } ?? 0)
                },
            ]
        }
        guard let entry = tracks.element(of: entries)?.id else { return [columns] }
        return [
            columns,
            KeyBinding("x", does: "Remove") { self.send(.removeEntry(entry)) },
            KeyBinding("K", "J", step: "Move") { [self] step in
                send(.stepEntry(entry, by: step))
                tracks.move(to: entries.firstIndex { $0.id == entry } ?? 0)
            },
        ]
    }

    var choice: SelectedMusic? {
        let items = entries.map(\.item)
        if isInTracks {
            return tracks.index(among: items.count).map {
                SelectedMusic(items[$0], playing: .playList(items, index: $0))
            }
        }
        return playlist.map { [catalog = listening.catalog] playlist in
            SelectedMusic(name: playlist.title, list: ListID(rawValue: playlist.id.rawValue)) {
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
        let playlists = listening.playlists
        let marks = RowBadges(listening)
        let column = canvas.takeColumn(area.width / 3, from: &rest)
        lists.draw(count: playlists.count, on: &canvas, in: column, isFocused: !isInTracks) {
            ListRow(title: playlists[$0].title, trailing: "\(playlists[$0].trackCount)")
        }
        let waiting = listening.cache.isOffline ? "Not available offline." : "Loading…"
        let placeholder =
            listening.playlistPage.entries == nil
            ? waiting : "No tracks yet. Press P to add a track to a playlist, or f to add it to Favourites."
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
