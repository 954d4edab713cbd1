import Accounts
import Artwork
import Discover
import EarshotAPI
import EarshotModel
import Files
import HTTPServer
import Library
import Podcasts

// What both APIs send in the same way.
extension Services {
    /// As a JPEG, whether it is of something outside, of an episode or of the library's music.
    func cover(_ id: ArtworkID, size: ArtworkSize, for viewer: Viewer) async throws -> OpenFile {
        let source =
            if let outside = try await discover.pictures.source(of: id, for: viewer.user.id) {
                outside
            } else if let own = try await podcasts.source(of: id, for: viewer.user.id) {
                own
            } else {
                try await catalog.read(for: viewer) { try $0.source(of: id) }
            }
        return try await covers.jpeg(of: source, size: size)
    }

    func broadcast(of station: ItemID, for viewer: Viewer) async throws -> Response {
        let (type, audio) = try await discover.stations.listen(to: station, for: viewer)
        var response = Response(
            headers: ["Content-Type": type, "X-Accel-Buffering": "no"], body: .stream(audio))
        response.isPaced = true
        return response
    }
}
