import EarshotAPI
import EarshotModel
import Foundation
import Library
import Listening
import Storage

extension SubsonicRouter {
    private static let tooMany = SubsonicError(
        .generic, "Name at most \(Arguments.pageLimit) things at a time.")

    mutating func addListeningRoutes() {
        for (name, isStarred) in ["star": true, "unstar": false] {
            write(name, announcing: [.playlistsChanged]) { arguments, editor in
                let ids = ["id", "albumId", "artistId"].flatMap(arguments.all)
                guard ids.count <= Arguments.pageLimit else { throw Self.tooMany }
                for id in try ids.isEmpty ? [arguments.required("id")] : ids {
                    try editor.setStar(isStarred, on: id)
                }
            }
        }
        write("setRating") { arguments, editor in
            let rating = try arguments.requiredNumber("rating")
            try editor.setRating(rating == 0 ? nil : rating, on: arguments.required("id"))
        }
        write("scrobble", announcing: [.playsChanged]) { arguments, editor in
            let (ids, times) = (arguments.all("id"), arguments.all("time").map { Timestamp($0) })
            if ids.count < 2 { _ = try editor.library.source(of: arguments.id() as ItemID) }
            guard arguments["submission"]?.lowercased() != "false" else { return }
            guard ids.count <= Arguments.pageLimit else { throw Self.tooMany }
            for (place, item) in ids.enumerated() {
                let time =
                    (place < times.count ? times[place] : nil)
                    ?? Timestamp(Date().timeIntervalSince1970 * 1000)
                // An app that tries again sends the same time.
                try editor.recordPlay(
                    OperationID(rawValue: "\(item.prefix(20))@\(time)"), of: ItemID(rawValue: item), at: time)
            }
        }
        for (name, result, byFolder) in [("getStarred", "starred", true), ("getStarred2", "starred2", false)]
        {
            read(name, as: result) { _, library in
                let starred: [SearchHit.Kind: Selection] = [
                    .artist: library.starredArtists, .album: library.starredAlbums,
                    .track: try library.contents(of: .favourites),
                ]
                return try library.mixedList(starred, byFolder: byFolder)
            }
        }
    }
}
