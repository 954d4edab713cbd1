import EarshotModel

/// Sorted and filtered lists of the library. Each takes a query as its body, and changes nothing.
extension API {
    static let lists: [any AnyEndpoint] = [
        listTracks, listAlbums, listArtists, listOutline, listItems, tagValues, previewRules,
    ]

    public static let listTracks = Endpoint<PageRequest, LibraryQuery, [Track]>(
        "listTracks", .post, "/api/v1/lists/tracks", access: .listener,
        summary: "One page of the tracks that match a query.")

    public static let listAlbums = Endpoint<PageRequest, LibraryQuery, [Album]>(
        "listAlbums", .post, "/api/v1/lists/albums", access: .listener,
        summary: "One page of the albums that match a query.")

    public static let listArtists = Endpoint<PageRequest, LibraryQuery, [Artist]>(
        "listArtists", .post, "/api/v1/lists/artists", access: .listener,
        summary: "One page of the artists that match a query.")

    public static let listOutline = Endpoint<ListPath, LibraryQuery, ListOutline>(
        "listOutline", .post, "/api/v1/lists/outline", access: .listener,
        summary: "How long a list is, and where each letter or year starts in it.")

    public static let listItems = Endpoint<Paged<ListPath>, LibraryQuery, [Item]>(
        "listItems", .post, "/api/v1/lists/items", access: .listener,
        summary: "One page of a list's tracks in playing order. A random order shuffles all of its tracks.")

    public static let tagValues = Endpoint<Paged<TagValuesQuery>, LibraryQuery, Page<TagValue>>(
        "tagValues", .post, "/api/v1/lists/values", access: .listener,
        summary: "The composers, works, labels or other values of a tag among the tracks that match a query.")

    public static let previewRules = Endpoint<RulesQuery, LibraryQuery, RulesPreview>(
        "previewRules", .post, "/api/v1/lists/preview", access: .listener,
        summary: "Previews a smart playlist's rules, and reports any problems.")
}
