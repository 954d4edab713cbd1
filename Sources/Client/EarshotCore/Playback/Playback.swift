import EarshotModel

/// Plays one item at a time through the audio output, and keeps track of what is really happening to it.
public struct Playback: Sendable {
    public enum Event: Sendable {
        /// Shows an item as paused, or with `nil` nothing, and leaves the output silent.
        case cue(Item?, at: Milliseconds)
        case start(Item, at: Milliseconds)
        /// Names the item to follow the current one.
        case follow(with: Item?)
        case play
        case pause
        case seek(to: Milliseconds)
        /// Goes over to the server's fade that starts there or, with `nil`, back to the item itself.
        case fade(from: Milliseconds?)
        case report(AudioReport, about: LoadToken)
        /// Answers `lookUp`.
        case found(Item, for: LoadToken)
        /// Loads an item that has dropped or is stuck again.
        case reload
        /// The other answer to `dropped`.
        case giveUp(Fault)
    }

    public enum Effect: Equatable, Sendable {
        case audio(AudioCommand)
        /// Asks the server for the item as it is now. The answer is `found`, or a report that it failed.
        case lookUp(ItemID, for: LoadToken)
        /// What is heard from now on belongs to a new listening.
        case began
        case heard(Milliseconds, of: Item)
        /// The item played to its end, and the output is silent.
        case finished(wasPlaying: Bool)
        /// The output went on to the following item by itself.
        case wentOn
        /// A fade is over, somewhere before the item's end.
        case fadedOut
        case pausedBySystem
        /// A live item has broken off. It counts as loading until it is loaded again, or given up.
        case dropped(Fault)
        case gaveUp(Item, Fault, wasPlaying: Bool)
    }

    public enum Status: String, NamedCases {
        public static let typeName = "PlaybackStatus"

        case idle
        /// Meant to be playing, but not yet, or no longer, sounding.
        case loading
        case playing
        case paused

        public var wantsSound: Bool { self == .loading || self == .playing }
    }

    private enum State {
        case empty
        case cued(Item)
        case loaded(AudioLoad, Status)
    }

    /// A longer jump between two reports is a seek. A phone's locked screen may report only once in a while.
    private static let longestStep: Milliseconds = 15_000

    public private(set) var position: Milliseconds = 0
    var chooser: RenditionChooser
    private var state = State.empty
    /// What the output has been told to go on to. Its token is above that of the current load.
    private var following: AudioLoad?
    /// Whether the last word to the output was to be silent. News that it plays is then out of date.
    private var isHeld = false
    private var lastToken: LoadToken = 0

    public init(decoders: Decoders = Decoders()) {
        chooser = RenditionChooser(decoders: decoders)
    }

    public var status: Status {
        switch state {
        case .empty: .idle
        case .cued: .paused
        case .loaded(_, let status): status
        }
    }

    public var item: Item? {
        switch state {
        case .empty: nil
        case .cued(let item): item
        case .loaded(let load, _): load.item
        }
    }

    /// What the output has been given.
    var rendition: RenditionID? {
        if case .loaded(let load, _) = state { load.rendition } else { nil }
    }

    /// Whether the device has the whole of what the output has been given.
    var isStored: Bool { rendition.map(chooser.has) ?? false }

    /// Whether the device has the item whole, in another form than the one that is streaming.
    var hasStoredAlternative: Bool {
        guard let other = item.map(chooser.rendition) else { return false }
        return other != rendition && chooser.has(other)
    }

    var token: LoadToken? {
        if case .loaded(let load, _) = state { load.token } else { nil }
    }

    var isFading: Bool {
        if case .loaded(let load, _) = state { load.fadeStart != nil } else { false }
    }

    /// The output needs no word of it.
    mutating func relabel(_ labels: ItemCorrections) {
        if let next = following?.item { following?.item = labels.applied(to: next) }
        switch state {
        case .empty:
            break
        case .cued(let item):
            state = .cued(labels.applied(to: item))
        case .loaded(var load, let status):
            load.item = labels.applied(to: load.item)
            state = .loaded(load, status)
        }
    }

    public mutating func handle(_ event: Event) -> [Effect] {
        switch (event, state) {
        case (.cue(let item, let position), _):
            return [.began] + cue(item, at: position)
        case (.start(let item, let position), _):
            return [.began] + load(item, at: position)
        case (.follow(let item), .loaded):
            return follow(with: item)
        case (.play, .cued(let item)):
            return load(item, at: position)
        case (.play, .loaded(let current, .paused)) where current.item.is(.live):
            // What the output still holds of a live item is out of date.
            return load(current.item, at: 0)
        case (.reload, .loaded(let current, .loading)):
            return load(current.item, as: current.profile, fadeStart: current.fadeStart, at: position)
        case (.giveUp(let fault), .loaded(let load, let status)):
            return giveUp(on: load, fault, status: status)
        case (.play, .loaded(let load, .paused)):
            state = .loaded(load, .loading)
            isHeld = false
            return [.audio(.play)]
        case (.play, .loaded(_, .playing)):
            // A page that was suspended may not have heard that the system paused it.
            return [.audio(.play)]
        case (.pause, .loaded(let load, _)):
            // Also when it seems paused already, since news that it is not may be on its way.
            state = .loaded(load, .paused)
            isHeld = true
            return [.audio(.pause)]
        case (.seek(let target), .cued(let item)):
            position = item.nearestPosition(to: target)
            return []
        case (.seek(let target), .loaded(let current, let status)) where current.item.is(.seekable):
            guard !isFading else { return load(current.item, at: target, playing: status.wantsSound) }
            position = current.item.nearestPosition(to: target)
            return [.audio(.seek(to: position))]
        case (.fade(let start), .loaded(let current, let status)) where start != current.fadeStart:
            return load(current.item, fadeStart: start, at: position, playing: status.wantsSound)
        case (.report(.tookOver, let token), .loaded(let load, let status)) where token > load.token:
            return tookOver(token, from: load, status: status)
        case (.report(let report, let token), .loaded(let load, let status)) where token == load.token:
            return handle(report, about: load, status: status)
        case (.report(.playing, _), .cued), (.report(.playing, _), .empty):
            // The system has resumed something that is no longer shown.
            return [.audio(.pause)]
        case (.found(let item, let token), .loaded(let stale, let status)) where token == stale.token:
            guard item.id == stale.item.id, item.audioVersion != stale.item.audioVersion else {
                return giveUp(on: stale, .changed, status: status)
            }
            return load(item, at: position, playing: status.wantsSound)
        default:
            return []
        }
    }

