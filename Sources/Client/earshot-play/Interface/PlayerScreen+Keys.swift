import EarshotKit
import TerminalUI

// The keys that work on every page.

extension PlayerScreen {
    private static let sleepMinutes = [15, 30, 45, 60]

    var choiceBindings: [KeyBinding] {
        [
            KeyBinding(.enter, does: "Play") { [self] in
                if let event = page.choice?.playing { return send(event) }
                withChoice { self.send(.playInOrder($1)) }
            },
            KeyBinding("a", does: "Add to queue") { [self] in
                withChoice { self.listening.send(.addToQueue($1, subject: $0.name)) }
            },
            KeyBinding("e", does: "Play next") { [self] in
                withChoice { self.listening.send(.playNext($1, subject: $0.name)) }
            },
            KeyBinding("P", does: "Add to playlist") { [self] in withChoice(askForPlaylist) },
            KeyBinding("f", does: "Toggle favourite") { [self] in
                guard let track = page.choice?.track else {
                    return message = ("Only tracks can be favourites.", [])
                }
                listening.send(.playlists(.toggleFavourite(track)))
            },
            KeyBinding("d", does: "Download") { [self] in
                withChoice { [self] choice, items in
                    listening.download(items, as: choice.list)
                    message = ("Downloading \"\(choice.name)\".", [])
                }
            },
        ]
    }

    var playbackBindings: [KeyBinding] {
        [
            KeyBinding(" ", does: "Play or pause") { self.send(.togglePlay) },
            KeyBinding("p", "n", step: "Previous, next") { self.send($0 < 0 ? .previous : .next) },
            KeyBinding(",", ".", step: "Skip back, forward") { self.send(.skip($0)) },
            KeyBinding("-", "=", step: "Volume down, up") { self.send(.stepVolume($0)) },
            KeyBinding("[", "]", step: "Speech slower, faster", stepSpeed),
            KeyBinding("s", does: "Shuffle") { self.send(.toggleShuffle) },
            KeyBinding("r", does: "Repeat") { self.send(.cycleRepeat) },
            KeyBinding("g", does: "ReplayGain on or off") { [self] in
                send(.evenOutLoudness(!listening.sound.evensOutLoudness))
                message = ("ReplayGain is \(listening.sound.evensOutLoudness ? "on" : "off").", [])
            },
            KeyBinding("t", does: "Sleep timer", askForSleep),
            KeyBinding("c", does: "Resume from other device") { [self] in
                if listening.notices.takeoverOffer == nil {
                    message = ("There is nothing to resume from another device.", [])
                }
                listening.send(.carryOn)
            },
        ]
    }

    var screenBindings: [KeyBinding] {
        [
            KeyBinding(.backTab, .tab, step: "Switch page, or 1 to \(pages.count)", turn),
            KeyBinding("/", does: "Search") { self.show { $0 is SearchPage } },
            KeyBinding("u", does: "Undo") { [self] in
                message = (
                    listening.notices.lastEdit.map { "Undone: \($0.report)" } ?? "There is nothing to undo.",
                    []
                )
                listening.send(.undo)
            },
            KeyBinding("U", does: "Redo") { [self] in
                let edit = listening.notices.lastUndoneEdit
                message = (edit.map { "Redone: \($0.report)" } ?? "There is nothing to redo.", [])
                listening.send(.redo)
            },
            KeyBinding("?", does: "Keyboard shortcuts", listKeys),
            KeyBinding("q", does: "Quit", quit),
        ]
    }

    private func send(_ event: Player.Event) {
        listening.send(.player(event))
    }

    /// A list may have to be fetched first.
    private func withChoice(_ act: @escaping (SelectedMusic, [Item]) -> Void) {
        guard let choice = page.choice else { return }
        if let track = choice.track { return act(choice, [track]) }
        Task {
            do {
                let items = try await choice.items()
                guard !items.isEmpty else {
                    throw CommandError("\"\(choice.name)\" has no available tracks.")
                }
                act(choice, items)
            } catch {
                message = (error.explanation, .alarm)
            }
        }
    }

    private func askForPlaylist(for choice: SelectedMusic, _ items: [Item]) {
        let existing: [Menu.Option] = listening.playlists.filter { $0.kind != .file }.map { playlist in
            (
                playlist.title,
                { self.listening.send(.playlists(.add(items, subject: choice.name, to: playlist.id))) }
            )
        }
        let prompt = NamePrompt("Playlist name") {
            self.listening.send(.playlists(.create(name: $0, items: items)))
        }
        ask(Menu("Add \"\(choice.name)\" to", [("New playlist…", { self.ask(prompt) })] + existing))
    }

    private func askForSleep() {
        let events: [(String, Player.Event)] =
            Self.sleepMinutes.map { ("In \($0) minutes", .sleep(afterMinutes: $0)) }
            + [
                ("At the end of this track", .sleepAfterTrack),
                ("At the end of this album", .sleepAfterAlbum), ("Never", .stayAwake),
            ]
        ask(Menu("Stop playing", events.map { title, event in (title, { self.send(event) }) }))
    }

    private func stepSpeed(_ step: Int) {
        let old = listening.player.speech
        let speeds = SpeechSettings.speeds
        let speed = (step < 0 ? speeds.last { $0 < old.speed } : speeds.first { $0 > old.speed }) ?? old.speed
        send(.configureSpeech(SpeechSettings(speed: speed, skipSeconds: old.skipSeconds)))
        message = ("Speech plays at \(Double(speed) / 100)×.", [])
    }

    private func listKeys() {
        func rows(_ bindings: [KeyBinding]) -> [(String, String)] { bindings.map { ($0.label, $0.meaning) } }
        ask(
            KeyList([
                ("Playing", rows(playbackBindings)),
                ("Navigation", [("↑ ↓ k j", "Move, also PgUp and Home")] + rows(screenBindings)),
                ("Selection", rows(choiceBindings)),
                (page.title, rows(page.bindings)),
            ]))
    }
}
