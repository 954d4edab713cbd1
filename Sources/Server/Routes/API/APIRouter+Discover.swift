import EarshotAPI

extension APIRouter {
    mutating func addDiscoverRoutes(_ services: Services) {
        let discover = services.discover
        let albums = discover.albums
        let songs = discover.songs
        let accounts = discover.scrobblingAccounts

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

        add(API.scrobbling) { try await accounts.status(of: $0.viewer.user.id, at: .listenBrainz) }
        add(API.connectScrobbling) {
            try await accounts.connectToListenBrainz($0.viewer.user.id, with: $0.body.token)
        }
        add(API.disconnectScrobbling) {
            try await accounts.disconnect($0.viewer.user.id, from: .listenBrainz)
        }
        add(API.lastFMScrobbling) { try await accounts.status(of: $0.viewer.user.id, at: .lastFM) }
        add(API.requestLastFMApproval) { try await accounts.requestLastFMApproval(for: $0.viewer.user.id) }
        add(API.connectLastFM) { try await accounts.connectToLastFM($0.viewer.user.id) }
        add(API.disconnectLastFM) { try await accounts.disconnect($0.viewer.user.id, from: .lastFM) }

        add(API.artistBiography) {
            try await discover.biographies.biography(
                of: $0.parameters.artist, in: $0.parameters.language ?? .en, for: $0.viewer)
        }
    }
}
