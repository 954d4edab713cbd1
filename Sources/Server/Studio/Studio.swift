import Console
import Database
import EarshotAPI
import EarshotModel
import Events
import Files
import HTTPClient
import Notifications
import Podcasts
import Settings
import Storage
import Text
import Writing

/// Makes listeners' episodes, with them in charge between the steps.
public struct Studio: Sendable {
    /// What the studio and its crew both work with.
    struct Parts: Sendable {
        let database: Database
        let workshop: Workshop
        let uploads: Uploads
        let settings: Settings
        let podcasts: Podcasts
        let notifier: Notifier
        let events: EventHub
        let log: Log

        func toolkit() async throws -> Toolkit {
            try Toolkit(await settings.studio(), http: workshop.http)
        }

        func announceDrafts(of user: UserID) {
            events.publish(ServerEvent(.draftsChanged), to: .user(user))
        }
    }

    let parts: Parts
    let crew: Crew
    let openBook = OpenBook()

    public var uploads: Uploads { parts.uploads }

    public init(
        data: DataFolder, workshop: Workshop, settings: Settings, podcasts: Podcasts, notifier: Notifier,
        events: EventHub, log: Log
    ) {
        parts = Parts(
            database: data.database, workshop: workshop,
            uploads: Uploads(folder: data.path / "cache/uploads", fileByteLimit: NewEpisode.fileByteLimit),
            settings: settings, podcasts: podcasts, notifier: notifier, events: events, log: log)
        crew = Crew(in: parts)
    }

    /// Works on episodes until the task is cancelled. Call it once.
    public func run() async {
        if case .failure(let error) = await Result(awaiting: uploads.sweep) {
            parts.log.warning("cannot remove old uploads: \(error)")
        }
        await crew.run()
    }

    public func start(_ request: NewEpisode, for user: UserID) async throws -> DraftStatus {
        guard (request.requestID?.utf8.count ?? 0) <= 100 else {
            throw APIError(.badRequest, "A request's id may have 100 bytes.")
        }
        let preset = try await parts.database.read { db in
            try request.series.map { try PresetTable(db: db).preset($0, of: user) }
        }
        let brief = try await brief(for: request, in: preset, of: user)
        let production = try await parts.workshop.threads.run {
            try Production(
                .unique(), of: brief, recipe: request.recipe ?? preset?.recipe ?? Recipe(),
                series: preset?.id,
                isUnattended: request.isUnattended ?? preset?.isUnattended ?? false)
        }
        return try await write(for: user) { drafts, till in
            if let earlier = try drafts.production(requestedAs: request.requestID, by: user) {
                return earlier
            }
            try till?.reserve(for: production)
            try drafts.add(production, of: brief, for: user, requestID: request.requestID)
            return production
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
        try await parts.database.read { try DraftTable(db: $0).unfinished(of: user) }.map(crew.board.updating)
    }

    public func draft(_ id: ItemID, of user: UserID) async throws -> Draft {
        shown(try await parts.database.read { try DraftTable(db: $0).production(id, of: user) })
    }

    /// One transaction, with the listener's ledger if credits are on. The crew and the listener's devices hear of it.
    func write(
        for user: UserID, _ body: @escaping @Sendable (DraftTable, _ till: Ledger?) throws -> Production
    ) async throws -> Draft {
        let charges = try await parts.settings.studio().chargesCredits == true
        let production = try await parts.database.write { db in
            try body(DraftTable(db: db), charges ? Ledger(db: db, user: user) : nil)
        }
        parts.announceDrafts(of: user)
        crew.wake()
        return shown(production)
    }

    private func shown(_ production: Production) -> Draft {
        var draft = production.draft
        draft.status = crew.board.updating(draft.status)
        return draft
    }

    private func brief(for request: NewEpisode, in preset: Preset?, of user: UserID) async throws -> Brief {
        func filled(_ text: String?) -> String? { text?.contains { !$0.isWhitespace } == true ? text : nil }
        var brief = Brief()
        brief.script = filled(request.script)
        brief.sources =
            try (request.files ?? []).map { try uploads.source($0, of: user) }
            + (request.addresses ?? []).compactMap(filled).map { .address($0.flattened) }
            + [filled(request.text)].compactMap { $0.map(Brief.Source.text) }
        brief.topic = filled(request.topic)?.flattened
        guard let preset, brief.script == nil else { return brief }

        if brief.topic == nil, brief.sources.isEmpty {
            brief.topic = preset.topic ?? preset.title
        }
        let earlier = try await parts.database.read { try DraftTable(db: $0).productions(in: preset.id) }
        brief.alreadyCovered = earlier.flatMap(\.draft.sources).flatMap { [$0.title, $0.address] }.compactMap(
            \.self)
        return brief
    }
}
