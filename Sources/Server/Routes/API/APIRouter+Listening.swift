import EarshotAPI
import Library
import Listening
import Networking

extension APIRouter {
    mutating func addListeningRoutes(_ services: Services) {
        let musicLibrary = services.musicLibrary
        let listening = services.listening

        read(API.home) { _, library in try HomeReader(library).home() }
        read(API.mix) { try HomeReader($1).mix($0.kind, of: $0.subject) }
        read(API.history) { try ItemLists($1, items: services.items).history($0) }
        add(API.applyOperations) { try await listening.apply($0.body, for: $0.viewer) }

        read(API.statistics) {
            try StatisticsReader($1, items: services.items, timeZone: $0.timeZone).statistics(for: $0.period)
        }
        read(API.statisticsYears) {
            try StatisticsReader($1, items: services.items, timeZone: $0.timeZone).years()
        }

        read(API.playlists) { try $1.playlists($0) }
        read(API.playlist) { try $1.playlist($0.playlist) }
        read(API.playlistEntries) {
            try ItemLists($1, items: services.items).entries(of: $0.subject.playlist, $0.page)
        }
        read(API.favourites) { _, library in try library.favourites() }
        add(API.exportPlaylist) { call in
            let text = try await musicLibrary.read(for: call.viewer) {
                try $0.m3u(of: call.parameters.playlist)
            }
            return Response(bytes: Array(text.utf8), type: PlaylistReply.mediaType)
        }
        query(API.matchPlaylist) { try $2.match($1) }
        add(API.setPlaylistCover) {
            try await services.tidy.pictures.set($0.body, of: $0.parameters.playlist, viewer: $0.viewer)
        }
        read(API.marks) { _, library in try library.marks() }

        read(API.savedQueue) { _, library in QueueStatus(queue: try library.queue.savedQueue()) }
        read(API.savedQueueEntries) {
            try ItemLists($1, items: services.items).savedQueueEntries(
                history: $0.subject.historyLimit, $0.page)
        }
        add(API.saveQueue) { try await listening.save($0.body, for: $0.viewer) }
    }
}
