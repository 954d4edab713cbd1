import Database
import EarshotModel

/// The artists whom the owner has merged. Each keeps their row, with no music, and a reversible alias.
struct ArtistMergers {
    let db: Connection

    /// Makes the aliases those that the corrections in force call for.
    func enforce() throws {
        let rulings = try db.all(
            "SELECT subject, value FROM ruling WHERE aspect = \(Aspect.mergedInto) ORDER BY edit DESC"
        ) { try (artist: $0["subject"] as String, heir: $0["value"] as String) }

        // Redoing an old merger can close a circle, and then the later ones count.
        var wanted: [String: String] = [:]
        for (artist, heir) in rulings where !sequence(first: heir, next: { wanted[$0] }).contains(artist) {
            wanted[artist] = heir
        }
        let present = try db.all("SELECT id, successor FROM alias JOIN artist USING (id) WHERE is_reversible")
        {
            try (artist: $0["id"] as String, heir: $0["successor"] as String)
        }
        for (artist, heir) in present where wanted[artist] != heir {
            try db.execute("DELETE FROM alias WHERE id = \(artist)")
        }
        for (artist, heir) in wanted.sorted(by: <) {
            try db.execute("INSERT OR IGNORE INTO alias VALUES (\(artist), \(heir), 1)")
        }
    }

    /// Those whose music would move if this artist were merged or set free.
    func folders(of artist: ArtistID) throws -> [Int64] {
        try db.all(
            """
            SELECT DISTINCT folder FROM appearance
            WHERE artist = (SELECT number FROM artist WHERE id = \(LibraryReader.current(artist)))
            AND (named != artist OR named = (SELECT number FROM artist WHERE id = \(artist)))
            """
        ) { try $0["folder"] }
    }
}
