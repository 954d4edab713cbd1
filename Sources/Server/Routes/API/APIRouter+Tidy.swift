import EarshotAPI
import Library
import ServerCore
import Tidy

extension APIRouter {
    mutating func addTidyRoutes(_ services: Services) {
        let musicLibrary = services.musicLibrary
        let tidy = services.tidy
        let settings = services.settings
        let pictures = tidy.pictures
        let identifier = tidy.identifier

        read(API.edits) { try $1.edits($0) }
        add(API.undoEdit) { try await musicLibrary.mark($0.parameters.edit, isUndone: true, for: $0.viewer) }
        add(API.redoEdit) { try await musicLibrary.mark($0.parameters.edit, isUndone: false, for: $0.viewer) }
        read(API.correctedItems) { try $1.correctedItems(since: $0.revision) }
        query(API.readTags) { try TagEditPlanner($2).tagSheet(of: $1) }
        add(API.editTags) { try await identifier.edit($0.body, viewer: $0.viewer) }
        applyEdit(API.mergeAlbums, in: musicLibrary) {
            try MergePlanner($2).plan(merging: $0.album, into: $1.into)
        }
        applyEdit(API.splitAlbum, in: musicLibrary) { try MergePlanner($2).plan(splitting: $0.album) }
        applyEdit(API.mergeArtists, in: musicLibrary) {
            try MergePlanner($2).plan(merging: $0.artist, into: $1.into)
        }
        applyEdit(API.splitArtist, in: musicLibrary) { try MergePlanner($2).plan(splitting: $0.artist) }

        add(API.tidyUpload) {
            try await tidy.uploads.add($0.body, to: $0.parameters.upload, of: $0.viewer.user.id)
        }
        read(API.knownPictures) { try $1.knownPictures(of: $0) }
        add(API.archivePictures) { try await pictures.archivePictures(of: $0.parameters, viewer: $0.viewer) }
        add(API.webPictures) { try await pictures.webPictures(of: $0.parameters.q) }
        add(API.previewPicture) { try await pictures.preview($0.body) }
        add(API.addPicture) { try await pictures.add($0.body, viewer: $0.viewer) }
        add(API.choosePicture) { try await pictures.choose($0.body, viewer: $0.viewer) }

        add(API.searchRecordings) { try await identifier.recordings(for: $0.parameters, viewer: $0.viewer) }
        add(API.recordingsByEar) {
            try await identifier.recordings(soundingLike: $0.parameters.item, viewer: $0.viewer)
        }
        add(API.searchReleases) { try await identifier.releases(for: $0.parameters, viewer: $0.viewer) }
        add(API.pairRelease) { try await identifier.pairing($0.parameters, viewer: $0.viewer) }
        add(API.identify) { try await identifier.identify($0.body, viewer: $0.viewer) }
        add(API.recognition) { try await identifier.recognition(of: $0.parameters.item, viewer: $0.viewer) }
        add(API.adoptIdentity) {
            try await identifier.adopt($0.body, for: $0.parameters.item, viewer: $0.viewer)
        }

        add(API.fetchArtistAliases) { try await services.jobs.add(.artistAliases, for: $0.viewer.user.id) }
        add(API.startFingerprinting) { try await services.jobs.add(.fingerprint, for: $0.viewer.user.id) }
        add(API.have) { try await tidy.fingerprints.possession(of: $0.body, for: $0.viewer) }
        read(API.duplicates) { try DuplicateFinder($1).duplicates($0) }
        applyEdit(API.hideCopies, in: musicLibrary) { try DuplicateFinder($2).plan(hidingAllBut: $1) }
        applyEdit(API.showCopies, in: musicLibrary) { try DuplicateFinder($2).plan(showingCopiesOf: $1) }

        add(API.attention) { try await tidy.attention(for: $0.viewer) }
        read(API.concerns) { try ConcernFinder($1).concerns($0.subject.kind, $0.page) }
        applyEdit(API.dismissConcerns, in: musicLibrary) {
            try ConcernFinder($2).plan(dismissing: $0.kind, for: $1)
        }
        add(API.catalogSettings) { _ in try await settings.catalogs().withoutKeys }
        add(API.saveCatalogSettings) { try await settings.save($0.body).withoutKeys }
    }

    /// For an edit that is planned from the library alone.
    private mutating func applyEdit<Parameters, Body>(
        _ endpoint: Endpoint<Parameters, Body, EditOutcome>, in musicLibrary: MusicLibrary,
        _ plan: @escaping @Sendable (Parameters, Body, LibraryReader) throws -> PlannedEdit
    ) {
        add(endpoint) { call in
            try await musicLibrary.applyEdit(for: call.viewer) { try plan(call.parameters, call.body, $0) }
        }
    }
}
