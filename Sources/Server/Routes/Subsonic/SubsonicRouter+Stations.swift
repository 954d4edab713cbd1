import EarshotModel
import Library

extension SubsonicRouter {
    /// The protocol's stations are the server's. Here they are each listener's favourites.
    mutating func addStationRoutes() {
        let stations = services.stations

        answer("getInternetRadioStations", as: "internetRadioStations") { call in
            let favourites: [Element] = try await stations.favouritesWithStreams(of: call.viewer).map {
                [
                    "id": $0.item.id, "name": $0.item.title, "streamUrl": $0.stream ?? $0.address,
                    "homePageUrl": $0.homePage, "coverArt": $0.item.artwork,
                ]
            }
            return ["internetRadioStation": favourites]
        }
        perform("createInternetRadioStation") { call in
            _ = try await stations.add(
                address: call.arguments.required("streamUrl"), named: call.arguments.required("name"),
                homePage: call.arguments["homepageUrl"], for: call.viewer)
        }
        perform("updateInternetRadioStation") { call in
            try await stations.update(
                call.arguments.id(), address: call.arguments.required("streamUrl"),
                name: call.arguments.required("name"), homePage: call.arguments["homepageUrl"],
                for: call.viewer)
        }
        perform("deleteInternetRadioStation") { call in
            let station = try await stations.favourite(call.arguments.id(), of: call.viewer)
            try await stations.removeFavourite(station.item.id, for: call.viewer)
        }
    }
}
