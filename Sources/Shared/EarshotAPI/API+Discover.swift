import EarshotModel

/// What outside services add. Each answers `notSetUp` until the owner has switched it on.
extension API {
    /// So start the ids of covers that the server has to fetch. A client should not let them hold up others.
    public static let outsidePicturePrefix = "outside-"

    static let discovering: [any AnyEndpoint] = [
        discovery, serviceSetups, saveServiceSetup, testService, disconnectService, ownerContact,
        saveOwnerContact,
        newReleases, outsideAlbum, hotSearches, outsideSuggestions, outsideSongs, outsideAlbums,
        scrobbling, connectScrobbling, disconnectScrobbling,
        lastFMScrobbling, requestLastFMApproval, connectLastFM, disconnectLastFM, artistBiography,
    ]

    static let serviceErrors: [APIError.Code] = [.notSetUp, .serviceDown, .serviceBusy, .serviceRefused]

    public static let discovery = Endpoint<Nothing, Nothing, Discovery>(
        "discovery", .get, "/api/v1/discover", access: .listener,
        summary: "Which outside services are on.")

    // MARK: The owner's choices

    public static let serviceSetups = Endpoint<Nothing, Nothing, [ServiceSetup]>(
        "serviceSetups", .get, "/api/v1/settings/services", access: .owner,
        summary: "How each outside service is set up, without its secret.")

    public static let saveServiceSetup = Endpoint<Nothing, ServiceSetup, ServiceSetup>(
        "saveServiceSetup", .post, "/api/v1/settings/services", access: .owner,
        summary: "Configures one service. An omitted secret is kept, unless the host changes.",
        errors: [.notSetUp])

    public static let testService = Endpoint<Nothing, ServiceSetup, Nothing>(
        "testService", .post, "/api/v1/settings/services/test", access: .owner,
        summary: "Tests a service's settings without saving them.", errors: serviceErrors)

    public static let disconnectService = Endpoint<ServicePath, Nothing, ServiceSetup>(
        "disconnectService", .post, "/api/v1/settings/services/{service}/disconnect", access: .owner,
        summary: "Turns a service off, and deletes its keys and tokens.")

    public static let ownerContact = Endpoint<Nothing, Nothing, OwnerContact>(
        "ownerContact", .get, "/api/v1/settings/contact", access: .owner,
        summary: "The contact that is sent to outside services in the User-Agent.")

    public static let saveOwnerContact = Endpoint<Nothing, OwnerContact, OwnerContact>(
        "saveOwnerContact", .post, "/api/v1/settings/contact", access: .owner,
        summary: "Replaces the contact.")

    // MARK: Albums and songs

    public static let newReleases = Endpoint<Nothing, Nothing, NewReleases>(
        "newReleases", .get, "/api/v1/discover/releases", access: .listener,
        summary: "New releases. Albums by the library's artists come first.", errors: serviceErrors)

    public static let outsideAlbum = Endpoint<OutsideAlbumPath, Nothing, OutsideAlbumContents>(
        "outsideAlbum", .get, "/api/v1/discover/albums/{album}", access: .listener,
        summary: "An outside album's tracks, each with the library's own copy if there is one.",
        errors: [.notFound] + serviceErrors)

    public static let hotSearches = Endpoint<Nothing, Nothing, [String]>(
        "hotSearches", .get, "/api/v1/discover/search/hot", access: .listener,
        summary: "Trending searches on NetEase.", errors: serviceErrors)

    public static let outsideSuggestions = Endpoint<SearchQuery, Nothing, [String]>(
        "outsideSuggestions", .get, "/api/v1/discover/search/next", access: .listener,
        summary: "NetEase's search suggestions for a partial query.", errors: serviceErrors)

    public static let outsideSongs = Endpoint<Paged<SearchQuery>, Nothing, Page<Item>>(
        "outsideSongs", .get, "/api/v1/discover/search/songs", access: .listener,
        summary: "NetEase's songs, up to 100 at a time. They play like any other item.", errors: serviceErrors
    )

    public static let outsideAlbums = Endpoint<Paged<SearchQuery>, Nothing, Page<OutsideAlbum>>(
        "outsideAlbums", .get, "/api/v1/discover/search/albums", access: .listener,
        summary: "NetEase's albums, up to 100 at a time.", errors: serviceErrors)

    // MARK: Scrobbling

    public static let scrobbling = Endpoint<Nothing, Nothing, Scrobbling>(
        "scrobbling", .get, "/api/v1/scrobbling", access: .listener,
        summary: "Whether the listener's plays go to ListenBrainz, and how many are waiting.")

    public static let connectScrobbling = Endpoint<Nothing, ScrobblingToken, Scrobbling>(
        "connectScrobbling", .post, "/api/v1/scrobbling", access: .listener,
        summary: "Checks the listener's ListenBrainz token, and sends their plays from now on.",
        errors: serviceErrors)

    public static let disconnectScrobbling = Endpoint<Nothing, Nothing, Nothing>(
        "disconnectScrobbling", .post, "/api/v1/scrobbling/disconnect", access: .listener,
        summary: "Deletes the ListenBrainz token and any unsent plays.")

    // MARK: Last.fm

    public static let lastFMScrobbling = Endpoint<Nothing, Nothing, Scrobbling>(
        "lastFMScrobbling", .get, "/api/v1/scrobbling/lastfm", access: .listener,
        summary: "Whether the listener's plays go to Last.fm, and how many are waiting.")

    public static let requestLastFMApproval = Endpoint<Nothing, Nothing, Scrobbling>(
        "requestLastFMApproval", .post, "/api/v1/scrobbling/lastfm/approval", access: .listener,
        summary: "Starts connecting to Last.fm. The listener has an hour to allow access at approvalAddress.",
        errors: serviceErrors)

    public static let connectLastFM = Endpoint<Nothing, Nothing, Scrobbling>(
        "connectLastFM", .post, "/api/v1/scrobbling/lastfm", access: .listener,
        summary:
            "Finishes connecting once the listener has allowed access, and sends their plays from now on.",
        errors: serviceErrors)

    public static let disconnectLastFM = Endpoint<Nothing, Nothing, Nothing>(
        "disconnectLastFM", .post, "/api/v1/scrobbling/lastfm/disconnect", access: .listener,
        summary: "Deletes the Last.fm session key and any unsent plays, or cancels connecting.")

    public static let artistBiography = Endpoint<BiographyQuery, Nothing, ArtistBiography>(
        "artistBiography", .get, "/api/v1/artists/{artist}/biography", access: .listener,
        summary:
            "An artist's biography from Last.fm. Empty if that is off, has none or has not answered yet.",
        errors: [.notFound])
}
