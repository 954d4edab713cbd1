import EarshotModel

/// Stations, which are live items, and radio from the library.
extension API {
    static let radio: [any AnyEndpoint] = [
        searchStations, stations, addStation, keepStation, dropStation, onAir, libraryRadio,
    ]

    public static let searchStations = Endpoint<Paged<SearchQuery>, Nothing, Page<Item>>(
        "searchStations", .get, "/api/v1/stations/search", access: .listener,
        summary:
            "Searches radio-browser by station name, most popular first. The total is a lower bound.",
        errors: serviceErrors)

    public static let stations = Endpoint<Nothing, Nothing, [Item]>(
        "stations", .get, "/api/v1/stations", access: .listener,
        summary: "The listener's favourite stations, the latest first.")

    public static let addStation = Endpoint<Nothing, NewStation, Item>(
        "addStation", .post, "/api/v1/stations", access: .listener,
        summary: "Checks a stream, PLS or M3U address, and adds it to the favourite stations.",
        errors: [.privateAddress, .deadAddress, .notAudio, .limitReached])

    public static let keepStation = Endpoint<ItemPath, Nothing, Nothing>(
        "keepStation", .post, "/api/v1/stations/{item}/keep", access: .listener,
        summary: "Adds a station to the favourites.", errors: [.notFound, .limitReached])

    public static let dropStation = Endpoint<ItemPath, Nothing, Nothing>(
        "dropStation", .post, "/api/v1/stations/{item}/drop", access: .listener,
        summary: "Removes a station from the favourites.")

    public static let onAir = Endpoint<ItemPath, Nothing, OnAir>(
        "onAir", .get, "/api/v1/stations/{item}/on-air", access: .listener,
        summary: "The song that a station is playing, while the listener is streaming it.")

    public static let libraryRadio = Endpoint<Nothing, RadioRequest, [Item]>(
        "libraryRadio", .post, "/api/v1/library/radio", access: .listener,
        summary: "The next tracks of endless radio from the library. It changes nothing.", errors: [.notFound]
    )
}
