import Database
import EarshotModel
import ServerCore
import SystemSupport
import Text

/// Answers "Which track is this?" from an id, a path, names and a length, in that order. Whatever leads to a track,
/// it is no match if the query's names or length contradict it. Names are folded as search folds them.
public struct TrackMatcher: Sendable {
    private let names: [TrackQuery: QueryNames]
    let index: MatchIndex

    /// For these queries, among the tracks that meet a condition on `track` and `album`.
    init(for queries: [TrackQuery], among condition: SQL, db: Connection) throws {
        let named = try Self.named(queries)
        names = Dictionary(named.map { ($0.query, $0.names) }) { first, _ in first }
        index = try MatchIndex(for: named, among: condition, db: db)
    }

    /// For a caller that keeps each query with its names.
    init(index: MatchIndex) {
        names = [:]
        self.index = index
    }

    static func named(_ queries: [TrackQuery]) throws -> [(query: TrackQuery, names: QueryNames)] {
        try queries.mapInParallel(with: { NamePart.Cache() }, { ($0, QueryNames($0, parts: $1)) })
    }

    /// `query` must be one of those that it was made for. A relative path starts from one of `folders`.
    public func match(_ query: TrackQuery, from folders: [String] = []) -> TrackMatch {
        names[query].map { match(query, named: $0, from: folders) } ?? .nothing
    }

    func match(_ query: TrackQuery, named names: QueryNames, from folders: [String] = []) -> TrackMatch {
        if let track = query.id.flatMap({ index.byID[$0] }), track.fits(names.stated, lasting: query.duration)
        {
            return .match([track.id], isExact: true)
        }

        let byPath = index.paths.match(query, label: names.stated, from: folders)
        if case .match(let found, let isExact) = byPath {
            // A song's file may have the same name on several albums.
            let isOnAlbum = names.album == nil || names.album == index.byID[found[0]]?.album
            if isExact || isOnAlbum { return byPath }
        }

        let chosen = best(of: copies(of: query, named: names), for: query, named: names, from: folders)
        if let chosen, byPath.items.isEmpty || chosen.album == names.album {
            return .match([chosen.id], isExact: false)
        }
        guard byPath == .nothing else { return byPath }
        let untold = namesakes(of: query, named: names).filter {
            $0.agreement(with: names.searched) == .title
        }
        return untold.isEmpty ? .nothing : .doubt(untold.map(\.id))
    }

    /// Whether the query's names or length contradict the track of its id. One that is missing is not contradicted.
    func contradictsOwnID(_ query: TrackQuery) -> Bool {
        query.id.flatMap { index.byID[$0] }?.fits(names[query]?.stated, lasting: query.duration) == false
    }

    /// The tracks that its ids or else its names lead to, and that nothing contradicts.
    func copies(of query: TrackQuery, named names: QueryNames) -> [MatchCandidate] {
        let identified = index.identified(by: query).filter { track in
            // With its id, its title and its length, an artist of another name is the same in another language.
            let isTranslated = query.duration != nil && track.titles.contains(where: names.titles.contains)
            return track.lasts(about: query.duration)
                && (isTranslated || track.agreement(with: names.stated) != .contradiction)
        }
        guard identified.isEmpty else { return identified }
        return namesakes(of: query, named: names).filter { track in
            track.agreement(with: names.searched) == .titleAndArtist
                && isSameVersion(track, as: query, named: names)
        }
    }

    private func namesakes(of query: TrackQuery, named names: QueryNames) -> [MatchCandidate] {
        index.titled(names).filter { track in
            track.lasts(about: query.duration) && (query.musicBrainzID == nil || track.musicBrainzID == nil)
        }
    }

    /// The songs of a live album often have the same titles as the studio's.
    private func isSameVersion(_ track: MatchCandidate, as query: TrackQuery, named names: QueryNames) -> Bool
    {
        guard let title = query.title, let album = query.album, track.album != names.album else {
            return true
        }
        return RecordingVersion(title: title, album: album).key == track.version
    }

    /// Of copies of one song: the one on that album and at that place, then one near the playlist, then the usual
    /// version, then the closest in length.
    private func best(
        of tracks: [MatchCandidate], for query: TrackQuery, named names: QueryNames, from folders: [String]
    ) -> MatchCandidate? {
        guard tracks.count > 1 else { return tracks.first }
        let album = names.album ?? query.path.map { FilePath($0).parent.name.description.songKey }
        func rank(of track: MatchCandidate) -> [Milliseconds] {
            let isNear = folders.contains { FilePath($0).isInside(track.root) }
            let drawbacks = [
                track.album != album, !track.isAtPlace(in: query), !isNear, !track.version.isEmpty,
                track.isSecondChoice,
            ]
            return drawbacks.map { $0 ? 1 : 0 } + [track.distance(from: query)]
        }
        return tracks.map { (track: $0, rank: rank(of: $0)) }
            .min { $0.rank.lexicographicallyPrecedes($1.rank) }?.track
    }
}

extension MatchCandidate {
    /// Between their lengths. 0 if either is not known.
    func distance(from query: TrackQuery) -> Milliseconds {
        duration.flatMap { own in query.duration.map { abs($0 - own) } } ?? 0
    }

    func isAtPlace(in query: TrackQuery) -> Bool {
        query.number != nil && number == query.number && disc ?? 1 == query.disc ?? 1
    }
}

extension LibraryReader {
    /// For these queries, among the viewer's tracks. Naming `artists` saves reading the whole library.
    public func matcher(for queries: [TrackQuery], by artists: [ArtistID]? = nil) throws -> TrackMatcher {
        let conditions = artists?.map { Selection.tracks(by: $0).condition } ?? ["1"]
        let isByThem: SQL = conditions.reduce("0") { "\($0) OR \($1)" }
        return try TrackMatcher(for: queries, among: "+album.root IN \(roots) AND (\(isByThem))", db: db)
    }
}
