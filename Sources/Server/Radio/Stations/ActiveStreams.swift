import EarshotAPI
import EarshotModel
import ServerCore
import Synchronization

/// The stations that are being relayed now, and the song that each has last named.
final class ActiveStreams: Sendable {
    /// Counts as one listener's stream for as long as it exists.
    final class Registration: Sendable {
        private let owner: ActiveStreams
        private let number: UInt64

        fileprivate init(number: UInt64, in owner: ActiveStreams) {
            self.owner = owner
            self.number = number
        }

        deinit {
            owner.streams.withLock { $0[number] = nil }
        }

        /// Tells the listener's devices, if it is another song than before.
        func setSong(_ song: String) {
            let listener = owner.streams.withLock { streams -> UserID? in
                guard streams[number]?.song != song else { return nil }
                streams[number]?.song = song
                streams[number]?.namedAt = .now
                return streams[number]?.user
            }
            if let listener { owner.events.publish(ServerEvent(.onAirChanged), to: .user(listener)) }
        }
    }

    private struct Stream {
        let user: UserID
        let station: ItemID
        var song = ""
        var namedAt = ContinuousClock.now
    }

    private static let countLimit = 64

    private let events: EventHub
    private let streams = Mutex<[UInt64: Stream]>([:])

    init(events: EventHub) {
        self.events = events
    }

    func register(_ station: ItemID, for user: UserID) throws -> Registration {
        let number = UInt64.random(in: 0 ... .max)
        try streams.withLock { streams in
            guard streams.count < Self.countLimit else {
                throw APIError(.tooManyStreams(limit: Self.countLimit))
            }
            streams[number] = Stream(user: user, station: station)
        }
        return Registration(number: number, in: self)
    }

    func song(on station: ItemID, for user: UserID) -> String? {
        let theirs = streams.withLock { $0.values.filter { $0.user == user && $0.station == station } }
        return theirs.filter { !$0.song.isEmpty }.max { $0.namedAt < $1.namedAt }?.song
    }
}
