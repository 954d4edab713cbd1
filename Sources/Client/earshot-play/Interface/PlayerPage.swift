import EarshotKit
import TerminalUI

/// One of the player's tabs.
@MainActor
protocol PlayerPage: AnyObject {
    var title: String { get }
    /// Its own keys, which come before those that work everywhere.
    var bindings: [KeyBinding] { get }
    /// The music under the cursor.
    var choice: SelectedMusic? { get }
    /// Moves a cursor, or types. Returns whether it has used the key.
    func take(_ key: Key) -> Bool
    /// It is about to be shown.
    func open()
    /// Asks for whatever it now has to show. Called before each drawing.
    func load()
    func draw(on canvas: inout Canvas, in area: Area)
}

extension PlayerPage {
    func open() {}
    func load() {}
}

/// A track or a list, to be played, queued, added to a playlist or downloaded.
struct SelectedMusic {
    let name: String
    /// What it is downloaded as.
    let list: ListID
    /// If it is a single one.
    var track: Item?
    let items: @MainActor () async throws -> [Item]
    /// What Enter does, if not to play `items`.
    var playing: Player.Event?
}

extension SelectedMusic {
    init(_ track: Item, playing: Player.Event) {
        self.init(
            name: track.title, list: ListID(rawValue: track.id.rawValue), track: track, items: { [track] },
            playing: playing)
    }
}
