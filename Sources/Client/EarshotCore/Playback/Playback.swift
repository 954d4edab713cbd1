import EarshotModel

/// Plays one item at a time through the audio output, and keeps track of what is really happening to it.
public struct Playback: Sendable {
    public enum Event: Sendable {
        case canPlay([AudioFormat])
        /// Shows an item as paused, without touching the output.
        case cue(Item, at: Milliseconds)
        case start(Item)
        /// Names the item to follow the current one.
        case follow(with: Item?)
        case play
        case pause
        case seek(to: Milliseconds)
        case report(AudioReport, about: LoadToken)
        /// Answers `lookUp`.
        case found(Item, for: LoadToken)
    }

    public enum Effect: Equatable, Sendable {
        case audio(AudioCommand)
        /// Asks the server for the item as it is now. The answer is `found`, or a report that it failed.
        case lookUp(ItemID, for: LoadToken)
        /// What is heard from now on belongs to a new listening.
        case began
        case heard(Milliseconds, of: Item)
        /// The item played to its end, and the output is silent.
        case finished
        /// The output went on to the following item by itself.
        case wentOn
        case gaveUp(Item, Fault, wasPlaying: Bool)
    }

    public enum Status: String, NamedCases {
        public static let typeName = "PlaybackStatus"

        case idle
        /// Meant to be playing, but not yet, or no longer, sounding.
        case loading
        case playing
        case paused
    }

    private enum State {
        case empty
        case cued(Item)
        case loaded(Load, Status)
    }

    /// A longer jump between two reports is a seek. A phone's locked screen may report only once in a while.
    private static let longestStep: Milliseconds = 15_000

    public private(set) var position: Milliseconds = 0
    private var state = State.empty
    /// What the output has been told to go on to.
    private var following: Load?
    private var decoders = Decoders()
    private var lastToken: LoadToken = 0

    public init() {}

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

    public mutating func handle(_ event: Event) -> [Effect] {
        switch (event, state) {
        case (.canPlay(let formats), _):
            decoders.formats = formats
            return []
        case (.cue(let item, let position), .empty), (.cue(let item, let position), .cued):
            state = .cued(item)
            self.position = item.nearestPosition(to: position)
            return []
        case (.start(let item), _):
            return [.began] + load(item, at: 0)
        case (.follow(let item), .loaded):
            return follow(with: item)
        case (.play, .cued(let item)):
            return load(item, at: position)
        case (.play, .loaded(let load, .paused)):
            state = .loaded(load, .loading)
            return [.audio(.play)]
        case (.pause, .loaded(let load, let status)) where status != .paused:
            state = .loaded(load, .paused)
            return [.audio(.pause)]
        case (.seek(let target), .cued(let item)):
            position = item.nearestPosition(to: target)
            return []
        case (.seek(let target), .loaded(let load, _)) where load.item.is(.seekable):
            position = load.item.nearestPosition(to: target)
            return [.audio(.seek(to: position))]
        case (.report(.tookOver, let token), .loaded(_, let status)):
            guard let next = following, next.token == token else { return [] }
            following = nil
            position = 0
            state = .loaded(next, status == .paused ? .paused : .loading)
            return [.began, .wentOn]
        case (.report(let report, let token), .loaded(let load, let status)) where token == load.token:
            return handle(report, about: load, status: status)
        case (.found(let item, let token), .loaded(let stale, let status)) where token == stale.token:
            guard item.id == stale.item.id, item.audioVersion != stale.item.audioVersion else {
                return giveUp(on: stale, .changed, status: status)
            }
            return load(item, at: item.nearestPosition(to: position), playing: status != .paused)
        default:
            return []
        }
    }

    private mutating func handle(_ report: AudioReport, about current: Load, status: Status) -> [Effect] {
        switch report {
        case .playing:
            state = .loaded(current, .playing)
        case .paused:
            state = .loaded(current, .paused)
        case .waiting where status == .playing:
            state = .loaded(current, .loading)
        case .progressed(let reached):
            let step = max(reached, 0) - position
            position += step
            if status == .playing, (1...Self.longestStep).contains(step) {
                return [.heard(step, of: current.item)]
            }
        case .finished:
            state = .cued(current.item)
            position = 0
            return [.began, .finished]
        case .failed(.undecodable) where current.profile == .original:
            // A device may claim a format and still refuse a file, such as WAV with an unusual codec.
            let profile = decoders.conversion(for: current.item)
            return load(current.item, as: profile, at: position, playing: status != .paused)
        case .failed(.changed):
            return [.lookUp(current.item.id, for: current.token)]
        case .failed(let fault):
            return giveUp(on: current, fault, status: status)
        case .waiting, .tookOver:
            break
        }
        return []
    }

    private mutating func load(
        _ item: Item, as profile: Profile? = nil, at position: Milliseconds, playing: Bool = true
    ) -> [Effect] {
        let load = makeLoad(of: item, as: profile)
        state = .loaded(load, playing ? .loading : .paused)
        self.position = position
        return [.audio(.load(load, at: position))] + (playing ? [.audio(.play)] : [])
    }

    private mutating func follow(with item: Item?) -> [Effect] {
        guard item != following?.item else { return [] }
        following = item.map { makeLoad(of: $0) }
        return [.audio(.setNext(following))]
    }

    /// Keeps the position, so that playing again carries on from where it broke off.
    private mutating func giveUp(on load: Load, _ fault: Fault, status: Status) -> [Effect] {
        state = .cued(load.item)
        return [.audio(.pause), .gaveUp(load.item, fault, wasPlaying: status != .paused)]
    }

    private mutating func makeLoad(of item: Item, as profile: Profile? = nil) -> Load {
        lastToken += 1
        return Load(token: lastToken, item: item, profile: profile ?? decoders.profile(for: item))
    }
}

extension Item {
    fileprivate func nearestPosition(to position: Milliseconds) -> Milliseconds {
        self.is(.seekable) ? max(min(position, duration ?? .max), 0) : 0
    }
}
