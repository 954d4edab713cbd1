import EarshotKit
import TerminalUI

/// Artists, their albums and their tracks, side by side.
final class LibraryPage: PlayerPage {
    private enum Column: Int { case artists, albums, tracks }

    /// Below this, only the column with the cursor is shown.
    private static let narrowest = 60

    let title = "Library"
    private let listening: Listening
    private let artists: RemoteList<Artist>
    private let albums: RemoteList<Album>
    private let tracks: RemoteList<Track>
    private var column = Column.artists
    private var awaitsLetter = false

    init(_ listening: Listening) {
        self.listening = listening
        artists = RemoteList(listening, whenEmpty: "No music yet. It appears here as the server scans.")
        albums = RemoteList(listening)
        tracks = RemoteList(listening)
    }

    var bindings: [KeyBinding] {
        [
            KeyBinding(.left, .right, step: "Columns", step),
            KeyBinding("'", does: "Then a letter: jump to it") { self.awaitsLetter = true },
        ]
    }

    var choice: SelectedMusic? {
        let catalog = listening.catalog
        switch column {
        case .artists:
            return artists.selected.map { artist in
                SelectedMusic(name: artist.name, list: ListID(rawValue: artist.id.rawValue)) {
                    try await catalog.items(of: artist.id)
                }
            }
        case .albums:
            return albums.selected.map { album in
                SelectedMusic(name: album.title, list: ListID(rawValue: album.id.rawValue)) {
                    try await catalog.read(.tracks(of: album.id)).map(\.item)
                }
            }
        case .tracks:
            let items = tracks.elements.map(\.item)
            return tracks.cursor.index(among: items.count).map {
                SelectedMusic(items[$0], playing: .playList(items, index: $0))
            }
        }
    }

    func take(_ key: Key) -> Bool {
        if awaitsLetter {
            awaitsLetter = false
            if case .text(let letter) = key { go(to: String(letter).uppercased()) }
            return true
        }
        if key == "h" || key == "l" {
            step(key == "h" ? -1 : 1)
            return true
        }
        return switch column {
        case .artists: artists.cursor.take(key, count: artists.elements.count)
        case .albums: albums.cursor.take(key, count: albums.elements.count)
        case .tracks: tracks.cursor.take(key, count: tracks.elements.count)
        }
    }

    func load() {
        artists.show(.artists)
        albums.show(artists.selected.map { .albums(of: $0.id) })
        tracks.show(albums.selected.map { .tracks(of: $0.id) })
    }

    func draw(on canvas: inout Canvas, in area: Area) {
        var rest = area
        let marks = RowBadges(listening)
        func draw<Element>(
            _ list: RemoteList<Element>, as own: Column, share: Int?, row: @MainActor (Element) -> ListRow
        ) {
            let isWide = area.width >= Self.narrowest
            guard isWide || own == column else { return }
            let place =
                share.flatMap { isWide ? canvas.takeColumn(area.width * $0 / 100, from: &rest) : nil } ?? rest
            list.cursor.draw(
                count: list.elements.count, on: &canvas, in: place, isFocused: own == column,
                placeholder: list.placeholder
            ) { row(list.elements[$0]) }
        }
        draw(artists, as: .artists, share: 25, row: marks.row)
        draw(albums, as: .albums, share: 31, row: marks.row)
        draw(tracks, as: .tracks, share: nil) { track in
            marks.row(track.item, detail: track.item.artist == albums.selected?.artistName ? "" : nil)
        }
    }

    private func step(_ step: Int) {
        column = Column(rawValue: column.rawValue + step) ?? column
    }

    /// Or to the next letter that has an artist.
    private func go(to letter: String) {
        let letters = artists.elements.map(\.letter)
        guard let index = letters.firstIndex(of: letter) ?? letters.firstIndex(where: { $0 > letter }) else {
            return
        }
        artists.cursor.move(to: index)
        column = .artists
    }
}
