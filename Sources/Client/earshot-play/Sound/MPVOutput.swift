import EarshotKit
import Foundation
import Observation

/// Plays through libmpv, whose playlist holds the current load and the one to follow, so that they join.
@MainActor @Observable
final class MPVOutput: AudioOutput {
    private enum Stage: Equatable {
        /// libmpv is held until it can be sent to this position.
        case opening(at: Milliseconds)
        case open
        /// Its last sound is still in the device's buffer.
        case draining
        /// libmpv has let go of it, for want of a device.
        case dropped(at: Milliseconds)
    }

    private static let tick = Duration.milliseconds(200)
    /// How long the music may have run out, with its stream failing, before the listener is told.
    private static let waitLimit = Duration.seconds(1.5)

    /// Whether the last load has played to its end.
    private(set) var hasFinished = false
    /// Whether the last try to play found nothing to play on.
    private(set) var hasNoDevice = false
    let decoders = Decoders(formats: AudioFormat.allCases)

    private let mpv: MPV
    @ObservationIgnored private var streams: TrackStreams?
    @ObservationIgnored private var report: @MainActor (AudioReport, LoadToken) -> Void = { _, _ in }
    @ObservationIgnored private var current: (load: AudioLoad, stage: Stage)?
    @ObservationIgnored private var next: AudioLoad?
    /// All that libmpv has been given since the current load, since it may have gone on to any of them.
    @ObservationIgnored private var entries: [MPV.EntryID: AudioLoad] = [:]
    @ObservationIgnored private var started: LoadToken?
    @ObservationIgnored private var wantsSound = false
    @ObservationIgnored private var lastPosition: Milliseconds = 0
    /// Where play last started from. libmpv subtracts the device's delay, so its clock starts a little before that.
    @ObservationIgnored private var startPosition: Milliseconds = 0
    @ObservationIgnored private var starvedSince: ContinuousClock.Instant?
    @ObservationIgnored private var clock: Task<Void, any Error>?

    /// - Parameter device: As `mpv --audio-device=help` names it.
    init(device: String?) throws {
        mpv = try MPV(
            options: [
                "idle": "yes", "vid": "no", "audio-client-name": "earshot", "audio-device": device ?? "auto",
                // One sample format for all, so that the device stays open from one track to the next.
                "gapless-audio": "weak", "audio-format": "float", "prefetch-playlist": "yes",
                // EarshotKit caches. This need only outlast a stall.
                "cache": "yes", "cache-secs": "30", "demuxer-max-bytes": "16MiB",
                "demuxer-max-back-bytes": "4MiB",
                // A track is sound, and never leads to other files or programs.
                "demuxer": "lavf", "access-references": "no", "autoload-files": "no", "load-scripts": "no",
                "ytdl": "no", "osc": "no", "load-stats-overlay": "no", "load-osd-console": "no",
                "load-auto-profiles": "no", "tls-verify": "yes",
                "tls-ca-file": "/etc/ssl/certs/ca-certificates.crt",
            ], watching: ["core-idle", "idle-active"])
    }

    func connect(to audio: AudioCache, report: @escaping @MainActor (AudioReport, LoadToken) -> Void) {
        let streams = TrackStreams(audio: audio)
        self.streams = streams
        self.report = report
        mpv.read(from: streams)
        Task {
            for await _ in mpv.wakeups { catchUp() }
        }
    }

    func perform(_ command: AudioCommand) {
        switch (command, current?.stage) {
        case (.load(let load, let position), _):
            next = nil
            wantsSound = false
            start(load, at: position)
        case (.setNext(let load), _):
            next = load
            appendNext()
        case (.play, .dropped(let position)):
            if let load = current?.load { start(load, at: position) }
            setSounding(true)
        case (.play, _), (.pause, _):
            setSounding(command == .play)
        case (.seek(let position), .open):
            startPosition = position
            mpv.run("seek", "\(Double(position) / 1000)", "absolute+exact")
        case (.seek(let position), .opening):
            current?.stage = .opening(at: position)
        case (.seek(let position), _):
            if let load = current?.load { start(load, at: position) }
        case (.setVolume(let volume), _):
            // libmpv cubes it.
            mpv.set("volume", to: "\(100 * cbrt(volume.amplitude))")
        case (.setSpeed(let percent), _):
            mpv.set("speed", to: "\(Double(percent) / 100)")
        case (.prime, _):
            break
        }
    }

