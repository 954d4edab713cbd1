import EarshotAPI
import Files
import HTTPServer

extension APIRouter {
    mutating func addLibraryRoutes(_ services: Services) {
        let catalog = services.catalog

        add(API.library) { try await catalog.summary(for: $0.viewer) }
        add(API.artists) { try await catalog.artists($0.parameters, for: $0.viewer) }
        add(API.artist) { try await catalog.artist($0.parameters.artist, for: $0.viewer) }
        add(API.artistAlbums) {
            try await catalog.albums(of: $0.parameters.path.artist, $0.parameters.page, for: $0.viewer)
        }
        add(API.album) { try await catalog.album($0.parameters.album, for: $0.viewer) }
        add(API.albumTracks) {
            try await catalog.tracks(of: $0.parameters.path.album, $0.parameters.page, for: $0.viewer)
        }
        add(API.item) { try await services.renditions.item($0.parameters.item, for: $0.viewer) }

        add(API.audio) { call in
            let wanted = call.parameters
            let rendition = try await services.renditions.rendition(
                wanted, for: call.viewer, urgency: call.request.method == "HEAD" ? .background : .interactive)
            return .immutable(
                rendition.file, type: rendition.mediaType,
                version: "\(wanted.version)-\(wanted.profile.rawValue)")
        }

        add(API.artwork) { call in
            let (id, size) = (call.parameters.artwork, call.parameters.size)
            let file = try await services.covers.jpeg(
                of: catalog.source(of: id, for: call.viewer), size: size)
            return .immutable(file, type: "image/jpeg", version: "\(id)-\(size.rawValue)")
        }
    }
}

extension Response {
    fileprivate static func immutable(_ file: OpenFile, type: String, version: String) -> Response {
        var response = Response(file: file, type: type, version: version)
        response.headers["Cache-Control"] = "private, max-age=31536000, immutable"
        return response
    }
}
