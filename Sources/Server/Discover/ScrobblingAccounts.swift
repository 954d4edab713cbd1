import Database
import EarshotAPI
import EarshotModel
import Networking
import ServerCore
import Synchronization
import SystemSupport
import WebServices

/// Connects listeners to their accounts at ListenBrainz and Last.fm, and keeps their tokens encrypted.
public final class ScrobblingAccounts: Sendable {
    private typealias PendingApproval = (approval: LastFM.Approval, expiry: ContinuousClock.Instant)

    private let context: DiscoverContext
    private let settings: Settings
    private let scrobbler: Scrobbler
    /// Kept here because a phone may reload the app while the listener is on Last.fm's page.
    private let approvals = Mutex<[UserID: PendingApproval]>([:])
    /// A token works only once, and two tabs may try it at the same time.
    private let signIns = SharedWork<UserID>()

    init(context: DiscoverContext, settings: Settings, scrobbler: Scrobbler) {
        self.context = context
        self.settings = settings
        self.scrobbler = scrobbler
    }

    public func status(of user: UserID, at service: OutsideService) async throws -> Scrobbling {
        let approval = service == .lastFM ? pendingApproval(of: user) : nil
        let account: SQL = "user_id = \(user) AND service = \(service)"
        return try await context.database.read { db in
            var status = Scrobbling()
            status.approvalAddress = approval?.address
            try db.forEachRow(
                """
                SELECT account, is_refused, pause_reason, (SELECT count(*) FROM waiting_listen WHERE \(account)) AS waiting
                FROM scrobbler WHERE \(account)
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

    public func connectToListenBrainz(_ user: UserID, with typed: String) async throws -> Scrobbling {
        guard let token = try Settings.checked(key: typed, for: .listenBrainz) else {
            throw APIError(.listenBrainzTokenNeeded)
        }
        let account = try await context.clients.client(ListenBrainz.self).account(of: token)
        try await store(token, of: account, for: user, at: .listenBrainz)
        return try await status(of: user, at: .listenBrainz)
    }

    public func requestLastFMApproval(for user: UserID) async throws -> Scrobbling {
        let approval = try await context.clients.client(LastFM.self).requestApproval()
        approvals.withLock { $0[user] = (approval, .now + LastFM.Approval.lifetime) }
        return try await status(of: user, at: .lastFM)
    }

    /// Does nothing if they have connected already, as in another tab.
    public func connectToLastFM(_ user: UserID) async throws -> Scrobbling {
        let client = try await context.clients.client(LastFM.self)
        try await signIns.run(user) { try await self.redeemApproval(of: user, at: client) }
        let status = try await status(of: user, at: .lastFM)
        guard status.account != nil, !status.isRefused else { throw APIError(.lastFMApprovalExpired) }
        return status
    }

    public func disconnect(_ user: UserID, from service: OutsideService) async throws {
        if service == .lastFM { approvals.withLock { $0[user] = nil } }
        try await change("DELETE FROM scrobbler WHERE user_id = \(user) AND service = \(service)")
    }

    func disconnectEveryone(from service: OutsideService) async throws {
        if service == .lastFM { approvals.withLock { $0.removeAll() } }
        try await change("DELETE FROM scrobbler WHERE service = \(service)")
    }

    /// Listeners' tokens do not follow the owner to another host or API key. Their plays wait for new ones.
    func prepare(for new: ServiceSetup) async throws {
        let service = new.service
        guard let client = Scrobbler.services.first(where: { $0.service == service }) else { return }
        let old = try await settings.setup(of: service)
        let origins = [old, new].map { WebAddress($0.address ?? client.usualAddress)?.origin }
        let hasNewKey = service == .lastFM && old.clientID != new.clientID
        guard origins[0] != origins[1] || hasNewKey else {
            // The owner may have corrected what the pause was about.
            return try await change("UPDATE scrobbler SET paused_at = NULL WHERE service = \(service)")
        }
        if service == .lastFM { approvals.withLock { $0.removeAll() } }
        try await change(
            "UPDATE scrobbler SET token = '', is_refused = 1, pause_reason = NULL WHERE service = \(service)")
    }

    private func pendingApproval(of user: UserID) -> LastFM.Approval? {
        guard let pending = approvals.withLock({ $0[user] }), pending.expiry > .now else { return nil }
        return pending.approval
    }

    private func redeemApproval(of user: UserID, at client: LastFM) async throws {
        guard let approval = pendingApproval(of: user) else { return }
        do {
            let session = try await client.session(for: approval)
            // It may have been cancelled in the meantime.
            guard pendingApproval(of: user) == approval else { return }
            try await store(session.key, of: session.name, for: user, at: .lastFM)
            approvals.withLock { $0[user] = nil }
        } catch let error as APIError where error.reason == .lastFMApprovalExpired {
            approvals.withLock { $0[user] = nil }
            throw error
        }
    }

    private func store(
        _ token: String, of account: String, for user: UserID, at service: OutsideService
    )
        async throws
    {
        try await change(
            """
            INSERT INTO scrobbler (user_id, service, token, account)
            VALUES (\(user), \(service), \(settings.seal(token)), \(account.asName ?? ""))
            ON CONFLICT DO UPDATE SET token = excluded.token, account = excluded.account, is_refused = 0,
                pause_reason = NULL, paused_at = NULL
            """)
        scrobbler.wake()
    }

    private func change(_ statement: SQL) async throws {
        _ = try await context.database.write { try $0.execute(statement) }
    }
}