    private func start(_ load: AudioLoad, at position: Milliseconds) {
        guard let streams else { return }
        unload()
        current = (load, .opening(at: position))
        hasFinished = false
        hasNoDevice = false
        lastPosition = position
        streams.withdraw(before: load.token)
        if load.item.is(.cacheable) { return open(streams.offer(load), as: load) }
        Task {
            do {
                let address = try await streams.audio.url(of: load.rendition).absoluteString
                if current?.load.token == load.token { open(address, as: load) }
            } catch {
                if current?.load.token == load.token { fail(Fault(error)) }
            }
        }
    }

    private func open(_ address: String, as load: AudioLoad) {
        mpv.set("pause", to: "yes")
        if let entry = mpv.load(address, replacing: true) { entries[entry] = load }
        appendNext()
    }

    /// What cannot be cached is not joined, and is loaded when the current one has finished.
    private func appendNext() {
        guard let streams, !entries.isEmpty else { return }
        mpv.run("playlist-clear")
        guard let next, next.item.is(.cacheable), let entry = mpv.load(streams.offer(next), replacing: false)
        else { return }
        entries[entry] = next
    }

    private func unload() {
        mpv.run("stop")
        current = nil
        entries = [:]
        started = nil
        starvedSince = nil
    }

    private func setSounding(_ isOn: Bool) {
        wantsSound = isOn
        starvedSince = nil
        if current?.stage == .open || current?.stage == .draining {
            mpv.set("pause", to: isOn ? "no" : "yes")
        }
        clock?.cancel()
        guard isOn else { return }
        clock = Task {
            while true {
                try await Task.sleep(for: Self.tick)
                catchUp()
            }
        }
    }

    private func catchUp() {
        for event in mpv.takeEvents() { take(event) }
        review()
    }

    private func take(_ event: MPV.Event) {
        guard let (load, stage) = current else { return }
        switch event {
        case .started(let entry):
            started = entries[entry]?.token
            guard let new = entries[entry], new.token != load.token else { return }
            current = (new, .opening(at: 0))
            next = nil
            starvedSince = nil
            lastPosition = 0
            entries = entries.filter { $0.key >= entry }
            streams?.withdraw(before: new.token)
            report(.tookOver, new.token)
        case .loaded where started == load.token:
            current?.stage = .open
            startPosition = 0
            if case .opening(let position) = stage, position > 0 { perform(.seek(to: position)) }
            setSounding(wantsSound)
            if let length = mpv.number("duration") {
                report(.measured(Self.milliseconds(length)), load.token)
            }
        case .ended(let entry) where entries[entry]?.token == load.token:
            current?.stage = .draining
        case .failed(let entry, hasNoDevice: true) where entries[entry]?.token == load.token:
            unload()
            current = (load, .dropped(at: lastPosition))
            hasNoDevice = true
            setSounding(false)
            report(.paused, load.token)
        case .failed(let entry, _) where entries[entry]?.token == load.token:
            fail(load.item.is(.cacheable) ? .undecodable : .upstream)
        default:
            break
        }
    }

    /// Reports how things stand.
    private func review() {
        guard let (load, stage) = current else { return }
        if stage == .draining {
            guard mpv.isOn("idle-active") else { return }
            unload()
            hasFinished = true
            return report(.finished, load.token)
        }
        guard wantsSound else { return }
        if !mpv.isOn("core-idle"), let position {
            starvedSince = nil
            lastPosition = position
            report(.playing, load.token)
            return report(.progressed(to: lastPosition), load.token)
        }
        let since = starvedSince ?? .now
        starvedSince = since
        guard since + Self.waitLimit < .now, let fault = streams?[faultOf: load.token] else {
            return report(.waiting, load.token)
        }
        if let position { report(.progressed(to: position), load.token) }
        fail(fault)
    }

    private var position: Milliseconds? {
        guard current?.stage == .open, let time = mpv.number("time-pos") else { return nil }
        return max(Self.milliseconds(time), startPosition)
    }

    private func fail(_ fault: Fault) {
        guard let token = current?.load.token else { return }
        unload()
        report(.failed(fault), token)
    }

    private static func milliseconds(_ seconds: Double) -> Milliseconds {
        Milliseconds(min(max(seconds, 0), 1e9) * 1000)
    }
}
