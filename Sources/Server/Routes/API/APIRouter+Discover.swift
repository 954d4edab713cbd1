import Discover
import EarshotAPI
import HTTPServer

extension APIRouter {
    mutating func addDiscoverRoutes(_ services: Services) {
        let discover = services.discover
        let (albums, songs, scrobbler) = (discover.albums, discover.songs, discover.scrobbler)

        add(API.discovery) { _ in try await discover.status() }
        add(API.serviceSetups) { _ in try await discover.setups() }
        add(API.saveServiceSetup) { try await discover.save($0.body) }
        add(API.testService) { try await discover.test($0.body) }
        add(API.disconnectService) { try await discover.disconnect($0.parameters.service) }

        add(API.newReleases) { try await albums.newReleases(for: $0.viewer) }
        add(API.outsideAlbum) { try await albums.contents(of: $0.parameters.album, for: $0.viewer) }
        add(API.hotSearches) { _ in try await songs.hotSearches() }
        add(API.outsideSuggestions) { try await songs.suggestions(for: $0.parameters.q) }
        add(API.outsideSongs) {
            try await songs.songs(matching: $0.parameters.subject.q, $0.parameters.page, for: $0.viewer)
        }
        add(API.outsideAlbums) {
            try await albums.albums(matching: $0.parameters.subject.q, $0.parameters.page, for: $0.viewer)
        }

        add(API.scrobbling) { try await scrobbler.status(of: $0.viewer.user.id) }
        add(API.connectScrobbling) { try await scrobbler.connect($0.viewer.user.id, with: $0.body.token) }
        add(API.disconnectScrobbling) { try await scrobbler.disconnect($0.viewer.user.id) }

        addRadioRoutes(discover.stations, services)
        addSubscriptionRoutes(discover.subscriptions)
    }

    private mutating func addRadioRoutes(_ stations: Stations, _ services: Services) {
        add(API.searchStations) {
            try await stations.search($0.parameters.subject.q, $0.parameters.page, for: $0.viewer)
        }
        add(API.stations) { try await stations.favourites(of: $0.viewer) }
        add(API.addStation) {
            try await stations.add(address: $0.body.address, named: $0.body.name, for: $0.viewer)
        }
        add(API.keepStation) { try await stations.keep($0.parameters.item, for: $0.viewer) }
        add(API.dropStation) { try await stations.drop($0.parameters.item, for: $0.viewer) }
        add(API.onAir) { try stations.onAir(at: $0.parameters.item, for: $0.viewer) }
        add(API.libraryRadio) { call in
            try await services.catalog.read(for: call.viewer) { try $0.radio(call.body) }
        }
    }

    private mutating func addSubscriptionRoutes(_ subscriptions: Subscriptions) {
        add(API.subscribe) { try await subscriptions.subscribe(to: $0.body.address, for: $0.viewer) }
        add(API.unsubscribe) {
            try await subscriptions.unsubscribe(from: $0.parameters.series, for: $0.viewer)
        }
        add(API.refreshSubscription) { try await subscriptions.refresh($0.parameters.series, for: $0.viewer) }
        add(API.importSubscriptions) { try await subscriptions.add($0.body, for: $0.viewer) }
        add(API.exportSubscriptions) {
            Response(
                bytes: Array(try await subscriptions.opml(for: $0.viewer).utf8), type: OutlineReply.mediaType)
        }
        add(API.showNotes) { try await subscriptions.notes(of: $0.parameters.item, for: $0.viewer) }
    }
}
