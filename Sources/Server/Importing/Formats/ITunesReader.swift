import Documents
import EarshotAPI
import EarshotModel
import Foundation
import Library

/// The `Library.xml` of iTunes or Apple Music.
struct ITunesReader {
    /// From 1904 to 1970.
    private static let secondsBeforeUnixTime = 2_082_844_800.0

    private let contents: ImportContents
    private let account: SourceAccount
    /// By `Track ID`.
    private var tracks: [String: TrackQuery] = [:]
    /// Of podcasts, videos and stations.
    private var otherIDs: Set<String> = []
    private var playlists: [(details: SourcePlaylist, trackIDs: [String])] = []
    private var isLibrary = false

    /// Returns false for any other property list.
    static func read(_ text: Data, of file: SourceFile, into contents: ImportContents) throws -> Bool {
        var reader = try ITunesReader(contents: contents, account: contents.account())
        do {
            try PropertyListReader.read(text) { try reader.read($1, under: $0) }
        } catch let failure as PropertyListReader.Failure {
            throw file.damaged(atLine: failure.line)
        }
        guard reader.isLibrary else { return false }
        for (details, ids) in reader.playlists {
            let entries = ids.compactMap { reader.tracks[$0] }
            // One that holds only podcasts or videos is left out with them.
            guard !entries.isEmpty || !ids.contains(where: reader.otherIDs.contains) else { continue }
            try reader.account.addPlaylist(details, of: entries, in: .iTunes)
        }
        return true
    }

    private mutating func read(_ value: PropertyListValue, under key: String) throws {
        switch key {
        case "Date": account.savedAt = contents.plausible(Timestamp(written: value.text))
        case "Library Persistent ID", "Music Folder": noteLibrary()
        case "Tracks": try readTrack(value)
        case "Playlists": readPlaylist(value)
        default: break
        }
    }

    private mutating func noteLibrary() {
        if !isLibrary { contents.beginCopy(in: .iTunes) }
        isLibrary = true
    }

    private mutating func readTrack(_ track: PropertyListValue) throws {
        guard let id = track["Track ID"]?.text else { return }
        noteLibrary()
        otherIDs.insert(id)
        let location = track["Location"]?.text
        guard !track.has("Podcast", "Movie", "TV Show", "iTunesU") else {
            return contents.summary.otherRecords += 1
        }
        guard track["Track Type"]?.text != "URL" else {
            return try account.addStation(at: location, named: track["Name"]?.text, homePage: nil)
        }

        let albumArtist = track["Album Artist"]?.text ?? track["Artist"]?.text
        var query = TrackQuery(
            title: track["Name"]?.text, artist: track["Artist"]?.text ?? albumArtist,
            album: track["Album"]?.text)
        query.path = location.map(TrackQuery.path)
        query.duration = Milliseconds(seconds: track.number("Total Time").map { $0 / 1000 })
        query.disc = Int(rounding: track.number("Disc Number"))
        query.number = Int(rounding: track.number("Track Number"))
        tracks[id] = query
        otherIDs.remove(id)

        var marks = Self.marks(in: track, withPrefix: "")
        // That is in the computer's own time zone, so it is only for a file that lacks the other.
        let localDate = Timestamp(seconds: track.number("Play Date").map { $0 - Self.secondsBeforeUnixTime })
        let playedAt = Timestamp(written: track["Play Date UTC"]?.text) ?? localDate
        marks.playCount = Int(rounding: track.number("Play Count")).map { .init($0, at: playedAt) }
        marks.addedAt = Timestamp(written: track["Date Added"]?.text)
        try account.add(marks, to: query)

        let album = TrackQuery(title: nil, artist: albumArtist, album: query.album)
        if album.album != nil {
            try account.add(Self.marks(in: track, withPrefix: "Album "), to: album, as: .album)
        }
    }

    private mutating func readPlaylist(_ playlist: PropertyListValue) {
        guard !playlist.has("Master", "Folder"), playlist["Distinguished Kind"] == nil else { return }
        let details = SourcePlaylist(name: playlist["Name"]?.text, comment: playlist["Description"]?.text)
        playlists.append(
            (details, playlist["Playlist Items"]?.elements.compactMap { $0["Track ID"]?.text } ?? []))
    }

    /// iTunes works out a rating for a track from its album's, and the other way round. Those are not the listener's.
    private static func marks(in track: PropertyListValue, withPrefix prefix: String) -> SourceMarks {
        var marks = SourceMarks(format: .iTunes)
        marks.favourite = .init(track.has(prefix + "Loved", prefix + "Favorited"), at: nil)
        if let percent = track.number(prefix + "Rating"), percent >= 10,
            !track.has(prefix + "Rating Computed")
        {
            marks.rating = .init(MarksInFile.stars(percent: percent), at: nil)
        }
        return marks
    }
}

extension PropertyListValue {
    /// Whether any of these is true.
    fileprivate func has(_ flags: String...) -> Bool {
        flags.contains { self[$0] == .flag(true) }
    }

    fileprivate func number(_ key: String) -> Double? {
        self[key]?.text.flatMap(Double.init)
    }
}
