import EarshotAPI
import EarshotModel
import Library
import Text
import WebServices

/// Reads a listener's data from a running Subsonic or OpenSubsonic server, which has counts of plays but no dates.
struct SubsonicReader {
    private typealias Entry = SubsonicReply.Entry

    private static let pageLength = 500

    private let client: SubsonicClient
    private let contents: ImportContents
    private let account: SourceAccount
    private let format: ImportFormat
    private let report: (_ songs: Int) async throws -> Void

    /// `report` is told how many songs have been read, and may throw to stop it.
    static func read(
        from client: SubsonicClient, into contents: ImportContents,
        report: @escaping (_ songs: Int) async throws -> Void
    ) async throws {
        let format: ImportFormat = client.software == API.appName.lowercased() ? .earshot : .openSubsonic
        contents.begin(format)
        let reader = try SubsonicReader(
            client: client, contents: contents, account: contents.account(), format: format, report: report)
        try await reader.readCatalog()
        try await reader.readStars()
        try await reader.readPlaylists()
        try await reader.readBookmarksAndStations()
    }

    private func readCatalog() async throws {
        let albums = try await readPages(as: .album) { offset in
            let page: KeyValuePairs = [
                "type": "alphabeticalByName", "size": "\(Self.pageLength)", "offset": "\(offset)",
            ]
            return try await client.call("getAlbumList2", page).map { $0.albumList2?.album?.all ?? [] }
        }
        let songs = try await readPages(as: .track) { offset in
            try await report(offset)
            let page: KeyValuePairs = [
                "query": "", "artistCount": "0", "albumCount": "0", "songCount": "\(Self.pageLength)",
                "songOffset": "\(offset)",
            ]
            return try await client.call("search3", page).map { $0.searchResult3?.song?.all ?? [] }
        }
        // Only OpenSubsonic promises that an empty search lists everything.
        var count = 0
        for album in songs.isEmpty ? albums : [] {
            let tracks = try await client.call("getAlbum", ["id": album])?.album?.song?.all ?? []
            try add(tracks, as: .track)
            count += tracks.count
            try await report(count)
        }
        for letter in try await client.call("getArtists")?.artists?.index?.all ?? [] {
            try add(letter.artist?.all ?? [], as: .artist)
        }
    }

    /// Returns their ids. It goes on until a page has nothing new, since servers limit a page's length as they like.
    private func readPages(
        as subject: QuerySubject, _ page: (_ offset: Int) async throws -> [Entry]?
    ) async throws -> [String] {
        var ids: [String] = []
        var seen: Set<String> = []
        var offset = 0
        while true {
            // A server may lack the method, but one that fails halfway must not pass for having no more.
            guard let entries = try await page(offset) else {
                guard offset == 0 else {
                    throw APIError(.fetchFailed(host: client.host, cause: .invalidResponse))
                }
                break
            }
            let new = entries.filter { seen.insert($0.id.text).inserted }
            guard !new.isEmpty else { break }
            guard seen.count <= ImportContents.itemLimit else { throw ImportContents.tooLong }
            try add(new, as: subject)
            ids += new.map(\.id.text)
            offset += entries.count
        }
        return ids
    }

    /// Some servers keep the stars of folders apart from those of albums and artists.
    private func readStars() async throws {
        for starred in try await [client.call("getStarred2")?.starred2, client.call("getStarred")?.starred] {
            try add(starred?.song?.all ?? [], as: .track, areStarred: true)
            try add(starred?.album?.all ?? [], as: .album, areStarred: true)
            try add(starred?.artist?.all ?? [], as: .artist, areStarred: true)
        }
    }

    /// Other users' public playlists are theirs to bring.
    private func readPlaylists() async throws {
        let listed = try await client.call("getPlaylists")?.playlists?.playlist?.all ?? []
        let user = client.username.identityKey
        for own in listed where own.owner?.nonEmpty?.identityKey ?? user == user {
            guard let playlist = try await client.call("getPlaylist", ["id": own.id.text])?.playlist else {
                contents.noteUnread(own.name.text.asName ?? "")
                continue
            }
            let entries = (playlist.entry?.all ?? []).map { query(for: $0, as: .track) }
            try account.addPlaylist(
                SourcePlaylist(name: own.name.text, comment: own.comment), of: entries, in: format)
        }
    }

    private func readBookmarksAndStations() async throws {
        for bookmark in try await client.call("getBookmarks")?.bookmarks?.bookmark?.all ?? []
        where bookmark.entry.type != "podcast" {
            var marks = SourceMarks(format: format)
            marks.bookmark = Int(rounding: bookmark.position.number).map {
                .init(Milliseconds($0), at: Timestamp(written: bookmark.changed))
            }
            marks.bookmarkComment = bookmark.comment
            try account.add(marks, to: query(for: bookmark.entry, as: .track))
        }
        let stations = try await client.call("getInternetRadioStations")?.internetRadioStations
        for station in stations?.internetRadioStation?.all ?? [] {
            try account.addStation(
                at: station.streamUrl, named: station.name?.text, homePage: station.homePageUrl)
        }
    }

    private func add(_ entries: [Entry], as subject: QuerySubject, areStarred: Bool = false) throws {
        for entry in entries {
            var marks = SourceMarks(format: format)
            marks.favourite = .init(
                areStarred || entry.starred?.nonEmpty != nil, at: Timestamp(written: entry.starred))
            marks.rating = Int(rounding: entry.userRating?.number).map { .init($0, at: nil) }
            if subject == .track {
                marks.playCount = Int(rounding: entry.playCount?.number).map {
                    .init($0, at: Timestamp(written: entry.played))
                }
                marks.addedAt = Timestamp(written: entry.created)
            }
            try account.add(marks, to: query(for: entry, as: subject), as: subject)
        }
    }

    private func query(for entry: Entry, as subject: QuerySubject) -> TrackQuery {
        var query: TrackQuery
        switch subject {
        case .artist:
            query = TrackQuery(title: nil, artist: (entry.name ?? entry.title)?.text)
        case .album:
            query = TrackQuery(
                title: nil, artist: entry.artist?.text,
                album: (entry.name ?? entry.album ?? entry.title)?.text)
        case .track:
            query = TrackQuery(title: entry.title?.text, artist: entry.artist?.text, album: entry.album?.text)
            query.path = entry.path.map(TrackQuery.path)
            query.duration = Milliseconds(seconds: entry.duration?.number)
            query.disc = Int(rounding: entry.discNumber?.number)
            query.number = Int(rounding: entry.track?.number)
            query.isrc = entry.isrc?.all.first
        }
        query.musicBrainzID = entry.musicBrainzId?.nonEmpty
        return query
    }
}
