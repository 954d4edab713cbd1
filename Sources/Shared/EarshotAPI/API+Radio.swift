import EarshotModel

/// Stations, which are live items, and radio from the library.
extension API {
    static let radio: [any AnyEndpoint] = [
        searchStations, stations, addStation, keepStation, dropStation, onAir, libraryRadio,
    ]

    public static let searchStations = Endpoint<Paged<SearchQuery>, Nothing, Page<Item>>(
        "searchStations", .get, "/api/v1/stations/search", access: .listener,
        summary:
            "radio-browser's stations of that name, the most popular first. The total is only a least one.",
        errors: serviceErrors)

    public static let stations = Endpoint<Nothing, Nothing, [Item]>(
        "stations", .get, "/api/v1/stations", access: .listener,
        summary: "The listener's favourite stations, the latest first.")

    public static let addStation = Endpoint<Nothing, NewStation, Item>(
        "addStation", .post, "/api/v1/stations", access: .listener,
        summary: "Tunes in to a stream, a PLS or an M3U, and makes it a favourite.",
        errors: [.privateAddress, .deadAddress, .notAudio, .limitReached])

    public static let keepStation = Endpoint<ItemPath, Nothing, Nothing>(
        "keepStation", .post, "/api/v1/stations/{item}/keep", access: .listener,
        summary: "Makes a station a favourite.", errors: [.notFound, .limitReached])

    public static let dropStation = Endpoint<ItemPath, Nothing, Nothing>(
        "dropStation", .post, "/api/v1/stations/{item}/drop", access: .listener,
        summary: "Makes it one no longer.")

    public static let onAir = Endpoint<ItemPath, Nothing, OnAir>(
        "onAir", .get, "/api/v1/stations/{item}/on-air", access: .listener,
        summary: "The song that a station has last named, while the listener is hearing it.")

    public static let libraryRadio = Endpoint<Nothing, RadioRequest, [Item]>(
        "libraryRadio", .post, "/api/v1/library/radio", access: .listener,
        summary: "The next tracks of endless radio from the library. It changes nothing.", errors: [.notFound]
    )
}
