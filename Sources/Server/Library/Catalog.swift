import Accounts
import Database
import EarshotAPI
import EarshotModel
import Events
import Storage
import Text

/// The library as a listener browses it. Missing music is left out.
public struct Catalog: Sendable {
    private let database: Database
    private let folders: MusicFolders
    private let events: EventHub

    public init(database: Database, folders: MusicFolders, events: EventHub) {
        self.database = database
        self.folders = folders
        self.events = events
    }

    /// Everything that `body` reads is of one moment, and within what `viewer` may see.
    public func read<Value: Sendable>(
        for viewer: Viewer, _ body: @escaping @Sendable (CatalogReader) throws -> Value
    ) async throws -> Value {
        try await database.read { try body(reader(for: viewer, on: $0)) }
    }

    /// For a change that depends on what the library holds.
    @discardableResult
    public func write<Value: Sendable>(
        for viewer: Viewer, _ body: @escaping @Sendable (CatalogEditor) throws -> Value
    ) async throws -> Value {
        try await database.write { try body(CatalogEditor(library: reader(for: viewer, on: $0))) }
    }

    /// For an index of the whole library, whoever may see it.
    public func readNames<Value: Sendable>(
        _ body: @escaping @Sendable (NameFeed) throws -> Value
    ) async throws -> Value {
        try await database.read { try body(NameFeed(db: $0)) }
    }

    /// Replaces the owner's corrections to where an artist is filed. No scan undoes them.
    public func file(_ id: ArtistID, as filing: Filing, for viewer: Viewer) async throws -> Artist {
        let sortName = filing.sortName?.tidied ?? ""
        guard sortName.unicodeScalars.count <= TrackDraft.nameLengthLimit else {
            throw APIError(
                .badRequest, "A sort name may have at most \(TrackDraft.nameLengthLimit) characters.")
        }
        let artist = try await write(for: viewer) { editor in
            let library = editor.library
            let number = try library.db.one(
                """
                UPDATE artist SET chosen_region = \(filing.region), chosen_sort_name = nullif(\(sortName), '')
                WHERE id = \(library.artist(id).id) RETURNING number
                """
            ) { try $0.number() }
            try ArtistTable(db: library.db).summarise(number)
            // The region decides how the characters in their titles are read.
            for album in try library.db.all(
                "SELECT number FROM album WHERE artist = \(number)", { try $0.number() })
            {
                try library.db.logChange(to: .album(album))
            }
            return try library.artist(id)
        }
        events.publish(.libraryChanged, to: .everyone)
        return artist
    }

    public func rootNumbers(for viewer: Viewer) -> [Int64] {
        roots(for: viewer).map(\.number)
    }

    private func roots(for viewer: Viewer) -> [MusicFolders.Root] {
        folders.roots.filter { viewer.roots.allow($0.number) }
    }

    private func reader(for viewer: Viewer, on db: Connection) -> CatalogReader {
        CatalogReader(db: db, viewer: viewer, visibleRoots: roots(for: viewer))
    }
}
