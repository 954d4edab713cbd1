import Database
import EarshotAPI
import EarshotModel
import Networking
import Notifications
import Podcasts
import ServerCore
import SystemSupport
import Text

/// Makes listeners' episodes, with them in charge between the steps.
public struct Studio: Sendable {
    /// What the studio and its scheduler both work with.
    struct Dependencies: Sendable {
        let database: Database
        let localTools: LocalStudioTools
        let uploads: Uploads
        let settings: Settings
        let podcasts: Podcasts
        let notifier: PushNotifier
        let events: EventHub
        let log: Log

        func services() async throws -> StudioServices {
            try StudioServices(await settings.studio(), http: localTools.http)
        }

        func announceDrafts(of user: UserID) {
            events.publish(ServerEvent(.draftsChanged), to: .user(user))
        }
    }

    let dependencies: Dependencies
    let scheduler: DraftScheduler
    let evidenceCache = EvidenceCache()

    public var uploads: Uploads { dependencies.uploads }

    public init(
        data: DataFolder, localTools: LocalStudioTools, settings: Settings, podcasts: Podcasts,
        notifier: PushNotifier,
        events: EventHub, log: Log
    ) {
        dependencies = Dependencies(
            database: data.database, localTools: localTools,
            uploads: Uploads(folder: data.path / "cache/uploads", fileByteLimit: NewEpisode.fileByteLimit),
            settings: settings, podcasts: podcasts, notifier: notifier, events: events, log: log)
        scheduler = DraftScheduler(in: dependencies)
    }

    /// Works on episodes until the task is cancelled. Call it once.
    public func run() async {
        if case .failure(let error) = await Result(awaiting: uploads.sweep) {
            dependencies.log.warning("cannot remove old uploads: \(error)")
        }
        await scheduler.run()
    }

    public func start(_ request: NewEpisode, for user: UserID) async throws -> DraftStatus {
        guard (request.requestID?.utf8.count ?? 0) <= 100 else {
            throw APIError(.badRequest, "A request ID can have at most 100 bytes.")
        }
        let preset = try await dependencies.database.read { db in
            try request.series.map { try PresetTable(db: db).preset($0, of: user) }
        }
        let input = try await input(for: request, in: preset, of: user)
        let draftRecord = try await dependencies.localTools.threads.run {
            try DraftRecord(
                .unique(), of: input, recipe: request.recipe ?? preset?.recipe ?? Recipe(),
                series: preset?.id,
                isUnattended: request.isUnattended ?? preset?.isUnattended ?? false)
        }
        return try await write(for: user) { drafts, till in
            if let earlier = try drafts.draftRecord(requestedAs: request.requestID, by: user) {
                return earlier
            }
            try till?.reserve(for: draftRecord)
            try drafts.add(draftRecord, of: input, for: user, requestID: request.requestID)
            return draftRecord
        }.status
    }

    /// Share sheets put a page's address in either field, often with a few words beside it.
    public func start(sharing page: SharedPage, for user: UserID) async throws -> ShareReceipt {
        var request = NewEpisode()
        request.isUnattended = true
        let text = page.text ?? ""
        let address =
            page.address?.flattened.nonEmpty ?? (text.count < 500 ? TypedLine(text).addresses.first : nil)
        (request.addresses, request.text) = address.map { ([$0], nil) } ?? (nil, text)
        return ShareReceipt(title: try await start(request, for: user).title)
    }

    public func drafts(of user: UserID) async throws -> [DraftStatus] {
        try await dependencies.database.read { try DraftTable(db: $0).unfinished(of: user) }.map(
            scheduler.progress.updating)
    }

    public func draft(_ id: ItemID, of user: UserID) async throws -> Draft {
        shown(try await dependencies.database.read { try DraftTable(db: $0).draftRecord(id, of: user) })
    }

    /// One transaction, with the listener's ledger if credits are on. The scheduler and the listener's devices hear of it.
    func write(
        for user: UserID,
        _ body: @escaping @Sendable (DraftTable, _ till: CreditLedger?) throws -> DraftRecord
    ) async throws -> Draft {
        let charges = try await dependencies.settings.studio().chargesCredits == true
        let draftRecord = try await dependencies.database.write { db in
            try body(DraftTable(db: db), charges ? CreditLedger(db: db, user: user) : nil)
        }
        dependencies.announceDrafts(of: user)
        scheduler.wake()
        return shown(draftRecord)
    }

    private func shown(_ draftRecord: DraftRecord) -> Draft {
        var draft = draftRecord.draft
        draft.status = scheduler.progress.updating(draft.status)
        return draft
    }

    private func input(
        for request: NewEpisode, in preset: Preset?, of user: UserID
    ) async throws -> EpisodeInput {
        func filled(_ text: String?) -> String? { text?.contains { !$0.isWhitespace } == true ? text : nil }
        var input = EpisodeInput()
        input.script = filled(request.script)
        input.sources =
            try (request.files ?? []).map { try uploads.source($0, of: user) }
            + (request.addresses ?? []).compactMap(filled).map { .address($0.flattened) }
            + [filled(request.text)].compactMap { $0.map(EpisodeInput.Source.text) }
        input.topic = filled(request.topic)?.flattened
        guard let preset, input.script == nil else { return input }

        if input.topic == nil, input.sources.isEmpty {
            input.topic = preset.topic ?? preset.title
        }
        let earlier = try await dependencies.database.read {
            try DraftTable(db: $0).productions(in: preset.id)
        }
        input.alreadyCovered = earlier.flatMap(\.draft.sources).flatMap { [$0.title, $0.address] }.compactMap(
            \.self)
        return input
    }
}
