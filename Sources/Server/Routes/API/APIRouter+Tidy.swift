import EarshotAPI
import Library
import Settings
import Tidy

extension APIRouter {
    mutating func addTidyRoutes(_ services: Services) {
        let (catalog, tidy, settings) = (services.catalog, services.tidy, services.settings)
        let (pictures, identifier) = (tidy.pictures, tidy.identifier)

        read(API.edits) { try $1.edits($0) }
        add(API.undoEdit) { try await catalog.mark($0.parameters.edit, isUndone: true, for: $0.viewer) }
        add(API.redoEdit) { try await catalog.mark($0.parameters.edit, isUndone: false, for: $0.viewer) }
        read(API.correctedItems) { try $1.correctedItems(since: $0.revision) }
        add(API.readTags) { call in
            try await catalog.read(for: call.viewer) { try $0.tagSheet(of: call.body) }
        }
        add(API.editTags) { try await identifier.edit($0.body, viewer: $0.viewer) }
        amend(API.mergeAlbums, in: catalog) { try $2.amendment(merging: $0.album, into: $1.into) }
        amend(API.splitAlbum, in: catalog) { try $2.amendment(splitting: $0.album) }
        amend(API.mergeArtists, in: catalog) { try $2.amendment(merging: $0.artist, into: $1.into) }
        amend(API.splitArtist, in: catalog) { try $2.amendment(splitting: $0.artist) }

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

        add(API.startFingerprinting) { try await services.jobs.add(.fingerprint, for: $0.viewer.user.id) }
        add(API.have) { try await tidy.fingerprints.possession(of: $0.body, for: $0.viewer) }
        read(API.duplicates) { try $1.duplicates($0) }
        amend(API.hideCopies, in: catalog) { try $2.amendment(hidingAllBut: $1) }
        amend(API.showCopies, in: catalog) { try $2.amendment(showingCopiesOf: $1) }

        add(API.attention) { try await tidy.attention(for: $0.viewer) }
        read(API.concerns) { try $1.concerns($0.subject.kind, $0.page) }
        amend(API.dismissConcerns, in: catalog) { try $2.amendment(dismissing: $0.kind, for: $1) }
        add(API.catalogSettings) { _ in try await settings.catalogs().withoutKeys }
        add(API.saveCatalogSettings) { try await settings.save($0.body).withoutKeys }
    }

    /// For an edit that is planned from the library alone.
    private mutating func amend<Parameters, Body>(
        _ endpoint: Endpoint<Parameters, Body, EditOutcome>, in catalog: Catalog,
        _ plan: @escaping @Sendable (Parameters, Body, CatalogReader) throws -> Amendment
    ) {
        add(endpoint) { call in
            try await catalog.amend(for: call.viewer) { try plan(call.parameters, call.body, $0) }
        }
    }
}
