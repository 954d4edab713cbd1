import EarshotKit
import Foundation

/// Media keys and the desktop's display of what is playing, on Linux.
@MainActor
final class MPRIS: MediaControls {
    static let root = "org.mpris.MediaPlayer2"
    static let player = root + ".Player"
    private static let properties = "org.freedesktop.DBus.Properties"
    /// A desktop counts the time by itself, and is told only of a jump that is longer than this.
    private static let slack: Milliseconds = 1500

    private let bus: SessionBus
    private var send: @MainActor (Player.Event) -> Void = { _ in }
    private var now: NowPlaying?
    private var shownAt = ContinuousClock.now

    /// `nil` where there is no desktop.
    init?() {
        let name = Self.root + ".earshot"
        let names = [name, "\(name).instance\(ProcessInfo.processInfo.processIdentifier)"]
        guard let bus = SessionBus(names: names, path: "/org/mpris/MediaPlayer2") else { return nil }
        self.bus = bus
        bus.answer = answer
    }

    func connect(send: @escaping @MainActor (Player.Event) -> Void) {
        self.send = send
    }

    func show(_ new: NowPlaying) {
        let old = now
        let elapsed = Milliseconds(shownAt.duration(to: .now) / .milliseconds(1))
        now = new
        shownAt = .now
        let before = old?.playerProperties ?? [:]
        let changed = new.playerProperties.filter { $0.key != "Position" && before[$0.key] != $0.value }
        if !changed.isEmpty {
            bus.signal(
                "PropertiesChanged", of: Self.properties,
                [.text(Self.player), .dictionary(changed), .texts([])])
        }
        guard let old, old.entry == new.entry else { return }
        let expected =
            old.position + (old.player.status == .playing ? elapsed * Int64(old.player.speed) / 100 : 0)
        if abs(new.position - expected) > Self.slack {
            bus.signal("Seeked", of: Self.player, [.integer(new.position * 1000)])
        }
    }

    private func properties(of interface: String) -> [String: BusValue] {
        switch interface {
        case Self.player: now?.playerProperties ?? [:]
        case Self.root: Self.rootProperties
        default: [:]
        }
    }

    private func answer(_ call: SessionBus.Call) -> [BusValue]? {
        let texts = call.arguments.compactMap { if case .text(let text) = $0 { text } else { nil } }
        switch (call.interface, call.member, texts.count) {
        case (Self.properties, "GetAll", 1):
            return [.dictionary(properties(of: texts[0]))]
        case (Self.properties, "Get", 2):
            return properties(of: texts[0])[texts[1]].map { [.variant($0)] }
        case (Self.properties, "Set", 2...) where texts[0] == Self.player:
            return perform(call.arguments.last.flatMap { now?.events(setting: texts[1], to: $0) })
        case (Self.player, let method, _):
            return perform(now?.events(for: method, call.arguments))
        case ("org.freedesktop.DBus.Introspectable", "Introspect", _):
            return [.text(Self.introspection(of: properties(of: Self.player)))]
        default:
            return nil
        }
    }

    private func perform(_ events: [Player.Event]?) -> [BusValue]? {
        for event in events ?? [] { send(event) }
        return events.map { _ in [] }
    }
}
