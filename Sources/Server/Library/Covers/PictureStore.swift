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
            try await disk.run {
                let draft = folder / "picture.part"
                try folder.createFolder()
                try draft.write(jpeg)
                try draft.move(to: path(of: id))
            }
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

    private func path(of id: ArtworkID) -> FilePath {
        CoverSource(kept: id, in: folder).path
    }

    /// Returns those that no other subject has.
    private static func forgetSpares(of owner: PictureOwner, in db: Connection) throws -> [ArtworkID] {
        try db.all(
            """
            DELETE FROM picture WHERE number IN (
                SELECT number FROM picture WHERE subject = \(owner.id) AND origin != \(KnownPicture.Origin.chosen)
                ORDER BY number DESC LIMIT -1 OFFSET \(spareLimit))
            RETURNING id
            """
        ) { try $0["id"] as ArtworkID }
        .filter { try !db.exists("picture WHERE id = \($0)") }
    }
}
