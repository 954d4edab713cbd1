import Accounts
import Database
import EarshotAPI
import EarshotModel
import ServerCore
import SystemSupport

/// The library as a listener browses it. Missing music is left out.
public struct MusicLibrary: Sendable {
    private static let pictureFolderName: FilePath = "pictures"

    private let database: Database
    private let folders: MusicFolders
    let events: EventHub
    /// Holds the pictures that the owner has brought in.
    public let pictureFolder: FilePath

    public init(data: DataFolder, folders: MusicFolders, events: EventHub) {
        self.database = data.database
        self.folders = folders
        self.events = events
        self.pictureFolder = data.files(Self.pictureFolderName)
    }

    /// Everything that `body` reads is of one moment, and within what `viewer` may see.
    public func read<Value: Sendable>(
        for viewer: Viewer, _ body: @escaping @Sendable (LibraryReader) throws -> Value
    ) async throws -> Value {
        try await database.read { try body(reader(for: viewer, on: $0)) }
    }

    /// For a change that depends on what the library holds.
    @discardableResult
    public func write<Value: Sendable>(
        for viewer: Viewer, _ body: @escaping @Sendable (LibraryEditor) throws -> Value
    ) async throws -> Value {
        try await database.write { try body(LibraryEditor(library: reader(for: viewer, on: $0))) }
    }

    /// Reads all of the library in a data folder that a server may be using. Blocks.
    public static func peek<Value>(
        at folder: FilePath, _ body: (LibraryReader) throws -> Value
    ) throws -> Value {
        try Database.peek(at: DataFolder.database(in: folder), migrations: Migration.all) { db in
            try body(everything(in: db, ofDataFolder: folder))
        }
    }

    /// All of the library, for a process that may have no music folders of its own.
    public static func everything(in db: Connection, ofDataFolder folder: FilePath) throws -> LibraryReader {
        // Whoever can read the database sees all that the owner does, and has no plays or stars.
        let viewer = Viewer(user: User(id: UserID(rawValue: ""), name: "", isOwner: true))
        return LibraryReader(
            db: db, viewer: viewer, visibleRoots: try MusicFolders.storedRoots(in: db),
            pictureFolder: DataFolder.files(pictureFolderName, in: folder))
    }

    /// For an index of the whole library, whoever may see it.
    public func readNames<Value: Sendable>(
        _ body: @escaping @Sendable (SearchNameReader) throws -> Value
    ) async throws -> Value {
        try await database.read { try body(SearchNameReader(db: $0)) }
    }

    public var musicFolders: [MusicFolder] { folders.roots.map(\.shown) }

    public func rootNumbers(for viewer: Viewer) -> [Int64] {
        roots(for: viewer).map(\.number)
    }

    private func roots(for viewer: Viewer) -> [MusicFolders.Root] {
        folders.roots.filter { viewer.roots.allow($0.number) }
    }

    func reader(for viewer: Viewer, on db: Connection) -> LibraryReader {
        LibraryReader(
            db: db, viewer: viewer, visibleRoots: roots(for: viewer),
            closedRoots: folders.roots.filter { !viewer.roots.allow($0.number) }, pictureFolder: pictureFolder
        )
    }
}
