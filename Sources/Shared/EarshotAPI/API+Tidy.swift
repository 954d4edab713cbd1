import EarshotModel

/// Tidying the library. Whatever changes it is an `Edit`, which can be undone.
extension API {
    static let tidying: [any AnyEndpoint] = [
        edits, undoEdit, redoEdit, correctedItems, readTags, editTags,
        mergeAlbums, splitAlbum, mergeArtists, splitArtist,
        tidyUpload, knownPictures, archivePictures, webPictures, previewPicture, addPicture, choosePicture,
        searchRecordings, recordingsByEar, searchReleases, pairRelease, identify,
        recognition, adoptIdentity, startFingerprinting, have, duplicates, hideCopies, showCopies,
        attention, concerns, dismissConcerns, catalogSettings, saveCatalogSettings,
    ]

    private static let pictureErrors: [APIError.Code] = [
        .notAPicture, .pictureTooLarge, .privateAddress, .deadAddress,
    ]

    // MARK: Edits

    public static let edits = Endpoint<PageRequest, Nothing, Page<Edit>>(
        "edits", .get, "/api/v1/edits", access: .editor,
        summary: "All manual edits to the library, newest first.")

    public static let undoEdit = Endpoint<EditPath, Nothing, Edit>(
        "undoEdit", .post, "/api/v1/edits/{edit}/undo", access: .editor,
        summary: "Undoes one edit. Later edits are kept.", errors: [.notFound])

    public static let redoEdit = Endpoint<EditPath, Nothing, Edit>(
        "redoEdit", .post, "/api/v1/edits/{edit}/redo", access: .editor,
        summary: "Redoes an edit. Later edits take precedence.", errors: [.notFound])

    public static let correctedItems = Endpoint<RevisionQuery, Nothing, CorrectedItems>(
        "correctedItems", .get, "/api/v1/corrected-items", access: .listener,
        summary: "The items whose names or covers edits have changed, for a client that keeps copies.")

    public static let readTags = Endpoint<Nothing, TrackSet, TagSheet>(
        "readTags", .post, "/api/v1/tags/read", access: .editor,
        summary: "The tags that some tracks share.", errors: [.notFound, .limitReached])

    public static let editTags = Endpoint<Nothing, TagEdit, EditOutcome>(
        "editTags", .post, "/api/v1/tags", access: .editor,
        summary: "Overrides some tracks' tags. Files are not changed.",
        errors: [.notFound, .limitReached])

    public static let mergeAlbums = Endpoint<AlbumPath, AlbumMerger, EditOutcome>(
        "mergeAlbums", .post, "/api/v1/albums/{album}/merge", access: .editor,
        summary: "Merges this album into another.", errors: [.notFound, .cannotMerge])

    public static let splitAlbum = Endpoint<AlbumPath, Nothing, EditOutcome>(
        "splitAlbum", .post, "/api/v1/albums/{album}/split", access: .editor,
        summary: "Splits off the album that was last merged into this one.", errors: [.notFound, .notMerged])

    public static let mergeArtists = Endpoint<ArtistPath, ArtistMerger, EditOutcome>(
        "mergeArtists", .post, "/api/v1/artists/{artist}/merge", access: .editor,
        summary: "Merges this artist into another, including music added later.",
        errors: [.notFound, .cannotMerge])

    public static let splitArtist = Endpoint<ArtistPath, Nothing, EditOutcome>(
        "splitArtist", .post, "/api/v1/artists/{artist}/split", access: .editor,
        summary: "Splits off the artist who was last merged into this one.", errors: [.notFound, .notMerged])

    // MARK: Pictures

    public static let tidyUpload = Endpoint<UploadPath, UploadPart, Nothing>(
        "tidyUpload", .post, "/api/v1/library/uploads/{upload}", access: .listener,
        summary: "Uploads part of a picture, or of a song to look for. It is removed after use.",
        errors: [.limitReached])

    public static let knownPictures = Endpoint<PictureSubject, Nothing, [KnownPicture]>(
        "knownPictures", .get, "/api/v1/pictures", access: .editor,
        summary: "The pictures that the server has for an album or an artist.", errors: [.notFound])

    public static let archivePictures = Endpoint<PictureSubject, Nothing, [PictureCandidate]>(
        "archivePictures", .get, "/api/v1/pictures/archive", access: .editor,
        summary: "What the Cover Art Archive has for an album, or for an artist's releases.",
        errors: [.notFound] + serviceErrors)

    public static let webPictures = Endpoint<SearchQuery, Nothing, [PictureCandidate]>(
        "webPictures", .get, "/api/v1/pictures/web", access: .editor,
        summary: "An image search through the owner's SearXNG.", errors: serviceErrors)

    public static let previewPicture = Endpoint<Nothing, PictureCandidate, PicturePreview>(
        "previewPicture", .post, "/api/v1/pictures/preview", access: .editor,
        summary: "A small copy of a candidate, and the size of the original.", errors: pictureErrors)

    public static let addPicture = Endpoint<Nothing, NewPicture, KnownPicture>(
        "addPicture", .post, "/api/v1/pictures", access: .editor,
        summary: "Keeps an upright copy of a picture, without its metadata, to be cropped and chosen.",
        errors: [.notFound] + pictureErrors)