    private mutating func handle(_ report: AudioReport, about current: AudioLoad, status: Status) -> [Effect]
    {
        switch report {
        case .playing where !isHeld:
            state = .loaded(current, .playing)
        case .paused:
            state = .loaded(current, .paused)
            if status.wantsSound { return [.pausedBySystem] }
        case .waiting where !isHeld:
            state = .loaded(current, .loading)
        case .progressed(let reached):
            let step = reached.clamped(to: 0...Item.longestDuration) - position
            position += step
            if status == .playing, (1...Self.longestStep).contains(step) {
                return [.heard(step, of: current.item)]
            }
        case .measured(let length) where current.item.is(.relayed) && !current.item.is(.live) && !isFading:
            var measured = current
            measured.item.duration = length.clamped(to: 1...Item.longestDuration)
            state = .loaded(measured, status)
        case .finished where current.item.is(.live):
            return drop(current, .upstream, status: status)
        case .failed(let fault) where current.item.is(.live):
            return drop(current, fault, status: status)
        case .finished where (current.fadeStart ?? .max) < current.item.length - Fade.length,
            .failed where isFading:
            return cue(current.item, at: position) + [.fadedOut]
        case .finished:
            return finish(current, status: status)
        case .failed(.undecodable) where current.profile == .original || current.profile == .remux:
            // A device may claim a format and still refuse a file, such as WAV with an unusual codec.
            let profile = chooser.decoders.conversion(for: current.item, at: chooser.quality)
            return load(current.item, as: profile, at: position, playing: status.wantsSound)
        case .failed(.offline) where hasStoredAlternative:
            return load(current.item, at: position, playing: status.wantsSound)
        case .failed(.changed):
            return [.lookUp(current.item.id, for: current.token)]
        case .failed(let fault):
            return giveUp(on: current, fault, status: status)
        case .playing, .waiting, .tookOver, .measured:
            break
        }
        return []
    }

    private mutating func tookOver(_ token: LoadToken, from ended: AudioLoad, status: Status) -> [Effect] {
        guard let next = following, next.token == token else {
            // It went on to something that has since lost its place in the queue.
            return token <= lastToken ? finish(ended, status: status) : []
        }
        following = nil
        position = 0
        state = .loaded(next, status.wantsSound ? .loading : .paused)
        return [.began, .wentOn]
    }

    private mutating func drop(_ load: AudioLoad, _ fault: Fault, status: Status) -> [Effect] {
        guard status.wantsSound else { return [] }
        state = .loaded(load, .loading)
        return [.dropped(fault)]
    }

    private mutating func finish(_ load: AudioLoad, status: Status) -> [Effect] {
        cue(load.item, at: 0) + [.began, .finished(wasPlaying: status.wantsSound)]
    }

    /// Keeps the position, so that playing again carries on from where it broke off.
    private mutating func giveUp(on load: AudioLoad, _ fault: Fault, status: Status) -> [Effect] {
        cue(load.item, at: position) + [.gaveUp(load.item, fault, wasPlaying: status.wantsSound)]
    }

    private mutating func cue(_ item: Item?, at position: Milliseconds) -> [Effect] {
        let effects: [Effect] = if case .loaded = state { [.audio(.pause)] + follow(with: nil) } else { [] }
        state = item.map { .cued($0) } ?? .empty
        self.position = item?.nearestPosition(to: position) ?? 0
        return effects
    }

    private mutating func load(
        _ item: Item, as profile: Profile? = nil, fadeStart: Milliseconds? = nil, at position: Milliseconds,
        playing: Bool = true
    ) -> [Effect] {
        let load = makeLoad(of: item, as: profile, fadeStart: fadeStart)
        state = .loaded(load, playing ? .loading : .paused)
        following = nil
        isHeld = !playing
        self.position = item.nearestPosition(to: position)
        return [.audio(.load(load, at: self.position))] + (playing ? [.audio(.play)] : [])
    }

    private mutating func follow(with item: Item?) -> [Effect] {
        let source = item.map { chooser.source(of: $0) }
        guard source?.item != following?.item || source?.profile != following?.profile else { return [] }
        following = item.map { makeLoad(of: $0) }
        return [.audio(.setNext(following))]
    }

    private mutating func makeLoad(
        of item: Item, as profile: Profile? = nil, fadeStart: Milliseconds? = nil
    ) -> AudioLoad {
        lastToken += 1
        let source = profile.map { (item: item, profile: $0) } ?? chooser.source(of: item)
        return AudioLoad(token: lastToken, item: source.item, profile: source.profile, fadeStart: fadeStart)
    }
}

extension Item {
    fileprivate func nearestPosition(to position: Milliseconds) -> Milliseconds {
        // A feed's length leaves out the advertisements that its host puts in.
        let isKnown = duration != nil && !(self.is(.relayed) && self.is(.spoken))
        return self.is(.seekable) ? position.clamped(to: 0...(isKnown ? length : Self.longestDuration)) : 0
    }
}
