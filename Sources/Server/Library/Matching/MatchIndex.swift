import Database
import EarshotModel
import ServerCore
import SystemSupport
import Text

/// The tracks that some queries may mean, by everything that can lead to one.
struct MatchIndex {
    /// Of the tracks with one title, only so many are looked at.
    private static let namesakeLimit = 2000

    let byID: [ItemID: MatchCandidate]
    let paths: PathIndex
    let artistKeys: ArtistKeys
    private let byMusicBrainzID: [String?: [MatchCandidate]]
    private let byISRC: [String: [MatchCandidate]]
    private let byTitle: [String: [MatchCandidate]]
    private let byBareTitle: [String: [MatchCandidate]]

    /// Reads them in one pass, among those that meet a condition on `track` and `album`.
    init(for queries: [TrackQuery: QueryNames], among condition: SQL, db: Connection) throws {
        let titles = Set(queries.values.flatMap(\.titles))
        let bareTitles = Set(queries.values.flatMap(\.written).map(\.title.bareSongKey))
        let stems = Set(queries.keys.compactMap(\.path).flatMap(PathIndex.stems))
        let musicBrainzIDs = Set(queries.keys.flatMap(\.musicBrainzIDs))
        let isrcs = try Self.isrcsByFile(among: Set(queries.keys.compactMap { $0.isrc?.searchKey }), db: db)
        let currentIDs = try Self.currentIDs(of: queries.keys.compactMap(\.id), db: db)
        let ids = Set(currentIDs.values)

        func isWanted(_ row: Row) throws -> Bool {
            let title: String = try row["title"]
            if try row["is_edited"] || titles.contains(title.songKey) { return true }
            if !bareTitles.isEmpty, bareTitles.contains(title.bareSongKey) { return true }
            if try ids.contains(row["id"] as ItemID) || isrcs[row["file"] as Int64] != nil { return true }
            if let id: String = try row["musicbrainz_id"], musicBrainzIDs.contains(id) { return true }
            let name: FilePath = try row["name"]
            // A name that is not UTF-8 can be read only together with its folders.
            return !stems.isEmpty
                && (String(validating: name.bytes, as: UTF8.self) == nil
                    || stems.contains(name.stem.searchKey))
        }

        var numbers: [Int64] = []
        try db.forEachRow(
            """
            SELECT track.number, track.id, track.file, track.title, track.musicbrainz_id, name,
                uncorrected IS NOT NULL AS is_edited
            FROM track JOIN album ON album.number = track.album JOIN file ON file.number = track.file
            WHERE lost IS NULL AND \(condition)
            """
        ) { if try isWanted($0) { numbers.append(try $0.number()) } }
        let artistKeys = ArtistKeys(db: db)
        let tracks = try db.all(
            """
            SELECT \(MatchCandidate.columns) FROM \(LibraryReader.tracks)
            WHERE track.number IN (SELECT value FROM \(each: numbers)) ORDER BY file.number, start
            """
        ) { try MatchCandidate(row: $0, artistKeys: artistKeys) }

        let byCurrentID = Dictionary(uniqueKeysWithValues: tracks.map { ($0.id, $0) })
        self.artistKeys = artistKeys
        byID = byCurrentID.merging(currentIDs.compactMapValues { byCurrentID[$0] }) { own, _ in own }
        byMusicBrainzID = Dictionary(grouping: tracks, by: \.musicBrainzID)
        byISRC = Self.group(tracks) { isrcs[$0.file] ?? [] }
        byTitle = Self.group(tracks, by: \.titles)
        byBareTitle = bareTitles.isEmpty ? [:] : Self.group(tracks) { [$0.title.bareSongKey] }
        paths = PathIndex(stems.isEmpty ? [] : tracks)
    }

    /// Those that have its MusicBrainz id or its ISRC.
    func identified(by query: TrackQuery) -> [MatchCandidate] {
        let byCode = query.isrc.flatMap { byISRC[$0.searchKey] } ?? []
        return query.musicBrainzIDs.flatMap { byMusicBrainzID[$0] ?? [] } + byCode
    }

    func titled(_ names: QueryNames) -> [MatchCandidate] {
        names.titles.flatMap { byTitle[$0] ?? [] }.uniqued(by: ObjectIdentifier.init)
    }

    /// Those whose title is the same up to any note.
    func titled(like title: String) -> [MatchCandidate] {
        byBareTitle[title.bareSongKey] ?? []
    }

    private static func group(
        _ tracks: [MatchCandidate], by keys: (MatchCandidate) -> [String]
    ) -> [String: [MatchCandidate]] {
        var groups: [String: [MatchCandidate]] = [:]
        for track in tracks {
            for key in keys(track) where groups[key]?.count != namesakeLimit {
                groups[key, default: []].append(track)
            }
        }
        return groups
    }

    private static func isrcsByFile(among wanted: Set<String>, db: Connection) throws -> [Int64: [String]] {
        guard !wanted.isEmpty else { return [:] }
        var found: [Int64: [String]] = [:]
        try RawTagReader(db: db).forEachFile(mentioning: ["ISRC\0"]) { file, tags, _ in
            let codes = (tags["ISRC"] ?? []).flatMap { $0.parts(between: [";", ",", "/"]) }.map(\.searchKey)
            if codes.contains(where: wanted.contains) { found[file] = codes }
        }
        return found
    }

    private static func currentIDs(of ids: [ItemID], db: Connection) throws -> [ItemID: ItemID] {
        let pairs = try db.all(
            """
            SELECT value, coalesce(successor, value) AS current
            FROM \(each: Set(ids).map(\.rawValue)) LEFT JOIN alias ON alias.id = value
            """
        ) { try ($0["value"] as ItemID, $0["current"] as ItemID) }
        return Dictionary(pairs) { first, _ in first }
    }
}

extension TrackQuery {
    fileprivate var musicBrainzIDs: [String] { [musicBrainzID, likelyMusicBrainzID].compactMap(\.self) }
}
