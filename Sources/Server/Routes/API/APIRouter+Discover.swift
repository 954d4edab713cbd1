import EarshotAPI

extension APIRouter {
    mutating func addDiscoverRoutes(_ services: Services) {
        let discover = services.discover
        let albums = discover.albums
        let songs = discover.songs
        let scrobbler = discover.scrobbler

        add(API.discovery) { _ in try await discover.status() }
        add(API.serviceSetups) { _ in try await discover.setups() }
        add(API.saveServiceSetup) { try await discover.save($0.body) }
        add(API.testService) { try await discover.test($0.body) }
        add(API.ownerContact) { _ in try await services.settings.contact() }
        add(API.saveOwnerContact) { try await discover.save($0.body) }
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
    }
}
