import Database
import EarshotAPI
import EarshotModel
import ServerCore
import SystemSupport
import WebServices

/// Sends each listener's plays to their own accounts at ListenBrainz and Last.fm.
///
/// A trigger queues a play for each account in the transaction that records it, and it leaves the queue only when it
/// has been taken. Each service has its own loop, so one that is down does not hold up the other.
struct Scrobbler: Sendable {
    private typealias Waiting = (number: Int64, listen: Listen)

    /// The oldest plays that wait for one account.
    private struct Batch {
        let user: UserID
        let sealedToken: String
        var waiting: [Waiting]
    }

    private struct Destination {
        let client: any ScrobblingService.Type
        let wakeSignal = WakeSignal()
    }

    static let services: [any ScrobblingService.Type] = [ListenBrainz.self, LastFM.self]

    /// How long until the plays of a paused account are offered again.
    private static let pausedAccountRest: Milliseconds = 15 * 60 * 1000
    private static let pauses = Duration.seconds(5)...Duration.seconds(1800)

    private let context: DiscoverContext
    private let settings: Settings
    private let destinations = services.map { Destination(client: $0) }

    init(context: DiscoverContext, settings: Settings) {
        self.context = context
        self.settings = settings
    }

    /// Has it look for plays to send now.
    func wake() {
        for destination in destinations { destination.wakeSignal.send() }
    }

    func run() async {
        let events = context.events.overhear()
        await withDiscardingTaskGroup { group in
            for destination in destinations {
                group.addTask { await keepSending(to: destination) }
            }
            for await event in events where [.playsChanged, .discoveryChanged].contains(event.kind) {
                wake()
            }
        }
    }

    private func keepSending(to destination: Destination) async {
        var pause = Self.pauses.lowerBound
        var hasFailed: Bool
        repeat {
            hasFailed = true
            await context.log.reportingFailure(to: "send plays to \(destination.client.service.name) yet") {
                try await sendAll(to: destination.client)
                hasFailed = false
            }
            pause = hasFailed ? min(pause * 2, Self.pauses.upperBound) : Self.pauses.lowerBound
        } while await destination.wakeSignal.wait(
            atMost: hasFailed ? pause * Double.random(in: 0.5...1) : Self.pauses.upperBound)
    }

    /// The owner may turn the service off or move it during a long backlog, so each batch asks for the client anew.
    private func sendAll<Client: ScrobblingService>(to _: Client.Type) async throws {
        while let client = try await context.clients.clientIfOn(Client.self),
            let batch = try await nextBatch(for: Client.service, limit: Client.batchLimit)
        {
            try await send(batch, to: client)
        }
    }

    /// One listen that is no good is found by halving, so that it costs the others nothing.
    private func send<Client: ScrobblingService>(_ batch: Batch, to client: Client) async throws {
        let waiting = batch.waiting
        let account: SQL =
            "user_id = \(batch.user) AND service = \(Client.service) AND token = \(batch.sealedToken)"
        let verdict: ScrobbleVerdict =
            if let token = settings.open(batch.sealedToken) {
                try await client.submit(waiting.map(\.listen), token: token)
            } else { .wrongToken }
        switch verdict {
        case .wrongToken:
            try await record("UPDATE scrobbler SET is_refused = 1, pause_reason = NULL WHERE \(account)")
        case .paused(let reason, let settled):
            try await record(
                "UPDATE scrobbler SET pause_reason = \(reason), paused_at = \(SQL.now) WHERE \(account)",
                removing: settled.filter(waiting.indices.contains).map { waiting[$0] })
        case .rejected where waiting.count > 1:
            for part in [waiting[..<(waiting.count / 2)], waiting[(waiting.count / 2)...]] {
                var half = batch
                half.waiting = Array(part)
                try await send(half, to: client)
            }
        case .accepted, .rejected:
            try await record(
                "UPDATE scrobbler SET pause_reason = NULL WHERE \(account) AND pause_reason IS NOT NULL",
                removing: waiting)
        }
    }

    private func nextBatch(for service: OutsideService, limit: Int) async throws -> Batch? {
        try await context.database.read { db in
            let first = try db.first(
                """
                SELECT user_id, token FROM waiting_listen JOIN scrobbler USING (user_id, service)
                WHERE service = \(service) AND NOT is_refused
                    AND coalesce(paused_at, 0) < \(SQL.now) - \(Self.pausedAccountRest)
                ORDER BY number LIMIT 1
                """
            ) { try Batch(user: $0["user_id"], sealedToken: $0["token"], waiting: []) }
            guard var batch = first else { return nil }
            batch.waiting = try db.all(
                """
                SELECT * FROM waiting_listen WHERE user_id = \(batch.user) AND service = \(service)
                ORDER BY number LIMIT \(limit)
                """
            ) {
                try Waiting(
                    $0.number(),
                    Listen(
                        title: $0["title"], artist: $0["artist"], album: $0["album"],
                        albumArtist: $0["album_artist"], duration: $0["duration"],
                        playedAt: $0["played_at"], startedAt: $0["started_at"]))
            }
            return batch
        }
    }

    private func record(_ accountChange: SQL, removing settled: [Waiting] = []) async throws {
        let numbers = settled.map(\.number)
        try await context.database.write { db in
            try db.execute(accountChange)
            try db.execute("DELETE FROM waiting_listen WHERE number IN (SELECT value FROM \(each: numbers))")
        }
    }
}
