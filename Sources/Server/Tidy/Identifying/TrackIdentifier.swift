import Accounts
import EarshotAPI
import EarshotModel
import Library
import Synchronization
import Text
import WebServices

/// Finds out what tracks are, and gives them those names.
public final class TrackIdentifier: Sendable {
    private static let matchLimit = 60
    /// Each costs a second of MusicBrainz's time.
    private static let countriesPerEdit = 3
    private static let rememberedCountries = 1000
    /// The owner waits for these. The rest of a box set is left to the background job.
    private static let fingerprintsPerEdit = 30

    private let musicLibrary: MusicLibrary
    private let outside: MetadataServices
    private let fingerprints: Fingerprints
    private let aliases: ArtistAliases
    /// By MusicBrainz id, so that an edit need not ask what its preview did.
    private let knownRegions = Mutex<[String: Region?]>([:])

    init(
        musicLibrary: MusicLibrary, outside: MetadataServices, fingerprints: Fingerprints,
        aliases: ArtistAliases
    ) {
        self.musicLibrary = musicLibrary
        self.outside = outside
        self.fingerprints = fingerprints
        self.aliases = aliases
    }

    // MARK: Asking

    public func recordings(for query: RecordingQuery, viewer: Viewer) async throws -> [RecordingMatch] {
        let item = try await musicLibrary.read(for: viewer) { try $0.track(query.item).item }
        let ranking = try MatchRanking(title: query.title, artist: query.artist, album: query.album)
        let found = try await outside.musicBrainz()
            .recordings(titled: ranking.title, by: ranking.artist, on: ranking.album)
        return Array(ranking.sorted(found, lasting: item.duration).prefix(Self.matchLimit))
    }

    public func recordings(soundingLike id: ItemID, viewer: Viewer) async throws -> [RecordingMatch] {
        let service = try await outside.acoustID()
        let source = try await musicLibrary.read(for: viewer) { try $0.source(of: id) }
        let item = source.item
        let found = try await service.identities(
            of: fingerprints.text(of: source), lasting: item.duration ?? 0)
        let ranking = try MatchRanking(title: item.title, artist: item.artist, album: item.album)
        return Array(ranking.sorted(found, lasting: item.duration).prefix(Self.matchLimit))
    }

    public func releases(for query: ReleaseQuery, viewer: Viewer) async throws -> [Release] {
        let album = try await musicLibrary.read(for: viewer) { try $0.album(query.album) }
        let ranking = try MatchRanking(title: query.title, artist: query.artist)
        let found = try await outside.musicBrainz().releases(titled: ranking.title, by: ranking.artist)
        return ranking.sorted(found, for: album)
    }

    public func pairing(_ path: ReleasePath, viewer: Viewer) async throws -> ReleasePairing {
        let tracks = try await musicLibrary.read(for: viewer) { try $0.tracks(in: TrackSet(path.album)) }
        return ReleasePairing(tracks, with: try await outside.musicBrainz().tracks(ofRelease: path.release))
    }

    public func recognition(of id: ItemID, viewer: Viewer) async throws -> Recognition {
        let id = try await musicLibrary.read(for: viewer) { try $0.track(id).item.id }
        try await fingerprints.ensure(for: [id])
        return Recognition(
            offer: try await musicLibrary.read(for: viewer) { try IdentityPlanner($0).offers(for: [id])[id] })
    }

    // MARK: Naming

    public func identify(_ request: Identification, viewer: Viewer) async throws -> EditOutcome {
        let isPreview = request.isPreview == true
        let (regions, lacksCountry) = try await regions(of: request.bindings.map(\.identity))
        var outcome = try await musicLibrary.applyEdit(for: viewer, isPreview: isPreview) {
            try IdentityPlanner($0).plan(making: request, regions: regions)
        }
        outcome.lacksCountry = lacksCountry
        if !isPreview {
            try await fingerprints.ensure(for: request.bindings.prefix(Self.fingerprintsPerEdit).map(\.item))
        }
        return outcome
    }

    public func adopt(_ adoption: Adoption, for id: ItemID, viewer: Viewer) async throws -> EditOutcome {
        try await musicLibrary.applyEdit(for: viewer, isPreview: adoption.isPreview == true) {
            try IdentityPlanner($0).plan(naming: id, after: adoption.source)
        }
    }

    /// A title that was typed names a recording too, such as a demo that no catalog has.
    public func edit(_ edit: TagEdit, viewer: Viewer) async throws -> EditOutcome {
        let outcome = try await musicLibrary.applyEdit(for: viewer) {
            try TagEditPlanner($0).plan(making: edit)
        }
        if let items = edit.tracks.items, items.count == 1,
            edit.changes.contains(where: { $0.field == .title })
        {
            try await fingerprints.ensure(for: items)
        }
        return outcome
    }

    /// Of the first few artists, by their ids. An identity is worth having without, so a failure is only noted.
    private func regions(of identities: [Identity]) async throws -> ([String: Region], hasFailed: Bool) {
        let credits = identities.map(\.release?.credit) + identities.map(\.credit)
        let artists = credits.flatMap { $0?.artists ?? [] }.map(\.id).uniqued(by: \.self)
        var regions: [String: Region] = [:]
        for artist in artists.filter({ $0 != MusicBrainz.variousArtists }).prefix(Self.countriesPerEdit) {
            do {
                regions[artist] = try await region(of: artist)
            } catch is APIError {
                return (regions, true)
            }
        }
        return (regions, false)
    }

    private func region(of artist: String) async throws -> Region? {
        if let known = knownRegions.withLock({ $0[artist] }) { return known }
        let facts = try await outside.musicBrainz().artist(artist)
        let region = facts?.country.flatMap(Region.init(country:))
        try await aliases.store(facts?.otherNames ?? [], of: artist)
        knownRegions.withLock { known in
            if known.count >= Self.rememberedCountries { known = [:] }
            known[artist] = .some(region)
        }
        return region
    }
}
