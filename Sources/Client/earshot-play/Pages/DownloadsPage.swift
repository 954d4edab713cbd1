import EarshotKit
import TerminalUI

/// The music on this machine, by album, and how its downloads are getting on.
final class DownloadsPage: PlayerPage {
    private static let limitsInGigabytes: [ByteCount] = [1, 2, 5, 10, 20, 50, 100, 500]

    let title = "Downloads"
    private let listening: Listening
    private let ask: (any Dialog) -> Void
    private let cursor = ListCursor()

    init(_ listening: Listening, ask: @escaping (any Dialog) -> Void) {
        self.listening = listening
        self.ask = ask
    }

    private var albums: [StoredAlbum] { listening.storage.albums }

    var bindings: [KeyBinding] {
        [
            KeyBinding("x", does: "Remove") { [self] in
                guard let album = cursor.element(of: albums) else { return }
                listening.send(.cache(.removeAlbum(album.id, name: album.title)))
            },
            KeyBinding("R", does: "Try again") { self.listening.send(.cache(.retry)) },
            KeyBinding("L", does: "Storage limit", askForLimit),
        ]
    }

    var choice: SelectedMusic? {
        cursor.element(of: albums).map { [listening] album in
            SelectedMusic(name: album.title, list: album.id) { try await listening.items(of: album) }
        }
    }

    func take(_ key: Key) -> Bool {
        cursor.take(key, count: albums.count)
    }

    func draw(on canvas: inout Canvas, in area: Area) {
        var rest = area
        let storage = listening.storage
        let line = canvas.write(
            "\(storage.keptSize.size) of \(storage.keptLimit.size)", endingIn: rest.takeTop(2).padded, .dim)
        if let progress = storage.overall {
            let state =
                progress.obstacle?.explanation
                ?? (progress.state == .waitingForWiFi ? "Waiting for Wi-Fi." : "")
            let text = "\(progress.doneCount) of \(progress.count.tracks), \(progress.percent)%. \(state)"
            canvas.write(text, in: line, progress.obstacle == nil ? .accent : .alarm)
        } else if !albums.isEmpty {
            canvas.write("Downloads play offline.", in: line)
        }
        cursor.draw(
            count: albums.count, on: &canvas, in: rest,
            placeholder: "No downloads yet. Press d to download the selection."
        ) {
            let album = albums[$0]
            let count =
                album.comingCount > 0
                ? "\(album.keptCount) of \((album.keptCount + album.comingCount).tracks)"
                : album.keptCount.tracks
            return ListRow(
                mark: album.comingCount > 0 ? "↓" : "✓", title: album.title, detail: album.artist ?? "",
                trailing: "\(album.isDownload ? "" : "played · ")\(count) · \(album.size.size)")
        }
    }

    private func askForLimit() {
        let options: [Menu.Option] = Self.limitsInGigabytes.map { gigabytes in
            var settings = listening.cache.settings
            settings.keptLimit = gigabytes * 1_000_000_000
            return ("\(gigabytes) GB", { self.listening.send(.cache(.configure(settings))) })
        }
        ask(Menu("Storage for downloads and played tracks", options))
    }
}
