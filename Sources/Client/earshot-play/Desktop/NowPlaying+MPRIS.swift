import EarshotKit
import TerminalUI

// What is playing in MPRIS's words, and what those words ask of the player. Its times are in microseconds.

extension NowPlaying {
    /// In the order that `cycleRepeat` goes through them.
    private static let loops: [(mode: Queue.Repeat, name: String)] = [
        (.off, "None"), (.all, "Playlist"), (.one, "Track"),
    ]

    var playerProperties: [String: BusValue] {
        let hasItem = player.item != nil
        let speeds = SpeechSettings.speeds.map { Double($0) / 100 }
        return [
            "PlaybackStatus": .text(player.status.wantsSound ? "Playing" : hasItem ? "Paused" : "Stopped"),
            "LoopStatus": .text(Self.loops[loop].name),
            "Shuffle": .flag(player.isShuffled),
            "Volume": .number(Double(volume) / 100),
            "Position": .integer(position * 1000),
            "Rate": .number(Double(player.speed) / 100),
            "MinimumRate": .number(speeds.min() ?? 1),
            "MaximumRate": .number(speeds.max() ?? 1),
            "Metadata": .dictionary(metadata),
            "CanControl": .flag(true),
            "CanPlay": .flag(hasItem),
            "CanPause": .flag(hasItem),
            "CanSeek": .flag(player.canSeek),
            "CanGoNext": .flag(player.hasNext),
            "CanGoPrevious": .flag(hasItem),
        ]
    }

    /// `nil` for a method that there is not.
    func events(for method: String, _ arguments: [BusValue]) -> [Player.Event]? {
        switch (method, arguments.first, arguments.last) {
        case ("Play", _, _): [.play]
        case ("Pause", _, _): [.pause]
        case ("PlayPause", _, _): [.togglePlay]
        case ("Stop", _, _): [.pause] + (player.item?.is(.spoken) == true ? [] : [.seek(to: 0)])
        case ("Next", _, _): [.next]
        case ("Previous", _, _): [.previous]
        case ("Seek", .integer(let offset), _): [.seek(to: position + offset / 1000)]
        case ("SetPosition", .path(let track), .integer(let time)):
            track == trackID ? [.seek(to: time / 1000)] : []
        default: nil
        }
    }

    /// `nil` for a property that cannot be set so.
    func events(setting property: String, to value: BusValue) -> [Player.Event]? {
        func percent(_ share: Double) -> Int { Int((min(max(share, 0), 10) * 100).rounded()) }
        switch (property, value) {
        case ("Volume", .number(let share)) where !share.isNaN:
            return [.setVolume(percent: percent(share))]
        case ("Rate", .number(let rate)) where !rate.isNaN:
            return [
                .configureSpeech(SpeechSettings(speed: percent(rate), skipSeconds: player.speech.skipSeconds))
            ]
        case ("Shuffle", .flag(let isOn)):
            return isOn == player.isShuffled ? [] : [.toggleShuffle]
        case ("LoopStatus", .text(let name)):
            guard let wanted = Self.loops.firstIndex(where: { $0.name == name }) else { return nil }
            return Array(
                repeating: .cycleRepeat, count: (wanted - loop + Self.loops.count) % Self.loops.count)
        default:
            return nil
        }
    }

    private var loop: Int { Self.loops.firstIndex { $0.mode == player.repeatMode } ?? 0 }

    /// A path may hold only letters, digits and underscores.
    private var trackID: String {
        guard let entry else { return "/org/mpris/MediaPlayer2/TrackList/NoTrack" }
        return "/earshot/entry/e" + entry.rawValue.utf8.map { String($0, radix: 16) }.joined()
    }

    private var metadata: [String: BusValue] {
        let item = player.item
        let fields: [String: BusValue?] = [
            "mpris:trackid": .path(trackID),
            "mpris:length": item?.duration.map { .integer($0 * 1000) },
            "mpris:artUrl": cover.map { .text($0.absoluteString) },
            "xesam:title": item.map { .text($0.title.printable) },
            "xesam:artist": item?.artist.map { .texts([$0.printable]) },
            "xesam:album": item?.album.map { .text($0.printable) },
        ]
        return fields.compactMapValues(\.self)
    }
}
