import Database
import EarshotAPI
import EarshotModel
import Library
import Storage
import Text

extension CatalogReader {
    /// Without what only the settings know.
    func attention() throws -> Attention {
        var attention = Attention()
        attention.untagged = try count(of: .untagged)
        attention.noCover = try count(of: .noCover)
        attention.guessedEncoding = try count(of: .guessedEncoding)
        attention.recognised = try count(of: .recognised)
        attention.unreadable = try skippedFiles(PageRequest(limit: 1)).total
        attention.duplicated = try countOfUnsettledDuplicates()
        attention.unfingerprinted = try FingerprintTable(db: db).countOfPending(within: rootNumbers)
        return attention
    }

    public func concerns(_ kind: Concern.Kind, _ page: PageRequest) throws -> Page<Concern> {
        let concerns: [Concern]
        if kind == .noCover {
            let selection = Selection(where: condition(for: kind), orderBy: Selection.albumsByArtist.order)
            concerns = try albums(selection, page).map { Concern(album: $0) }
        } else {
            let tracks = try tracks(
                Selection(where: condition(for: kind), orderBy: Selection.albumByAlbum), page)
            let ids = tracks.map(\.item.id)
            let encodings = kind == .guessedEncoding ? try encodings(of: ids) : [:]
            let offers = kind == .recognised ? try offers(for: ids) : [:]
            concerns = tracks.map { track in
                var concern = Concern(track: track)
                (concern.encoding, concern.offer) = (
                    encodings[track.item.id]?.commonName, offers[track.item.id]
                )
                return concern
            }
        }
        return Page(items: concerns, offset: page.offset, total: try count(of: kind))
    }

    public func amendment(dismissing kind: Concern.Kind, for set: TrackSet) throws -> Amendment {
        let tracks = try tracks(in: set)
        let albums = tracks.map(\.albumID).uniqued(by: \.self)
        let isAboutAlbum = kind == .noCover || set.album != nil
        let subject = (isAboutAlbum ? tracks[0].item.album : nil) ?? tracks[0].item.title
        return Amendment(
            .dismissal, EditSummary(subject: subject, trackCount: kind == .noCover ? 0 : tracks.count),
            kind == .noCover
                ? albums.map { Correction(.dismissed(kind), of: $0, is: "") }
                : tracks.map { Correction(.dismissed(kind), of: $0.item.id, is: "") })
    }

    private func count(of kind: Concern.Kind) throws -> Int {
        let rows: SQL = kind == .noCover ? "album WHERE \(albumIsVisible)" : "\(everyTrack) AND lost IS NULL"
        return try db.one("SELECT count(*) AS count FROM \(rows) AND \(condition(for: kind))") {
            try $0["count"]
        }
    }

    private func condition(for kind: Concern.Kind) -> SQL {
        let isOpen: SQL = "NOT IN (SELECT subject FROM ruling WHERE aspect = \(Aspect.dismissed(kind)))"
        let isUnnamed: SQL =
            "NOT EXISTS (SELECT 1 FROM ruling WHERE subject = track.id AND aspect = \(Self.titleAspect))"
        let ofTrack: SQL = "\(trackIsShown) AND track.id \(isOpen)"
        return switch kind {
        case .noCover: "album.artwork IS NULL AND album.id \(isOpen)"
        case .untagged: "is_untagged AND \(ofTrack)"
        case .guessedEncoding: "\(Self.encoding) IS NOT NULL AND \(isUnnamed) AND \(ofTrack)"
        case .recognised: "track.id IN (SELECT copy FROM \(offers)) AND \(ofTrack)"
        }
    }

    /// Of a track's tags or, if it is a part of a file, of a cue sheet beside it.
    private static let encoding: SQL = """
        (SELECT coalesce(encoding, iif(start = 0 AND stop IS NULL, NULL, (
            SELECT max(encoding) FROM file AS sheet
            WHERE sheet.folder = own.folder AND kind = \(FileKind.cueSheet) AND NOT is_missing)))
        FROM file AS own WHERE own.number = track.file)
        """

    private func encodings(of tracks: [ItemID]) throws -> [ItemID: TextEncoding] {
        let rows = try db.all(
            """
            SELECT id, \(Self.encoding) AS encoding FROM track
            WHERE id IN (SELECT value FROM \(each: tracks.map(\.rawValue)))
            """
        ) { try ($0["id"] as ItemID, $0["encoding"] as TextEncoding) }
        return Dictionary(uniqueKeysWithValues: rows)
    }
}

extension TextEncoding {
    fileprivate var commonName: String {
        switch self {
        case .western: "Latin-1"
        case .utf8: "UTF-8"
        case .gbk: "GBK"
        case .big5: "Big5"
        case .shiftJIS: "Shift-JIS"
        case .eucKR: "EUC-KR"
        case .cyrillic: "Windows-1251"
        }
    }
}
