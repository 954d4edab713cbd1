import EarshotAPI
import Library
import Networking
import Podcasts
import SystemSupport

extension APIRouter {
    mutating func addLibraryRoutes(_ services: Services) {
        read(API.library) { _, library in try library.summary() }
        read(API.artists) { try $1.artists($0) }
        read(API.artist) { try $1.artist($0.artist) }
        read(API.artistAlbums) { try $1.albums(of: $0.subject.artist, $0.page) }
        read(API.album) { try $1.album($0.album) }
        read(API.albumTracks) { try $1.tracks(of: $0.subject.album, $0.page) }
        read(API.albums) { try $1.albums(inGenre: $0.subject.genre, $0.page) }
        read(API.genres) { _, library in try library.genres() }
        read(API.folder) { try $1.contents(ofFolder: $0.folder) }
        read(API.track) { try $1.track($0.item) }
        add(API.lyrics) { try await services.discover.lyrics.lyrics(of: $0.parameters.item, for: $0.viewer) }
        add(API.item) { try await services.renditions.item($0.parameters.item, for: $0.viewer) }

        add(API.artwork) { call in
            let id = call.parameters.artwork
            let size = call.parameters.size
            let file = try await services.cover(id, size: size, for: call.viewer)
            return .immutable([Piece(file)], type: "image/jpeg", version: "\(id)-\(size.rawValue)")
        }
    }
}

extension Response {
    static func immutable(_ content: [Piece], type: String, version: String) -> Response {
        var response = Response(content: content, type: type, version: version)
        response.headers["Cache-Control"] = "private, max-age=31536000, immutable"
        return response
    }
}
