import Database
import EarshotAPI
import EarshotModel
import Library
import ServerCore
import Text

/// Lists the music that needs the owner's attention.
public struct ConcernFinder {
    let library: LibraryReader

    public init(_ library: LibraryReader) {
        self.library = library
    }

    /// Without what only the settings know.
    func attention() throws -> Attention {
        var attention = Attention()
        attention.untagged = try count(of: .untagged)
        attention.noCover = try count(of: .noCover)
        attention.guessedEncoding = try count(of: .guessedEncoding)
        attention.recognised = try count(of: .recognised)
        attention.unreadable = try library.skippedFiles(PageRequest(limit: 1)).total
        attention.duplicated = try DuplicateFinder(library).countOfUnsettled()
        attention.unfingerprinted = try library.countOfUnfingerprinted()
        return attention
    }

    public func concerns(_ kind: Concern.Kind, _ page: PageRequest) throws -> Page<Concern> {
        let concerns: [Concern]
        if kind == .noCover {
            let selection = Selection(where: condition(for: kind), orderBy: Selection.albumsByArtist.order)
            concerns = try library.albums(selection, page).map { Concern(album: $0) }
        } else {
            let tracks = try library.tracks(
                Selection(where: condition(for: kind), orderBy: Selection.albumByAlbum), page)
            let ids = tracks.map(\.item.id)
            let encodings = kind == .guessedEncoding ? try library.guessedEncodings(of: ids) : [:]
            let offers = kind == .recognised ? try IdentityPlanner(library).offers(for: ids) : [:]
            concerns = tracks.map { track in
                var concern = Concern(track: track)
                concern.encoding = encodings[track.item.id]?.commonName
                concern.offer = offers[track.item.id]
                return concern
            }
        }
        return Page(items: concerns, offset: page.offset, total: try count(of: kind))
    }

    public func plan(dismissing kind: Concern.Kind, for set: TrackSet) throws -> PlannedEdit {
        let tracks = try library.tracks(in: set)
        let albums = tracks.map(\.albumID).uniqued(by: \.self)
        let isAboutAlbum = kind == .noCover || set.album != nil
        let subject = (isAboutAlbum ? tracks[0].item.album : nil) ?? tracks[0].item.title
        return PlannedEdit(
            .dismissal, EditSummary(subject: subject, trackCount: kind == .noCover ? 0 : tracks.count),
            kind == .noCover
                ? albums.map { Correction(.dismissed(kind), of: $0, is: "") }
                : tracks.map { Correction(.dismissed(kind), of: $0.item.id, is: "") })
    }

    private func count(of kind: Concern.Kind) throws -> Int {
        let selection = Selection(where: condition(for: kind), orderBy: "1")
        return try kind == .noCover ? library.countOfAlbums(selection) : library.countOfTracks(selection)
    }

    private func condition(for kind: Concern.Kind) -> SQL {
        let isOpen: SQL = "NOT IN (SELECT subject FROM ruling WHERE aspect = \(Aspect.dismissed(kind)))"
        let isUnnamed: SQL =
            "NOT EXISTS (SELECT 1 FROM ruling WHERE subject = track.id AND aspect = \(IdentityPlanner.titleAspect))"
        let ofTrack: SQL = "\(library.trackIsShown) AND track.id \(isOpen)"
        return switch kind {
        case .noCover: "album.artwork IS NULL AND album.id \(isOpen)"
        case .untagged: "is_untagged AND \(ofTrack)"
        case .guessedEncoding: "\(LibraryReader.guessedEncoding) IS NOT NULL AND \(isUnnamed) AND \(ofTrack)"
        case .recognised: "track.id IN (SELECT copy FROM \(IdentityPlanner(library).offers)) AND \(ofTrack)"
        }
    }
}

extension TextEncoding {
    /// `nil` for text that has been left as it is.
    fileprivate var commonName: String? {
        switch self {
        case .western: nil
        case .utf8: "UTF-8"
        case .gbk: "GBK"
        case .big5: "Big5"
        case .shiftJIS: "Shift-JIS"
        case .eucKR: "EUC-KR"
        case .koi8: "KOI8-R"
        case .cyrillic, .centralEuropean, .turkish, .baltic, .greek, .hebrew, .arabic, .thai:
            "Windows-\(rawValue.dropFirst(2))"
        }
    }
}
