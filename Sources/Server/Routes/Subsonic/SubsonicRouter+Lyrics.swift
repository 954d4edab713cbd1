import EarshotAPI
import EarshotModel
import Library
import Search
import Text

extension SubsonicRouter {
    mutating func addLyricsRoutes() {
        let services = services

        answer("getLyricsBySongId", as: "lyricsList") { call in
            let item = try await services.musicLibrary.read(for: call.viewer) {
                try $0.track(call.arguments.id()).item
            }
            let versions = try await services.discover.lyrics.lyrics(of: item.id, for: call.viewer)
            return ["structuredLyrics": versions.map { Element($0, of: item) }]
        }
        answer("getLyrics", as: "lyrics") { call in
            let title = call.arguments["title"] ?? ""
            let artist = call.arguments["artist"] ?? ""
            let pages = [SearchHit.Kind.track: PageRequest(limit: 20)]
            let found = try await services.search.select("\(title) \(artist)", pages: pages, for: call.viewer)
            return try await services.musicLibrary.read(for: call.viewer) { library in
                let tracks = try found[.track].map { try library.tracks($0) } ?? []
                return try library.plainLyrics(of: title, among: tracks)
            }
        }
    }
}

extension LibraryReader {
    fileprivate func plainLyrics(of title: String, among tracks: [Track]) throws -> Element {
        for item in tracks.map(\.item) where item.title.nameKey == title.tidied.nameKey {
            guard let lines = try lyrics(of: item.id).first?.lines else { continue }
            let text = lines.map(\.text).joined(separator: "\n")
            return ["artist": item.artist, "title": item.title, "value": text]
        }
        return ["value": ""]
    }
}

extension Element {
    fileprivate init(_ lyrics: Lyrics, of item: Item) {
        let lines: [Element] = lyrics.lines.map { ["start": $0.start, "value": $0.text] }
        self = [
            "lang": lyrics.language ?? "und", "synced": lyrics.isTimed, "displayArtist": item.artist,
            "displayTitle": item.title, "line": lines,
        ]
    }
}
