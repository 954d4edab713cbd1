import Artwork
import EarshotAPI
import EarshotModel
import Foundation
import HTTPServer
import Library
import Streaming

extension SubsonicRouter {
    mutating func addMediaRoutes() {
        let services = services

        send("stream") { call in
            let track = try await services.track(call)
            let conversion = try Conversion(
                of: track, toFormatNamed: call.arguments["format"],
                kilobitsPerSecondLimit: call.arguments.number("maxBitRate"))
            return try await services.audio(of: track, as: conversion, call)
        }
        send("download") { call in
            let track = try await services.track(call)
            var response = try await services.audio(of: track, as: nil, call)
            let name = track.ownPath.split(separator: "/").last?.addingPercentEncoding(
                withAllowedCharacters: .fileName)
            response.headers["Content-Disposition"] = "attachment; filename*=UTF-8''\(name ?? "")"
            return response
        }
        send("getCoverArt") { call in
            let wanted = try call.arguments.number("size").flatMap { $0 > 0 ? $0 : nil } ?? .max
            let size = ArtworkSize.allCases.first { $0.side >= wanted } ?? .large
            let source = try await services.catalog.read(for: call.viewer) { library in
                let id = try call.arguments.required("id")
                return try library.source(of: library.entry(id)?.artwork ?? ArtworkID(rawValue: id))
            }
            let file = try await services.covers.jpeg(of: source, size: size)
            return .revalidated(
                file: Response(file: file, type: "image/jpeg", version: "\(source.id)-\(size.rawValue)"))
        }
    }
}

extension Services {
    fileprivate func track(_ call: SubsonicRouter.Call) async throws -> Track {
        try await catalog.read(for: call.viewer) { try $0.track(call.arguments.id()) }
    }

    fileprivate func audio(
        of track: Track, as conversion: Conversion?, _ call: SubsonicRouter.Call
    ) async throws -> Response {
        let rendition = try await renditions.current(track.item.id, as: conversion, for: call.viewer)
        return .revalidated(
            file: Response(content: rendition.content, type: rendition.mediaType, version: rendition.edition))
    }
}

extension Response {
    /// These addresses stay the same when what they name changes.
    fileprivate static func revalidated(file response: Response) -> Response {
        var response = response
        response.headers["Cache-Control"] = "private, no-cache"
        return response
    }
}

extension CatalogEntry {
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

extension CharacterSet {
    fileprivate static let fileName = CharacterSet(
        charactersIn: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._")
}
