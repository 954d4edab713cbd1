import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// Brings the library into line with an edit that has just been made, undone or redone.
///
/// All three are the same work, because the library is derived: whatever the edit names is resolved again from
/// its files and from the corrections that are now in force.
struct EditApplier {
    let db: Connection
    let edit: Int64

    /// Returns what changed.
    func run() throws -> [Difference] {
        let folders = try folders()
        let artists = try artists()
        let before = try LibrarySnapshot(of: folders, and: artists, in: db)

        var writer = LibraryWriter(db: db, cause: try .edit(in: db))
        if try db.exists("\(corrections) AND aspect = \(Aspect.mergedInto)") {
            try ArtistMergers(db: db).enforce()
        }
        try writer.resolve(folders.map(FileTable(db: db).folder(numbered:)))
        try writer.reviewHiddenCopies()
        try writer.finish()
        for artist in try self.artists() { try refile(artist) }
        try ScanRecord(db: db).noteEdit()

        let after = try LibrarySnapshot(of: folders, and: artists, in: db)
        for track in after.tracksThatLookOther(thanIn: before) {
            try db.execute("INSERT OR REPLACE INTO corrected_track (id) VALUES (\(track))")
        }
        return after.differences(from: before)
    }

    /// For `FROM`. It ends in a condition.
    private var corrections: SQL { "correction WHERE edit = \(edit)" }

    private func folders() throws -> [Int64] {
        let ofTracks = try db.all(
            """
            SELECT DISTINCT folder FROM track JOIN file ON file.number = track.file
            WHERE track.id IN (SELECT subject FROM \(corrections) AND \(Aspect.shapesTrack))
            OR track.album IN (
                SELECT number FROM album WHERE id IN (SELECT subject FROM \(corrections) AND aspect = \(Aspect.picture)))
            """
        ) { try $0["folder"] as Int64 }
        let merged = try db.all("SELECT subject FROM \(corrections) AND aspect = \(Aspect.mergedInto)") {
            try $0["subject"] as ArtistID
        }
        return try Set(ofTracks + merged.flatMap(ArtistMergers(db: db).folders)).sorted()
    }

    private func artists() throws -> [Int64] {
        let subjects: SQL = "(SELECT subject FROM \(corrections))"
        return try db.all(
            "SELECT number FROM artist WHERE id IN \(subjects) OR musicbrainz_id IN \(subjects)"
        ) {
            try $0.number()
        }
    }

    private func refile(_ artist: Int64) throws {
        try ArtistTable(db: db).summarise(artist)
        // The region decides how the characters in their titles are read.
        for album in try db.all("SELECT number FROM album WHERE artist = \(artist)", { try $0.number() }) {
            try db.logChange(to: .album(album))
        }
    }
}
