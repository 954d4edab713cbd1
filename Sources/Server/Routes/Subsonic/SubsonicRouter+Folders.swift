import EarshotAPI
import Library
import ServerCore

extension SubsonicRouter {
    mutating func addFolderRoutes() {
        read("getMusicFolders", as: "musicFolders") { _, library in
            let roots: [Element] = library.rootNames.map { ["id": $0.number, "name": $0.name] }
            return ["musicFolder": roots]
        }
        read("getIndexes", as: "indexes") { arguments, library in
            let lastChange = try library.lastChange()
            let isKnown = try arguments.number("ifModifiedSince").map { $0 >= lastChange } ?? false
            let roots = isKnown ? [] : try library.rootFolders()
            let folders = try roots.flatMap { try library.folders(in: $0.id) }
            let tracks = try roots.flatMap { try library.tracks(in: $0.id) }

            let index = Element(
                indexOf: folders.map { ["id": $0.id, "name": $0.name] }, letters: folders.map(\.letter))
            return try index + ["lastModified": lastChange, "child": library.elements(tracks)]
        }
        read("getMusicDirectory", as: "directory") { arguments, library in
            try library.directory(arguments.required("id"))
        }
    }
}

extension LibraryReader {
    /// Searches and album lists give apps that browse by folder the ids of artists and albums.
    fileprivate func directory(_ id: String) throws -> Element {
        switch try entry(id) {
        case .folder(let folder):
            let children = try folders(in: folder.id).map(Element.init) + elements(tracks(in: folder.id))
            return ["id": folder.id, "parent": folder.parent, "name": folder.name, "child": children]
        case .artist(let artist):
            let children = try directories(albums(of: artist.id, .everything).items)
            return ["id": artist.id, "name": artist.name, "child": children]
        case .album(let album):
            let children = try elements(tracks(of: album.id, .everything).items)
            return ["id": album.id, "parent": album.artistID, "name": album.title, "child": children]
        case .track, .playlist, nil:
            throw SubsonicError(.notFound, "The library has no such directory.")
        }
    }
}
