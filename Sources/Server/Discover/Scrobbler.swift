import Database
import EarshotAPI
import EarshotModel
import Networking
import ServerCore
import SystemSupport
import WebServices

/// Sends each listener's plays to their own ListenBrainz account.
///
/// A trigger queues a play in the transaction that records it, and it leaves the queue only when it has been taken.
public struct Scrobbler: Sendable {
    private typealias Waiting = (number: Int64, listen: ListenBrainz.Listen)

    private static let batchLimit = 100
    /// How long until the plays of a paused account are offered again.
    private static let pausedAccountRest: Milliseconds = 15 * 60 * 1000
    private static let pauses = Duration.seconds(5)...Duration.seconds(1800)

    private let context: DiscoverContext
    private let settings: Settings
    private let wakeSignal = WakeSignal()

    init(context: DiscoverContext, settings: Settings) {
        self.context = context
        self.settings = settings
    }

    public func status(of user: UserID) async throws -> Scrobbling {
        try await context.database.read { db in
            var status = Scrobbling()
            try db.forEachRow(
                """
                SELECT account, is_refused, pause_reason, (SELECT count(*) FROM waiting_listen WHERE user_id = \(user)) AS waiting
                FROM scrobbler WHERE user_id = \(user)
                """
            ) {
                status.account = try $0["account"]
                status.isRefused = try $0["is_refused"]
                status.pauseReason = try $0["pause_reason"]
                status.waitingCount = try $0["waiting"]
            }
            return status
        }
    }

    public func connect(_ user: UserID, with typed: String) async throws -> Scrobbling {
        guard let token = try Settings.checked(key: typed, for: .listenBrainz) else {
            throw APIError(.listenBrainzTokenNeeded)
        }
        let account = try await context.clients.client(ListenBrainz.self).account(of: token).asName ?? ""
        try await change(
            """
            INSERT INTO scrobbler (user_id, service, token, account)
            VALUES (\(user), \(OutsideService.listenBrainz), \(settings.seal(token)), \(account))
            ON CONFLICT DO UPDATE SET token = excluded.token, account = excluded.account, is_refused = 0,
                pause_reason = NULL, paused_at = NULL
            """)
        wakeSignal.send()
        return try await status(of: user)
    }

    public func disconnect(_ user: UserID) async throws {
        try await change("DELETE FROM scrobbler WHERE user_id = \(user)")
    }

    func disconnectEveryone() async throws {
        try await change("DELETE FROM scrobbler")
    }

    /// Listeners' tokens do not follow the owner to another host. Their plays wait for new ones.
    func guardingTokens(from typed: ServiceSetup) async throws {
        guard typed.service == .listenBrainz else { return }
        let setups = try await [settings.setup(of: .listenBrainz), settings.completing(typed)]
        if Set(setups.map { WebAddress($0.address ?? ListenBrainz.usualAddress)?.origin }).count > 1 {
            try await change("UPDATE scrobbler SET token = '', is_refused = 1")
        }
    }

    func run() async {
        let events = context.events.overhear()
        async let _: Void = {
            for await event in events where [.playsChanged, .discoveryChanged].contains(event.kind) {
                wakeSignal.send()
            }
        }()
        var pause = Self.pauses.lowerBound
        var hasFailed: Bool
        repeat {
            hasFailed = true
            await context.log.reportingFailure(to: "send plays to ListenBrainz yet") {
                try await sendAll()
                hasFailed = false
            }
            pause = hasFailed ? min(pause * 2, Self.pauses.upperBound) : Self.pauses.lowerBound
        } while await wakeSignal.wait(
            atMost: hasFailed ? pause * Double.random(in: 0.5...1) : Self.pauses.upperBound)
    }

    private func sendAll() async throws {
        guard let service = try await context.clients.clientIfOn(ListenBrainz.self) else { return }
        while let (user, sealed, batch) = try await context.database.read(Self.nextBatch) {
            try await send(batch, of: user, sealed: sealed, to: service)
        }
    }

    /// One listen that is no good is found by halving, so that it costs the others nothing.
    private func send(
        _ batch: [Waiting], of user: UserID, sealed: String, to service: ListenBrainz
    ) async throws {
        let verdict: ListenBrainz.Verdict =
            if let token = settings.open(sealed) {
                try await service.submit(batch.map(\.listen), token: token)
            } else { .wrongToken }
        switch verdict {
        case .wrongToken:
            try await change(
                "UPDATE scrobbler SET is_refused = 1, pause_reason = NULL WHERE user_id = \(user) AND token = \(sealed)"
            )
        case .paused(let reason):
            try await change(
                "UPDATE scrobbler SET pause_reason = \(reason), paused_at = \(SQL.now) WHERE user_id = \(user)"
            )
        case .rejected where batch.count > 1:
            for half in [batch[..<(batch.count / 2)], batch[(batch.count / 2)...]] {
                try await send(Array(half), of: user, sealed: sealed, to: service)
            }
        case .accepted, .rejected:
            try await change(
                "DELETE FROM waiting_listen WHERE number IN (SELECT value FROM \(each: batch.map(\.number)))")
            try await change(
                "UPDATE scrobbler SET pause_reason = NULL WHERE user_id = \(user) AND pause_reason IS NOT NULL"
            )
        }
    }

    @Sendable private static func nextBatch(in db: Connection) throws -> (UserID, sealed: String, [Waiting])?
    {
        let first = try db.first(
            """
            SELECT user_id, token FROM waiting_listen JOIN scrobbler USING (user_id)
            WHERE NOT is_refused AND coalesce(paused_at, 0) < \(SQL.now) - \(pausedAccountRest) ORDER BY number LIMIT 1
            """
        ) { try (user: $0["user_id"] as UserID, sealed: $0["token"] as String) }
        guard let (user, sealed) = first else { return nil }
        let batch = try db.all(
            "SELECT * FROM waiting_listen WHERE user_id = \(user) ORDER BY number LIMIT \(batchLimit)"
        ) {
            try Waiting(
                $0.number(),
                ListenBrainz.Listen(
                    title: $0["title"], artist: $0["artist"], album: $0["album"], duration: $0["duration"],
                    time: $0["played_at"]))
        }
        return (user, sealed, batch)
    }

    private func change(_ statement: SQL) async throws {
        _ = try await context.database.write { try $0.execute(statement) }
    }
}
