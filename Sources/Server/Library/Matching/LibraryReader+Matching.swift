import Database
import EarshotAPI
import EarshotModel
import ServerCore
import SystemSupport
import Text

/// Which track, album or artist something is.
public enum SubjectMatch: Equatable, Sendable {
    /// Several only for a file that a cue sheet divides.
    case match([String])
    case doubt([String])
    case nothing

    fileprivate init(_ match: TrackMatch) {
        switch match {
        case .match(let ids, _): self = .match(ids.map(\.rawValue))
        case .doubt(let ids): self = .doubt(ids.map(\.rawValue))
        case .nothing: self = .nothing
        }
    }

    /// From those that have its MusicBrainz id, and those that have its names. Each must agree with the other.
    fileprivate init(_ query: TrackQuery, identified: [String], named: [(id: String, musicBrainzID: String?)])
    {
        let fitting = named.filter {
            query.musicBrainzID == nil || $0.musicBrainzID ?? query.musicBrainzID == query.musicBrainzID
        }
        let confirmed = fitting.filter { identified.contains($0.id) }
        let best = (identified.isEmpty ? fitting : confirmed).map(\.id).uniqued(by: \.self)
        let possible = (best + identified + named.map(\.id)).uniqued(by: \.self).prefix(
            TrackMatcher.suggestionLimit)
        self = best.count == 1 ? .match(best) : possible.isEmpty ? .nothing : .doubt(Array(possible))
    }
}

extension LibraryReader {
    /// One answer for each query, for a person to review.
    ///
    /// For an album, a query has its `album`, `artists` and `musicBrainzID`, and may have the `path` of one of its
    /// tracks. For an artist, it has `artists` and `musicBrainzID`.
    public func match(_ queries: [TrackQuery], as subject: QuerySubject) throws -> [SubjectMatch] {
        guard !queries.isEmpty else { return [] }
        switch subject {
        case .track:
            let named = try TrackMatcher.named(queries)
            let matcher = TrackMatcher(
                index: try MatchIndex(for: named, among: "+album.root IN \(roots)", db: db))
            return named.mapInParallel { SubjectMatch(matcher.matchForReview($0.query, named: $0.names)) }
        case .album: return try matchAlbums(queries)
        case .artist: return try matchArtists(queries)
        }
    }

    private func matchAlbums(_ queries: [TrackQuery]) throws -> [SubjectMatch] {
        let albums = try db.all(
            "SELECT id, title, artist, joint_credit, musicbrainz_id FROM album WHERE \(albumIsVisible)"
        ) { row in
            try (
                id: row["id"] as String, title: (row["title"] as String).songKey,
                artist: row["artist"] as Int64,
                credit: row["joint_credit"] as String?, musicBrainzID: row["musicbrainz_id"] as String?
            )
        }
        let byTitle = Dictionary(grouping: albums, by: \.title)
        let byMusicBrainzID = Dictionary(grouping: albums, by: \.musicBrainzID)
        let matcher = try matcher(for: queries.map(\.pathOnly))
        let artistKeys = ArtistKeys(db: db)
        let parts = NamePart.Cache()

        return try queries.map { query in
            let title = query.album?.songKey ?? ""
            let track = matcher.match(query.pathOnly).items.first.flatMap { matcher.index.byID[$0] }
            if let track, track.album == title { return .match([track.albumID.rawValue]) }
            let identified = query.musicBrainzID.flatMap { byMusicBrainzID[$0] }?.map(\.id) ?? []
            let named = Set(query.artists.flatMap { parts[$0].artistKeys })
            let found = try (byTitle[title] ?? []).filter { album in
                try !artistKeys.keys(ofArtist: album.artist).isDisjoint(with: named)
                    || album.credit.map { named.contains($0.creditKey) } == true
            }
            if found.isEmpty, let track { return .doubt([track.albumID.rawValue]) }
            return SubjectMatch(query, identified: identified, named: found.map { ($0.id, $0.musicBrainzID) })
        }
    }

    private func matchArtists(_ queries: [TrackQuery]) throws -> [SubjectMatch] {
        let artistKeys = ArtistKeys(db: db)
        var byName: [String: [(id: String, musicBrainzID: String?)]] = [:]
        var byOtherName = byName
        var byMusicBrainzID: [String: [String]] = [:]
        try db.forEachRow(
            "SELECT number, id, name, musicbrainz_id FROM artist WHERE EXISTS (SELECT 1 \(appearances))"
        ) { row in
            let artist = try (id: row["id"] as String, musicBrainzID: row["musicbrainz_id"] as String?)
            byName[try (row["name"] as String).creditKey, default: []].append(artist)
            for key in try artistKeys.keys(ofArtist: row.number()) {
                byOtherName[key, default: []].append(artist)
            }
            if let musicBrainzID = artist.musicBrainzID { byMusicBrainzID[musicBrainzID] = [artist.id] }
        }
        return queries.map { query in
            let name = query.artists.first?.creditKey ?? ""
            let identified = query.musicBrainzID.flatMap { byMusicBrainzID[$0] } ?? []
            return SubjectMatch(query, identified: identified, named: byName[name] ?? byOtherName[name] ?? [])
        }
    }
}