    public static let choosePicture = Endpoint<Nothing, PictureChoice, EditOutcome>(
        "choosePicture", .post, "/api/v1/pictures/choose", access: .editor,
        summary: "Sets an album's cover or an artist's picture.",
        errors: [.notFound, .fileMissing, .notAPicture, .pictureTooLarge])

    // MARK: Identifying

    public static let searchRecordings = Endpoint<RecordingQuery, Nothing, [RecordingMatch]>(
        "searchRecordings", .get, "/api/v1/tracks/{item}/recordings", access: .editor,
        summary: "Searches MusicBrainz. The best fit in names and length comes first.",
        errors: [.notFound] + serviceErrors)

    public static let recordingsByEar = Endpoint<ItemPath, Nothing, [RecordingMatch]>(
        "recordingsByEar", .get, "/api/v1/tracks/{item}/acoustid", access: .editor,
        summary: "Sends the track's fingerprint to AcoustID.",
        errors: [.notFound, .notSetUp, .notAudio] + serviceErrors)

    public static let searchReleases = Endpoint<ReleaseQuery, Nothing, [Release]>(
        "searchReleases", .get, "/api/v1/albums/{album}/releases", access: .editor,
        summary: "Searches MusicBrainz. The best fit in names and number of tracks comes first.",
        errors: [.notFound] + serviceErrors)

    public static let pairRelease = Endpoint<ReleasePath, Nothing, ReleasePairing>(
        "pairRelease", .get, "/api/v1/albums/{album}/releases/{release}", access: .editor,
        summary: "Suggests a match on a release for each of the album's tracks.",
        errors: [.notFound] + serviceErrors)

    public static let identify = Endpoint<Nothing, Identification, EditOutcome>(
        "identify", .post, "/api/v1/identify", access: .editor,
        summary: "Links tracks to recordings and stores their fingerprints, or previews the changes.",
        errors: [.notFound, .limitReached])

    // MARK: Fingerprints

    public static let recognition = Endpoint<ItemPath, Nothing, Recognition>(
        "recognition", .get, "/api/v1/tracks/{item}/recognition", access: .editor,
        summary: "Compares a track with those that the owner has identified. Works offline.",
        errors: [.notFound])

    public static let adoptIdentity = Endpoint<ItemPath, Adoption, EditOutcome>(
        "adoptIdentity", .post, "/api/v1/tracks/{item}/adopt", access: .editor,
        summary: "Copies another track's names to this one, or previews the changes.", errors: [.notFound])

    public static let startFingerprinting = Endpoint<Nothing, Nothing, Job>(
        "startFingerprinting", .post, "/api/v1/library/fingerprint", access: .owner,
        summary: "Fingerprints, at low priority, the tracks that have no fingerprint yet.")

    public static let have = Endpoint<Nothing, UploadedFile, Possession>(
        "have", .post, "/api/v1/library/have", access: .listener,
        summary: "Checks whether the library has the recording in an uploaded file.",
        errors: [.notFound, .notAudio, .notSetUp])

    public static let duplicates = Endpoint<PageRequest, Nothing, Page<DuplicateGroup>>(
        "duplicates", .get, "/api/v1/duplicates", access: .editor,
        summary:
            "Recordings that have duplicates. Those with copies left to hide come first.")

    public static let hideCopies = Endpoint<Nothing, CopyChoice, EditOutcome>(
        "hideCopies", .post, "/api/v1/duplicates/hide", access: .editor,
        summary: "Hides the other copies of these tracks' recordings, while these tracks exist.",
        errors: [.notFound, .limitReached])

    public static let showCopies = Endpoint<Nothing, CopyChoice, EditOutcome>(
        "showCopies", .post, "/api/v1/duplicates/show", access: .editor,
        summary: "Shows every copy of these tracks' recordings again.", errors: [.notFound, .limitReached])

    // MARK: What needs attention

    public static let attention = Endpoint<Nothing, Nothing, Attention>(
        "attention", .get, "/api/v1/attention", access: .editor,
        summary: "How much there is to tidy, and which outside services can help.")

    public static let concerns = Endpoint<Paged<ConcernPath>, Nothing, Page<Concern>>(
        "concerns", .get, "/api/v1/attention/{kind}", access: .editor,
        summary: "The tracks or albums that need attention for one reason.")

    public static let dismissConcerns = Endpoint<ConcernPath, TrackSet, EditOutcome>(
        "dismissConcerns", .post, "/api/v1/attention/{kind}/dismiss", access: .editor,
        summary: "Dismisses tracks or an album from one list, without changing them.",
        errors: [.notFound, .limitReached])

    public static let catalogSettings = Endpoint<Nothing, Nothing, CatalogSettings>(
        "catalogSettings", .get, "/api/v1/settings/catalogs", access: .owner,
        summary: "The addresses of the outside catalogs, without their keys.")

    public static let saveCatalogSettings = Endpoint<Nothing, CatalogSettings, CatalogSettings>(
        "saveCatalogSettings", .post, "/api/v1/settings/catalogs", access: .owner,
        summary: "Replaces the catalog settings.")
}
