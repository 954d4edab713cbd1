import Accounts
import Cryptography
import Database
import EarshotAPI
import EarshotModel
import Items
import ServerCore
import SystemSupport

/// The pictures that the owner has brought in. One that has ever been chosen stays, since an undo may need it.
public struct PictureStore: Sendable {
    /// How many that were never chosen are kept for each album or artist.
    private static let spareLimit = 20

    /// What the covers of all playlists are stored under.
    static let playlistSubject = "playlists"

    private let database: Database
    private let folder: FilePath
    private let disk = BlockingPool(name: "pictures", threads: 1)
    /// Keeps a file from being removed as a spare of one subject while it is being kept for another.
    private let lock = AsyncLock()

    public init(database: Database, folder: FilePath) {
        self.database = database
        self.folder = folder
    }

    public func keep(
        _ jpeg: [UInt8], of size: PictureSize, for owner: PictureOwner, from origin: KnownPicture.Origin
    ) async throws -> KnownPicture {
        let id = ArtworkID(rawValue: Digest.name(of: jpeg))
        try await lock.withLock {
            try await write(jpeg, as: id)
            let unwanted = try await database.write { db in
                try db.execute(
                    """
                    INSERT INTO picture (id, subject, origin, width, height)
                    VALUES (\(id), \(owner.id), \(origin), \(size.width), \(size.height))
                    ON CONFLICT DO UPDATE SET origin = excluded.origin WHERE origin != \(KnownPicture.Origin.chosen)
                    """)
                return try Self.forgetSpares(of: owner, in: db)
            }
            try await disk.run { for id in unwanted { try path(of: id).remove() } }
        }
        var picture = KnownPicture(artwork: id, origin: origin)
        picture.size = size
        return picture
    }

    /// Replaces the picture of one of a listener's playlists. Those of playlists that are gone for good are removed too.
    public func setCover(
        _ cover: (jpeg: [UInt8], size: PictureSize)?, of playlist: PlaylistID, for viewer: Viewer,
        in library: MusicLibrary
    ) async throws {
        let id = cover.map { ArtworkID(rawValue: Digest.name(of: $0.jpeg)) }
        // A refusal must come before the file is written.
        try await library.write(for: viewer) { _ = try $0.playlist(playlist) }
        try await lock.withLock {
            if let cover, let id { try await write(cover.jpeg, as: id) }
            let unwanted = try await library.write(for: viewer) { editor in
                let db = editor.db
                try editor.playlist(playlist).setCover(id)
                if let size = cover?.size {
                    try db.execute(
                        """
                        INSERT OR IGNORE INTO picture (id, subject, origin, width, height)
                        VALUES (\(id), \(Self.playlistSubject), \(KnownPicture.Origin.chosen), \(size.width), \(size.height))
                        """)
                }
                return try Self.forget(
                    "subject = \(Self.playlistSubject) AND id NOT IN (SELECT cover FROM playlist WHERE cover NOT NULL)",
                    in: db)
            }
            try await disk.run { for id in unwanted { try path(of: id).remove() } }
        }
        library.events.publish(ServerEvent(.playlistsChanged), to: .user(viewer.user.id))
    }

    private func write(_ jpeg: [UInt8], as id: ArtworkID) async throws {
        try await disk.run {
            let draft = folder / "picture.part"
            try folder.createFolder()
            try draft.write(jpeg)
            try draft.move(to: path(of: id))
        }
    }

    private func path(of id: ArtworkID) -> FilePath {
        CoverSource(kept: id, in: folder).path
    }

    private static func forgetSpares(of owner: PictureOwner, in db: Connection) throws -> [ArtworkID] {
        try forget(
            """
            number IN (
                SELECT number FROM picture WHERE subject = \(owner.id) AND origin != \(KnownPicture.Origin.chosen)
                ORDER BY number DESC LIMIT -1 OFFSET \(spareLimit))
            """, in: db)
    }

    /// Returns those that no other subject has.
    private static func forget(_ condition: SQL, in db: Connection) throws -> [ArtworkID] {
        try db.all("DELETE FROM picture WHERE \(condition) RETURNING id") { try $0["id"] as ArtworkID }
            .filter { try !db.exists("picture WHERE id = \($0)") }
    }
}
