import CMpv
import Glibc

/// libmpv's handle, which lives as long as the process.
@MainActor
final class MPV {
    /// An entry of its playlist.
    typealias EntryID = Int64

    enum Event {
        case started(EntryID)
        /// What has started can now be sought in.
        case loaded
        case ended(EntryID)
        case failed(EntryID, hasNoDevice: Bool)
    }

    struct Refusal: Error, CustomStringConvertible {
        let description: String
    }

    /// Says that `takeEvents` may have something, or a watched property has changed.
    let wakeups: AsyncStream<Void>
    private nonisolated let waker: AsyncStream<Void>.Continuation
    private let handle: OpaquePointer

    init(options: KeyValuePairs<String, String>, watching properties: [String]) throws(Refusal) {
        guard let handle = mpv_create() else { throw Refusal(description: "libmpv failed to start.") }
        self.handle = handle
        (wakeups, waker) = AsyncStream.makeStream(bufferingPolicy: .bufferingNewest(1))
        // A build of libmpv that lacks one of these options lacks what it would turn off, too.
        for (name, value) in options { mpv_set_option_string(handle, name, value) }
        let status = mpv_initialize(handle)
        guard status >= 0 else {
            throw Refusal(
                description: "libmpv failed to start: \(String(cString: mpv_error_string(status))).")
        }
        for name in properties { mpv_observe_property(handle, 0, name, MPV_FORMAT_NONE) }
        Self.wake(self, on: handle)
    }

    /// Lets it open the addresses that these give out.
    func read(from streams: TrackStreams) {
        streams.register(with: handle)
    }

    /// A command fails only where there is nothing for it to act on, which the events tell.
    func run(_ words: String...) {
        let copies = words.map { word in word.withCString { strdup($0) } }
        defer { for copy in copies { free(copy) } }
        var arguments = copies.map { UnsafePointer($0) } + [nil]
        mpv_command(handle, &arguments)
    }

    /// Plays it in place of everything, or after everything.
    func load(_ address: String, replacing: Bool) -> EntryID? {
        run("loadfile", address, replacing ? "replace" : "append")
        return number("playlist-count").flatMap { number("playlist/\(Int($0) - 1)/id") }.map { EntryID($0) }
    }

    func set(_ property: String, to value: String) {
        mpv_set_property_string(handle, property, value)
    }

    func number(_ property: String) -> Double? {
        var value = 0.0
        return mpv_get_property(handle, property, MPV_FORMAT_DOUBLE, &value) >= 0 && value.isFinite
            ? value : nil
    }

    func isOn(_ property: String) -> Bool {
        var value: Int32 = 0
        return mpv_get_property(handle, property, MPV_FORMAT_FLAG, &value) >= 0 && value != 0
    }

    func takeEvents() -> [Event] {
        var events: [Event] = []
        while let event = mpv_wait_event(handle, 0)?.pointee, event.event_id != MPV_EVENT_NONE {
            switch event.event_id {
            case MPV_EVENT_START_FILE:
                events.append(.started(event.data.load(as: mpv_event_start_file.self).playlist_entry_id))
            case MPV_EVENT_FILE_LOADED:
                events.append(.loaded)
            case MPV_EVENT_END_FILE:
                let end = event.data.load(as: mpv_event_end_file.self)
                if end.reason == MPV_END_FILE_REASON_EOF { events.append(.ended(end.playlist_entry_id)) }
                guard end.reason == MPV_END_FILE_REASON_ERROR else { break }
                events.append(
                    .failed(
                        end.playlist_entry_id, hasNoDevice: end.error == MPV_ERROR_AO_INIT_FAILED.rawValue))
            default:
                break
            }
        }
        return events
    }

    /// The callback runs on libmpv's threads, so it must not be made on the main actor.
    private nonisolated static func wake(_ player: MPV, on handle: OpaquePointer) {
        mpv_set_wakeup_callback(
            handle, { _ = $0.map { Unmanaged<MPV>.fromOpaque($0).takeUnretainedValue().waker.yield() } },
            Unmanaged.passRetained(player).toOpaque())
    }
}
