import Accounts
import Discover
import EarshotAPI
import EarshotModel
import Library
import Networking
import Streaming

extension SubsonicRouter {
    mutating func addMediaRoutes() {
        let services = services

        send("stream") { call in
            let item = try await services.items.item(call.arguments.id(), for: call.viewer)
            guard item.isShownToApps else { throw APIError(.notInLibrary(kind: .track)) }
            let preferences = try Conversion.Preferences(
                formatNamed: call.arguments["format"],
                kilobitsPerSecondLimit: call.arguments.number("maxBitRate"),
                offset: call.arguments.time("timeOffset") ?? 0)
            return .revalidated(
                try await services.renditions.current(item.id, as: preferences, for: call.viewer))
        }
        send("getCoverArt") { call in
            let wanted = try call.arguments.number("size").flatMap { $0 > 0 ? $0 : nil } ?? .max
            let size = ArtworkSize.allCases.first { $0.side >= wanted } ?? .large
            let artwork = try await services.musicLibrary.read(for: call.viewer) {
                try $0.artwork(behind: call.arguments.required("id"))
            }
            let file = try await services.cover(artwork, size: size, for: call.viewer)
            return .revalidated(
                file: Response(file: file, type: "image/jpeg", version: "\(artwork)-\(size.rawValue)"))
        }
        send("getAvatar") { call in
            try call.arguments.checkUsername(is: call.viewer.user)
            let (file, version) = try await services.covers.avatar(of: call.viewer.user)
            return .revalidated(file: Response(file: file, type: "image/jpeg", version: version))
        }
    }
}

extension LibraryReader {
    /// Apps ask for a cover by its own id, or by that of what it shows.
    fileprivate func artwork(behind id: String) throws -> ArtworkID {
        try entry(id)?.artwork ?? podcasts.episodes([ItemID(rawValue: id)]).first?.item.artwork
            ?? ArtworkID(rawValue: id)
    }
}

extension Item {
    /// Apps see episodes and stations from other servers, but not their songs.
    fileprivate var isShownToApps: Bool { !self.is(.relayed) || self.is(.spoken) || self.is(.live) }
}

extension Response {
    /// These addresses stay the same when what they name changes.
    fileprivate static func revalidated(file response: Response) -> Response {
        var response = response
        response.headers["Cache-Control"] = "private, no-cache"
        return response
    }

    static func revalidated(_ audio: AudioContent) -> Response {
        Response(audio) {
            .revalidated(file: Response(content: $0.content, type: $0.mediaType, version: $0.edition))
        }
    }
}

extension LibraryEntry {
    fileprivate var artwork: ArtworkID? {
        switch self {
        case .track(let track): track.item.artwork
        case .album(let album): album.artwork
        case .artist(let artist): artist.artwork
        case .folder(let folder): folder.artwork
        case .playlist(let playlist): playlist.covers.first
        }
    }
}
