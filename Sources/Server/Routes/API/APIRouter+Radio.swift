import EarshotAPI
import Radio

extension APIRouter {
    mutating func addRadioRoutes(_ services: Services) {
        let stations = services.stations

        add(API.searchStations) {
            try await stations.search($0.parameters.subject.q, $0.parameters.page, for: $0.viewer)
        }
        add(API.stations) { try await stations.favourites(of: $0.viewer).map(\.item) }
        add(API.addStation) {
            try await stations.add(address: $0.body.address, named: $0.body.name, for: $0.viewer)
        }
        add(API.keepStation) { try await stations.addFavourite($0.parameters.item, for: $0.viewer) }
        add(API.dropStation) { try await stations.removeFavourite($0.parameters.item, for: $0.viewer) }
        add(API.onAir) { try stations.onAir(at: $0.parameters.item, for: $0.viewer) }
        add(API.libraryRadio) { call in
            try await services.musicLibrary.read(for: call.viewer) {
                try LibraryRadio($0).nextTracks(for: call.body)
            }
        }
    }
}
