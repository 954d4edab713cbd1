import EarshotModel

@testable import EarshotCore

extension Item {
    /// Its album is named by its first letter, as in "a1", if a digit follows.
    static func track(_ name: String, _ format: AudioFormat = .mp3, version: String = "1") -> Item {
        let album = name.dropFirst().first?.isNumber == true ? name.prefix(1).uppercased() : nil
        var item = Item(
            id: ItemID(rawValue: name), title: name, artist: nil, album: album,
            artwork: album.map(ArtworkID.init), duration: 180_000, format: format,
            audioVersion: AudioVersion(rawValue: version), capabilities: [.seekable, .cacheable])
        item.albumID = album.map(AlbumID.init)
        return item
    }

    /// Ten minutes of speech.
    static func episode(_ name: String, version: String = "1") -> Item {
        var item = track(name, version: version)
        item.duration = 600_000
        item.capabilities = [.seekable, .cacheable, .spoken]
        return item
    }
}

extension [Item] {
    static func album(_ letter: String, _ count: Int = 3) -> [Item] {
        (1...count).map { .track("\(letter)\($0)") }
    }
}

extension SearchResults {
    static func of(_ titles: [String], total: Int? = nil, next: [String] = []) -> SearchResults {
        SearchResults(
            total: total ?? titles.count, next: next.map { NextCharacter(text: $0, count: 1) },
            results: titles.map { SearchHit(kind: .track, id: $0, title: $0, artwork: nil) },
            isApproximate: false)
    }
}
