import Accounts
import Database
import EarshotAPI
import EarshotModel
import Items

extension Podcasts: ItemSource {
    public func condition(forItemIn column: SQL, for viewer: Viewer) -> SQL {
        "EXISTS (SELECT 1 FROM episode WHERE episode.id = \(column) AND episode.user_id = \(viewer.user.id))"
    }

    public func items(_ ids: [ItemID], for viewer: Viewer, in db: Connection) throws -> [Item] {
        try OwnEpisodeReader(db: db, user: viewer.user.id).episodes(ids).map(\.item)
    }

    public func audio(of id: ItemID, for viewer: Viewer) async throws -> ItemAudio? {
        try await openAudio(of: id, for: viewer.user.id).map {
            ItemAudio($0.item, at: .file($0.file, span: .whole))
        }
    }

    public func transcript(
        of id: ItemID, version: AudioVersion?, for viewer: Viewer
    ) async throws -> Transcript? {
        try await read(for: viewer.user.id) { episodes in
            try episodes.item(id) == nil ? nil : episodes.transcript(of: id, version: version)
        }
    }
}

extension Podcasts: CoverProvider {
    public func cover(_ id: ArtworkID, for viewer: Viewer) async throws -> CoverSource? {
        let isTheirs: SQL = "user_id = \(viewer.user.id) AND artwork = \(id)"
        let isFound = try await database.read { db in
            try db.exists("episode WHERE \(isTheirs)") || db.exists("series WHERE \(isTheirs)")
        }
        return isFound ? CoverSource(id: id, path: files.path(of: id), kind: .kept) : nil
    }
}
