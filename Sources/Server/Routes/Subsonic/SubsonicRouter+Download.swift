import EarshotAPI
import EarshotModel
import Foundation
import Library
import Listening
import Networking
import Streaming
import SystemSupport

extension SubsonicRouter {
    /// A song or an episode comes as its own file, and anything that holds several as a ZIP.
    mutating func addDownloadRoute() {
        let services = services

        send("download") { call in
            let id = try call.arguments.required("id")
            if let (name, tracks) = try await services.musicLibrary.read(
                for: call.viewer, { try $0.collection(id) })
            {
                guard !tracks.isEmpty else {
                    throw SubsonicError(.notFound, "\(name) has no songs to download.")
                }
                let bytes = try await services.renditions.archive(
                    of: archiveEntries(for: tracks), for: call.viewer)
                var names = UniqueFileNames()
                var response = Response(headers: ["Content-Type": "application/zip"], body: .stream(bytes))
                response.isPaced = true
                return response.saved(as: names.take(name, extension: "zip"))
            }
            let recording = try await services.musicLibrary.read(for: call.viewer) {
                try $0.recording(ItemID(rawValue: id))
            }
            let audio = try await services.renditions.current(recording.item.id, as: .raw, for: call.viewer)
            return Response.revalidated(audio).saved(as: FilePath(recording.path).name)
        }
    }
}

/// Each file keeps its own name, in as few of its folders as tell the files apart.
private func archiveEntries(for tracks: [Track]) -> [Renditions.ArchiveEntry] {
    let unique = tracks.uniqued(by: \.item.id)
    let folders = unique.map { FilePath($0.ownPath).parent.components }
    let shared = folders.reduce(folders[0].count) { count, folder in
        min(count, zip(folders[0], folder).prefix { $0 == $1 }.count)
    }
    var namesByFolder: [String: UniqueFileNames] = [:]
    return zip(unique, folders).map { track, folder in
        let prefix = folder.dropFirst(shared).map { name in
            var names = UniqueFileNames()
            return "\(names.take(name.description))/"
        }.joined()
        let file = FilePath(track.ownPath)
        let name = namesByFolder[prefix, default: UniqueFileNames()]
            .take(file.stem, extension: track.item.format.suffix(ofFileNamed: track.ownPath))
        return Renditions.ArchiveEntry(item: track.item.id, name: prefix + name.description)
    }
}

extension TrackOrEpisode {
    fileprivate var path: String {
        switch self {
        case .track(let track): track.ownPath
        case .episode(let episode): episode.ownPath
        }
    }
}

extension Response {
    private static let plainCharacters = CharacterSet(
        charactersIn: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._")

    fileprivate func saved(as name: FilePath) -> Response {
        let escaped = name.description.addingPercentEncoding(withAllowedCharacters: Self.plainCharacters)
        var response = self
        response.headers["Content-Disposition"] = "attachment; filename*=UTF-8''\(escaped ?? "")"
        return response
    }
}
