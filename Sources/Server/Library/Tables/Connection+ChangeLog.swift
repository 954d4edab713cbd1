import Database

/// What a row of the `change` table is about.
enum ChangeSubject: String {
    case artist
    case album
    case playlists
}

extension Connection {
    /// Has the search index read that part again.
    func logChange(to part: SearchNameReader.Part) throws {
        let (subject, number): (ChangeSubject, Int64) =
            switch part {
            case .artist(let number): (.artist, number)
            case .album(let number): (.album, number)
            case .playlists: (.playlists, 0)
            }
        try execute("INSERT OR REPLACE INTO change (subject, number) VALUES (\(subject), \(number))")
    }
}
