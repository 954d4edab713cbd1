import Accounts
import Database
import EarshotAPI
import EarshotModel

/// Finds an item, its audio, its transcript or a cover, in whichever source has it.
public struct ItemRegistry: Sendable {
    private let database: Database
    private let sources: [any ItemSource]
    private let coverProviders: [any CoverProvider]

    public init(database: Database, sources: [any ItemSource], coverProviders: [any CoverProvider]) {
        self.database = database
        self.sources = sources
        self.coverProviders = coverProviders
    }

    /// As it is stored, without a look at its audio.
    public func item(_ id: ItemID, for viewer: Viewer) async throws -> Item {
        try await database.read { db -> Item? in
            for source in sources {
                if let item = try source.item(id, for: viewer, in: db) { return item }
            }
            return nil
        }
        .orNotFound(.item)
    }

    public func audio(of id: ItemID, for viewer: Viewer) async throws -> ItemAudio {
        try await first(in: sources) { try await $0.audio(of: id, for: viewer) }.orNotFound(.item)
    }

    public func transcript(
        of id: ItemID, version: AudioVersion?, for viewer: Viewer
    ) async throws -> Transcript {
        let found = try await first(in: sources) {
            try await $0.transcript(of: id, version: version, for: viewer)
        }
        guard let found else { throw APIError(.episodeNotFound) }
        return found
    }

    public func cover(_ id: ArtworkID, for viewer: Viewer) async throws -> CoverSource {
        try await first(in: coverProviders) { try await $0.cover(id, for: viewer) }.orNotFound(.cover)
    }

    /// A page of `rows`, whose column `item` may name items of any source. What cannot be played is left out.
    public func page<Detail, Element>(
        _ page: PageRequest, of rows: SQL, orderBy order: SQL, for viewer: Viewer, in db: Connection,
        detail: (Row) throws -> Detail, element: (Item, Detail) -> Element
    ) throws -> Page<Element> {
        let isPlayable = sources.reduce("0" as SQL) { others, source in
            "\(others) OR \(source.condition(forItemIn: "listed.item", for: viewer))"
        }
        let playable: SQL = "(\(rows)) AS listed WHERE \(isPlayable)"
        let chosen = try db.all("SELECT * FROM \(playable) ORDER BY \(order) \(page.clause)") {
            try (id: $0["item"] as ItemID, detail: detail($0))
        }
        let ids = chosen.map(\.id).uniqued(by: \.self)
        let found = try sources.flatMap { try $0.items(ids, for: viewer, in: db) }
        let items = Dictionary(found.map { ($0.id, $0) }) { first, _ in first }
        return try Page(
            items: chosen.compactMap { row in items[row.id].map { element($0, row.detail) } },
            offset: page.offset,
            total: db.one("SELECT count(*) AS total FROM \(playable)") { try $0["total"] })
    }

    private func first<Candidate, Answer>(
        in candidates: [Candidate], _ ask: (Candidate) async throws -> Answer?
    ) async throws -> Answer? {
        for candidate in candidates {
            if let answer = try await ask(candidate) { return answer }
        }
        return nil
    }
}
