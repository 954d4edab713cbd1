import Database
import EarshotAPI
import EarshotModel
import Library
import ServerCore
import Text
import WebServices

/// Plans the edits that name tracks after a recording in MusicBrainz, or after another copy.
struct IdentityPlanner {
    let library: LibraryReader

    init(_ library: LibraryReader) {
        self.library = library
    }

    var db: Connection { library.db }

    /// `regions` is by artists' MusicBrainz ids.
    func plan(making request: Identification, regions: [String: Region]) throws -> PlannedEdit {
        let bound = try library.tracks(in: TrackSet(request.bindings.map(\.item)))
        guard bound.count == request.bindings.count else {
            throw APIError(.recordingChosenTwice)
        }
        var summary = EditSummary(subject: bound[0].item.title, trackCount: bound.count)
        var retaggings = try zip(bound, request.bindings).map {
            (id: $0.item.id, tags: try Retagging($1.identity))
        }

        if let id = request.album, let release = request.bindings.lazy.compactMap(\.identity.release).first {
            let album = try library.album(id)
            let all = try library.tracks(in: TrackSet(id))
            let paired = Set(retaggings.map(\.id))
            var follower = Retagging()
            try follower.move(to: release)
            retaggings += all.map(\.item.id).filter { !paired.contains($0) }.map { ($0, follower) }
            // Bonus tracks' numbers may now clash with those of another folder's.
            if album.isMerged || Set(all.map(\.file.folderID)).count > 1 {
                for place in retaggings.indices {
                    retaggings[place].tags.set(.pinnedTo, to: album.id.rawValue)
                }
            }
            summary = EditSummary(subject: album.title, trackCount: retaggings.count)
        }
        let knownRegions = regions.map(Correction.init(regionOf:is:))
        return PlannedEdit(
            .identification, summary, retaggings.flatMap { $0.tags.corrections(of: $0.id) } + knownRegions)
    }
}

extension Retagging {
    private static let artistLimit = 100

    /// A client sends the identity back, so it is checked like anything that is typed.
    fileprivate init(_ identity: Identity) throws {
        self.init()
        set(.title, to: try TagField.title.checked(identity.title))
        set(.tag(Self.recordingTag), to: try Self.checked(id: identity.recordingID))
        if let credit = identity.credit { try set(.artist, to: credit) }
        guard let release = identity.release else { return }
        try move(to: release)
        try set(.disc, to: identity.disc)
        try set(.number, to: identity.number)
    }

    fileprivate mutating func move(to release: Release) throws {
        set(.pinnedTo, to: nil)
        set(.album, to: try TagField.album.checked(release.title))
        set(.tag(Self.releaseTag), to: try Self.checked(id: release.id))
        if let credit = release.credit { try set(.albumArtist, to: credit) }
        try set(.year, to: release.year)
    }

    /// What MusicBrainz does not know stays as it is. It numbers a track in a disc's pregap 0.
    private mutating func set(_ field: TagField, to number: Int?) throws {
        if let number, number != 0 { set(field, to: try field.checked(String(number))) }
    }

    private mutating func set(_ field: TagField, to credit: ArtistCredit) throws {
        let artists = credit.artists.prefix(Self.artistLimit)
        set(field, to: try field.checked(credit.text), naming: try artists.map { try field.checked($0.name) })
        set("\(field.tag)SORT", toLines: try artists.compactMap(\.sortName).map(field.checked))
        set("MUSICBRAINZ_\(field.tag)ID", toLines: try artists.map { try Self.checked(id: $0.id) })
    }

    private static func checked(id: String) throws -> String {
        guard id.isMusicBrainzID else {
            throw APIError(.badRequest, "\"\(id.shortened(to: 40))\" is not a MusicBrainz ID. Search again.")
        }
        return id
    }
}
