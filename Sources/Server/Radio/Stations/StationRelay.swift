import Networking

/// Keeps one listener's station coming: when the connection drops, it makes another behind the same stream.
actor StationRelay {
    /// A connection that lasts this long has worked.
    private static let stableAfter = Duration.seconds(10)

    private var broadcast: StationConnection
    private var connectedAt = ContinuousClock.now
    private var failures = 0
    private let reconnect: @Sendable () async throws -> StationConnection
    private let registration: ActiveStreams.Registration

    init(
        _ broadcast: StationConnection, registration: ActiveStreams.Registration,
        reconnect: @escaping @Sendable () async throws -> StationConnection
    ) {
        self.broadcast = broadcast
        self.registration = registration
        self.reconnect = reconnect
    }

    /// `nil` when the station is given up, or the task is cancelled. One task at a time may call it.
    func nextAudio() async -> [UInt8]? {
        repeat {
            var current = broadcast
            // Whether it ends or breaks off, the remedy is the same.
            while let audio = try? await current.nextAudio() {
                if let song = current.song { registration.setSong(song) }
                guard !audio.isEmpty else { continue }
                broadcast = current
                return audio
            }
        } while await connectAgain()
        return nil
    }

    private func connectAgain() async -> Bool {
        if .now > connectedAt + Self.stableAfter { failures = 0 }
        while failures < Fetch.attemptLimit {
            let pause = Duration.milliseconds(250 << min(failures, 5)) * Double.random(in: 0.5...1)
            failures += 1
            guard (try? await Task.sleep(for: pause)) != nil else { return false }
            guard let next = try? await reconnect() else { continue }
            // A player cannot change codecs within a stream, and so has to ask again.
            guard next.mediaType == broadcast.mediaType else { return false }
            broadcast = next
            connectedAt = .now
            return true
        }
        return false
    }
}
