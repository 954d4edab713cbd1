import EarshotModel
import Search
import Testing

@testable import EarshotCore

/// The server makes the keys, and the client's core searches by them.
@Suite struct SearchKeysTests {
    static let items = [
        ("月光", "许美静"), ("約定", "王菲"), ("サクラ", "Ann"), ("Café Don’t", "Røyksopp"), ("T.N.T.", "AC/DC"),
        ("사랑해", "Ann"), ("音乐", "Ann"),
    ].map { title, artist in
        var item = Item(
            id: ItemID(rawValue: title), title: title, artist: artist, album: "Hits", artwork: nil,
            duration: nil,
            format: .mp3, audioVersion: .example, capabilities: [])
        item.albumID = AlbumID(rawValue: "hits")
        item.artistID = ArtistID(rawValue: artist)
        return item
    }

    func titles(_ text: String, in scope: SearchScope, among items: [Item] = items) -> [String] {
        StoredIndex(Self.items.map(SearchKeys.init))
            .results(for: StoredQuery(text: text, scope: scope, offset: 0, limit: 50), among: items.map(\.id))
            .results.map(\.title)
    }

    @Test(arguments: [
        ("yueguang", "月光"), ("yg", "月光"), ("yue光", "月光"), ("yuegu", "月光"), ("xmj 月", "月光"), ("约定", "約定"),
        ("許美靜", "月光"), ("sakura", "サクラ"), ("さくら", "サクラ"), ("dont cafe", "Café Don’t"), ("royk", "Café Don’t"),
        ("røyk", "Café Don’t"), ("acdc tnt", "T.N.T."), ("saranghae", "사랑해"), ("yinyue", "音乐"),
    ])
    func aStoredTrackIsFoundByEveryWayToTypeIt(text: String, title: String) {
        #expect(titles(text, in: .tracks) == [title])
    }

    @Test func artistsAndAlbumsComeOnceAndOnlyWhatIsStoredIsFound() {
        #expect(titles("ann", in: .all) == ["Ann", "Hits", "サクラ", "사랑해", "音乐"])
        #expect(titles("yg", in: .all, among: Array(Self.items.dropFirst())) == [])
        #expect(titles("guangyue", in: .all) == [] && titles("!", in: .all) == [])
    }
}
