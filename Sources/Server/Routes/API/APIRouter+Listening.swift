import EarshotAPI
import HTTPServer
import Library
import Listening

extension APIRouter {
    mutating func addListeningRoutes(_ services: Services) {
        let (catalog, listening) = (services.catalog, services.listening)

        read(API.home) { _, library in try library.home() }
        read(API.mix) { try $1.mix($0.kind, of: $0.subject) }
        read(API.history) { try $1.history($0) }
        add(API.applyOperations) { try await listening.apply($0.body.operations, for: $0.viewer) }

        read(API.playlists) { try $1.playlists($0) }
        read(API.playlist) { try $1.playlist($0.playlist) }
        read(API.playlistEntries) { try $1.entries(of: $0.subject.playlist, $0.page) }
        read(API.favourites) { _, library in try library.favourites() }
        add(API.exportPlaylist) { call in
            let text = try await catalog.read(for: call.viewer) { try $0.m3u(of: call.parameters.playlist) }
            return Response(bytes: Array(text.utf8), type: PlaylistReply.mediaType)
        }
        add(API.matchPlaylist) { call in try await catalog.read(for: call.viewer) { try $0.match(call.body) }
        }

        read(API.savedQueue) { _, library in QueueStatus(queue: try library.savedQueue()) }
        read(API.savedQueueEntries) { try $1.savedQueueEntries(history: $0.subject.historyLimit, $0.page) }
        add(API.saveQueue) { try await listening.save($0.body, for: $0.viewer) }
    }
}
