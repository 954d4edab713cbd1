import Discover
import EarshotModel
import Library

extension SubsonicRouter {
    /// The protocol's stations are the server's. Here they are each listener's favourites.
    mutating func addStationRoutes() {
        let (catalog, stations) = (services.catalog, services.discover.stations)

        read("getInternetRadioStations", as: "internetRadioStations") { _, library in
            let kept: [Element] = try library.keptStations().map {
                [
                    "id": $0.item.id, "name": $0.item.title, "streamUrl": $0.address,
                    "homePageUrl": $0.homePage, "coverArt": $0.item.artwork,
                ]
            }
            return ["internetRadioStation": kept]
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
            let station = try await catalog.read(for: call.viewer) { try $0.keptStation(call.arguments.id()) }
            try await stations.drop(station.item.id, for: call.viewer)
        }
    }
}
