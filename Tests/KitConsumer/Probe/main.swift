// Uses EarshotKit as another package would, for Tests/EndToEnd/api/test_kit_consumer.py.
// It answers each line of words with a line.
import EarshotKit
import Foundation

let folder = URL(filePath: CommandLine.arguments[1])
let servers = try Servers(folder: folder)
guard let session = try servers.resume() else { exit(1) }
let listening = try await Listening(session, network: FixedNetwork(.wifi))

@MainActor
func item(titled title: String) async throws -> Item {
    for artist in try await listening.catalog.read(.artists) {
        if let item = try await listening.catalog.items(of: artist.id).first(where: { $0.title == title }) {
            return item
        }
    }
    throw APIError(.notFound, "No \(title).")
}

@MainActor
func answer(_ words: [String]) async throws -> String {
    switch words[0] {
    case "read":
        let rendition = try await RenditionID(of: item(titled: words[1]), as: .original)
        var all = Data()
        for try await piece in try await listening.audio.bytes(RangeRequest(header: words[2]), of: rendition)
        { all += piece }
        return all.base64EncodedString()
    case "cover":
        guard let cover = try await item(titled: words[1]).artwork else { return "none" }
        return try await listening.artwork.picture(cover, size: .medium).base64EncodedString()
    case "favourite":
        listening.send(.playlists(.toggleFavourite(try await item(titled: words[1]))))
        return "\(listening.favourites.count)"
    case "star-and-listen":
        var events = try await session.client.events()
        listening.send(.playlists(.toggleFavourite(try await item(titled: words[1]))))
        return try await events.next()?.kind.rawValue ?? "none"
    case "keep-downloaded":
        listening.send(.cache(.keepUpToDate(ListID(rawValue: words[1]), true)))
        return "done"
    case "count-downloads":
        return "\(listening.storage.lists.first { $0.list.rawValue == words[1] }?.count ?? 0)"
    case "sign-out":
        try await servers.signOut(stopping: listening)
        return "done"
    default:
        return "unknown"
    }
}

while let line = await Task.detached(operation: { readLine() }).value {
    let reply: String
    do {
        reply = try await answer(line.components(separatedBy: "\t"))
    } catch {
        reply = "error: \(error.localizedDescription)"
    }
    FileHandle.standardOutput.write(Data((reply + "\n").utf8))
}
await listening.close()
