import EarshotModel
import Testing

@testable import EarshotCore

/// Pins version 1 of each record that a device stores, with the text that release 0.1.0 wrote for it.
///
/// These texts must never be edited. A record may gain a field, if it also opens without that field.
@Suite struct StoredRecordTests {
    @Test func queueEntries() throws {
        try expect(Entry(id: id("e1"), item: item), isStoredAs: #"{"id":"e1","item":\#(itemText)}"#)
        let bare = Item(
            id: id("s1"), title: "", artist: nil, album: nil, artwork: nil, duration: nil, format: .other,
            audioVersion: id("v"), capabilities: [.live, .spoken, .relayed, .clip, .withheld])
        try expect(
            Entry(id: id("e2"), item: bare),
            isStoredAs: """
                {"id":"e2","item":{"id":"s1","title":"","format":"other","audioVersion":"v",\
                "capabilities":["live","spoken","relayed","clip","withheld"]}}
                """)
    }

    @Test func bookmarks() throws {
        try expect(bookmark, isStoredAs: bookmarkText)
        try expect(Bookmark(place: nil, time: 5), isStoredAs: #"{"version":1,"time":5}"#)
    }

    @Test func queueSnapshot() throws {
        try expect(
            QueueSnapshot(lastList: [id("e1")], unshuffled: [id("e2"), id("e1")], bookmark: bookmark),
            isStoredAs: """
                {"version":1,"lastList":["e1"],"unshuffled":["e2","e1"],"bookmark":\(bookmarkText)}
                """)
    }

    @Test func preferences() throws {
        try expect(
            Preferences(
                device: id("d1"), volume: 40, evensOutLoudness: true, repeatMode: .one, declinedOffer: 7,
                speech: SpeechSettings(speed: 150, skipSeconds: 30), correctionsSeen: 9,
                radio: RadioSeed(artist: id("ar1"), track: id("t1"), name: "Björk")),
            isStoredAs: """
                {"version":1,"device":"d1","volume":40,"evensOutLoudness":true,"repeatMode":"one",\
                "declinedOffer":7,"speech":{"speed":150,"skipSeconds":30},"correctionsSeen":9,\
                "radio":{"artist":"ar1","track":"t1","name":"Björk"}}
                """)
    }

    @Test func preferencesOpenWithoutSpeechSettings() throws {
        let text = #"{"version":1,"device":"d1","volume":40,"evensOutLoudness":false,"repeatMode":"off"}"#
        #expect(try read(Preferences.self, from: text).speech == SpeechSettings())
    }

    @Test func pendingOperations() throws {
        let slots = [Slot(id: id("e1"), item: id("t1"))]
        let changes: [(Change, String)] = [
            (.played(id("t1")), #""played","item":"t1""#),
            (
                .reached(id("t1"), position: 8, isHeard: true),
                #""reached","item":"t1","position":8,"isHeard":true"#
            ),
            (.createPlaylist(id("p1"), name: "N"), #""createPlaylist","playlist":"p1","name":"N""#),
            (.renamePlaylist(id("p1"), name: "N"), #""renamePlaylist","playlist":"p1","name":"N""#),
            (.movePlaylist(id("p1"), before: id("p2")), #""movePlaylist","playlist":"p1","before":"p2""#),
            (.movePlaylist(id("p1"), before: nil), #""movePlaylist","playlist":"p1""#),
            (.deletePlaylist(id("p1")), #""deletePlaylist","playlist":"p1""#),
            (.restorePlaylist(id("p1")), #""restorePlaylist","playlist":"p1""#),
            (
                .addEntries(slots, to: id("p1"), before: id("e2")),
                #""addEntries","entries":[{"id":"e1","item":"t1"}],"playlist":"p1","before":"e2""#
            ),
            (
                .moveEntry(id("e1"), in: id("p1"), before: id("e2")),
                #""moveEntry","entry":"e1","playlist":"p1","before":"e2""#
            ),
            (
                .removeEntries([id("e1")], from: id("p1")),
                #""removeEntries","entries":["e1"],"playlist":"p1""#
            ),
        ]
        for (change, fields) in changes {
            let operation = ListenerOperation(id: id("o1"), madeAt: 3, change: change)
            try expect(
                PendingOperation(operation: operation, items: [item]),
                isStoredAs: """
                    {"version":1,"operation":{"id":"o1","madeAt":3,"change":{"type":\(fields)}},\
                    "items":[\(itemText)]}
                    """)
        }
    }

    @Test func copies() throws {
        try expect(
            copy,
            isStoredAs: """
                {"version":1,"rendition":{"item":"t1","version":"v2","profile":"aac192"},\
                "edition":{"tag":"etag","mediaType":"audio/mp4","length":600000},"sizes":[524288,75712],\
                "changedAt":11,"tier":"kept","verifiedAt":12,"playedAt":13,"item":\(itemText)}
                """)
    }

    /// The web app changes a copy itself, and its fields then come in another order.
    @Test func fieldsMayComeInAnyOrder() throws {
        let text = """
            {"tier":"kept","item":\(itemText),"playedAt":13,"verifiedAt":12,"changedAt":11,\
            "sizes":[524288,75712],"edition":{"length":600000,"mediaType":"audio/mp4","tag":"etag"},\
            "rendition":{"profile":"aac192","version":"v2","item":"t1"},"version":1}
            """
        #expect(try read(CachedCopy.self, from: text) == copy)
    }

    @Test func downloads() throws {
        try expect(
            Download(
                item: item, profile: .remux, askedAt: 21, waitsForWiFi: false, lists: [id("al1"), id("p1")],
                isCancelled: true),
            isStoredAs: """
                {"version":1,"item":\(itemText),"profile":"remux","askedAt":21,"waitsForWiFi":false,\
                "lists":["al1","p1"],"isCancelled":true}
                """)
    }

    @Test func cacheSettings() throws {
        var settings = CacheSettings()
        settings.keepsPlayed = .always
        settings.fetchesAhead = .never
        settings.wifiQuality = .kbps256
        settings.mobileQuality = .kbps96
        settings.keptLimit = 9_000_000_000
        settings.assumedNetwork = .mobile
        settings.downloadsNewEpisodes = false
        settings.standingLists = [.init(list: id("p1"), quality: .kbps128)]
        try expect(
            settings,
            isStoredAs: """
                {"version":1,"keepsPlayed":"always","fetchesAhead":"never","wifiQuality":"kbps256",\
                "mobileQuality":"kbps96","keptLimit":9000000000,"assumedNetwork":"mobile",\
                "downloadsNewEpisodes":false,"standingLists":[{"list":"p1","quality":"kbps128"}]}
                """)
    }

    @Test func cacheSettingsOpenWithoutTheSwitchForEpisodes() throws {
        let text = """
            {"version":1,"keepsPlayed":"wifi","fetchesAhead":"wifi","wifiQuality":"source",\
            "mobileQuality":"kbps192","keptLimit":5000000000,"standingLists":[]}
            """
        #expect(try read(CacheSettings.self, from: text) == CacheSettings())
    }

    @Test func searchSnapshot() throws {
        let hit = SearchHit(
            kind: .track, id: "t1", title: "月光", artist: "A", album: "B", artwork: id("c1"),
            artistID: id("ar1"), albumID: id("al1"))
        let results = SearchResults(
            total: 12, next: [NextCharacter(text: "光", count: 9)], results: [hit], isApproximate: true)
        try expect(
            SearchSnapshot(text: "月", scope: .tracks, results: results, history: ["月", "moon"]),
            isStoredAs: """
                {"version":1,"text":"月","scope":"tracks","results":{"total":12,\
                "next":[{"text":"光","count":9}],"results":[{"kind":"track","id":"t1","title":"月光",\
                "artist":"A","album":"B","artwork":"c1","artistID":"ar1","albumID":"al1"}],\
                "isApproximate":true},"history":["月","moon"]}
                """)
    }

    @Test func serverList() throws {
        let server = KnownServer(
            number: 2, id: "s1", home: try #require(ServerAddress("http://nas.local:8765")),
            away: ServerAddress("https://example.org/music"), key: ServerKey(id: "k1", secret: "hush"))
        try expect(
            ServerList(servers: [server], currentNumber: 2, lastNumber: 3),
            isStoredAs: """
                {"version":1,"servers":[{"number":2,"id":"s1",\
                "home":{"url":"http://nas.local:8765/","name":"nas.local:8765",\
                "link":"earshot://server?scheme=http&host=nas.local&port=8765"},\
                "away":{"url":"https://example.org/music/","name":"example.org/music",\
                "link":"earshot://server?scheme=https&host=example.org&port=443&path=%2fmusic"},\
                "key":{"id":"k1","secret":"hush"}}],"currentNumber":2,"lastNumber":3}
                """)
    }

    @Test func aListHasOneRecordOnEachLine() throws {
        let bookmarks = [bookmark, Bookmark(place: nil, time: 5)]
        let text = "\(bookmarkText)\n{\"version\":1,\"time\":5}\n"
        #expect(try read([Bookmark].self, from: text) == bookmarks)
        #expect([Bookmark].storedForm.write(bookmarks).count { $0 == UInt8(ascii: "\n") } == 2)
    }

    @Test(arguments: [#"{"version":2,"time":5}"#, #"{"time":5}"#, #"{"version":1}"#])
    func aNewerOrIncompleteRecordIsRefused(text: String) {
        #expect(throws: (any Error).self) { try read(Bookmark.self, from: text) }
    }
}

// MARK: Checking

extension StoredRecordTests {
    /// The text must open as the value, and be written back with the same fields in the same order.
    private func expect<Record: Storable & Equatable>(
        _ record: Record, isStoredAs text: String, sourceLocation: SourceLocation = #_sourceLocation
    ) throws {
        #expect(try read(Record.self, from: text) == record, sourceLocation: sourceLocation)
        let written = try JSON(parsing: Record.storedForm.write(record))
        let known = written.keepingOnlyFields(of: try JSON(parsing: Array(text.utf8)))
        #expect(String(decoding: known.bytes, as: UTF8.self) == text, sourceLocation: sourceLocation)
    }

    private func read<Record: Storable>(_: Record.Type, from text: String) throws -> Record {
        try Record.storedForm.read(ArraySlice(text.utf8))
    }
}

extension JSON {
    /// Leaves out the fields that a later release has added.
    fileprivate func keepingOnlyFields(of old: JSON) -> JSON {
        switch (self, old) {
        case (.object(let members), .object(let oldMembers)):
            .object(
                members.compactMap { member in
                    oldMembers.first { $0.name == member.name }.map {
                        Member(name: member.name, value: member.value.keepingOnlyFields(of: $0.value))
                    }
                })
        case (.array(let elements), .array(let oldElements)) where elements.count == oldElements.count:
            .array(zip(elements, oldElements).map { $0.keepingOnlyFields(of: $1) })
        default:
            self
        }
    }
}

// MARK: Parts of several records

extension StoredRecordTests {
    private func id<Subject>(_ text: String) -> ID<Subject> {
        ID(rawValue: text)
    }

    private var item: Item {
        var item = Item(
            id: id("t1"), title: "晴天 \"live\"", artist: "周杰倫", album: "葉惠美", artwork: id("c1"),
            duration: 269_000, format: .flac, audioVersion: id("v2"), capabilities: [.seekable, .cacheable])
        item.albumID = id("al1")
        item.artistID = id("ar1")
        item.replayGain = ReplayGain(trackGain: -650, albumGain: -700, trackPeak: 980_000, albumPeak: 990_000)
        item.size = 5_000_000_000
        return item
    }

    private var itemText: String {
        """
        {"id":"t1","title":"晴天 \\"live\\"","artist":"周杰倫","album":"葉惠美","artwork":"c1",\
        "duration":269000,"format":"flac","audioVersion":"v2","capabilities":["seekable","cacheable"],\
        "albumID":"al1","artistID":"ar1",\
        "replayGain":{"trackGain":-650,"albumGain":-700,"trackPeak":980000,"albumPeak":990000},\
        "size":5000000000}
        """
    }

    private var bookmark: Bookmark {
        let place = QueuePlace(
            revision: id("r1"), start: id("e1"), current: id("e2"), position: 61_000,
            interrupted: InterruptedTrack(entry: id("e3"), position: 4000))
        return Bookmark(place: place, time: 1_790_000_000_000)
    }

    private var bookmarkText: String {
        """
        {"version":1,"place":{"revision":"r1","start":"e1","current":"e2","position":61000,\
        "interrupted":{"entry":"e3","position":4000}},"time":1790000000000}
        """
    }

    private var copy: CachedCopy {
        CachedCopy(
            rendition: RenditionID(of: item, as: .aac192),
            edition: Edition(tag: "etag", mediaType: "audio/mp4", length: 600_000), sizes: [524_288, 75_712],
            changedAt: 11, tier: .kept, verifiedAt: 12, playedAt: 13, item: item)
    }
}
