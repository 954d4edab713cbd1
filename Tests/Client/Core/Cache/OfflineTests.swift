import EarshotModel
import Testing

@testable import EarshotCore

/// The player and search, with a2 and a4 on the device.
@Suite struct OfflineTests {
    var device = TestDevice()
    let album = [Item].album("a", 5).map { track in
        var item = track
        item.artistID = ArtistID(rawValue: "stored")
        return item
    }

    init() {
        let copies = [album[1], album[3]].map { item in
            CachedCopy(
                rendition: RenditionID(of: item, as: .aac96),
                edition: Edition(tag: "", mediaType: "", length: 1), sizes: [1],
                changedAt: device.now,
                tier: .kept, verifiedAt: device.now, item: item)
        }
        device.send(.cache(.opened(copies, [], quota: nil)))
    }

    @Test(arguments: [(nil, true), ("elsewhere", true), ("stored", false)])
    mutating func theLibraryOpensOnTheDownloadsUnlessItsArtistIsAmongThem(artist: String?, opens: Bool) {
        device.send(.navigation(.arrived(.library, isPlayerOpen: false, isReturn: false)))
        device.send(.navigation(.browsing(artist: artist.map { ArtistID(rawValue: $0) })))
        #expect(device.send(.cache(.connectionLost)).destinations == (opens ? [.downloads] : []))
    }

    @Test mutating func aTunnelDoesNotTakeAwayTheListThatIsBeingRead() {
        device.send(.connected)
        device.send(.navigation(.arrived(.library, isPlayerOpen: false, isReturn: false)))
        device.send(.navigation(.browsing(artist: nil)))
        #expect(device.send(.cache(.connectionLost)).destinations.isEmpty)
    }

    @Test mutating func whatIsNotStoredIsSkippedUntilTheNetworkReturns() {
        device.play(album, at: 1)
        #expect(device.log.loads.last?.item.title == "a3")
        #expect(
            device.send(.cache(.connectionLost)).loads.map { "\($0.item.title) \($0.profile)" } == [
                "a4 aac96"
            ])
        device.tap(.next)
        #expect(device.view.item?.title == "a4")
        device.tap(.previous)
        #expect(device.view.item?.title == "a2")
        #expect(device.send(.connected).loads.map(\.item.title) == ["a3"])
    }

    @Test mutating func aTrackThatRunsDryGivesWayToOneThatIsStored() {
        device.play(album)
        device.report(.failed(.offline))
        #expect(
            device.view.item?.title == "a2"
                && device.view.failure == PlaybackFailure(title: "a1", fault: .offline))
        device.tap(.jump(to: device.entry("a3")))
        device.wait(2999)
        #expect(device.view.item?.title == "a3")
        device.wait(1)
        #expect(device.view.item?.title == "a4" && device.view.status == .loading)
    }

    @Test mutating func aStreamThatBreaksGoesOnFromAStoredCopyOfLowerQuality() {
        device.play(album, at: 1)
        device.listen(seconds: 5)
        #expect(device.log.loads.first?.profile == .original)
        #expect(device.report(.failed(.offline)).loads.first?.profile == .aac96)
        #expect(device.view.item?.title == "a2" && device.position == 5000 && device.view.failure == nil)
    }

    @Test mutating func aTapOnWhatIsNotStoredLeavesTheMusicOnAndPlayStartsWithWhatIs() {
        device.play(album, at: 3)
        device.send(.cache(.connectionLost))
        #expect(device.tap(.playList(.album("b"), index: 0)).commands == [])
        #expect(device.view.item?.title == "a4" && device.listener.notices.trouble == .notOnDevice)
        device.tap(.playInOrder(album))
        #expect(device.view.item?.title == "a2")
        device.send(.connected)
        #expect(device.listener.notices.trouble == nil)
    }

    @Test mutating func withNothingStoredAheadThePlaceIsKept() {
        device.play(album, at: 4)
        device.listen(seconds: 5)
        device.report(.failed(.offline))
        #expect(device.view.item?.title == "a5" && device.view.status == .paused && device.position == 5000)
    }

    @Test mutating func anOlderVersionPlaysOnlyWithNoNetwork() {
        let newer = Item.track("a2", version: "2")
        #expect(device.tap(.playList([newer], index: 0)).loads.first?.item.audioVersion.rawValue == "2")
        device.send(.cache(.connectionLost))
        #expect(device.tap(.playList([newer], index: 0)).loads.first?.item.audioVersion.rawValue == "1")
    }

    @Test mutating func removingADownloadCanBeUndone() {
        device.send(.cache(.askFor(ListID(rawValue: "A"), name: "A", album, isLongPress: false)))
        device.send(.cache(.removeAlbum(ListID(rawValue: "A"), name: "A")))
        #expect(
            device.listener.cache.storage.lists == []
                && device.listener.notices.lastEdit == EditName(.remove, "A"))
        device.send(.undo)
        #expect(device.listener.cache.storage.lists.map(\.count) == [5])
        device.send(.redo)
        #expect(device.listener.cache.storage.lists == [])
        device.send(.undo)
        #expect(device.listener.cache.storage.lists.map(\.count) == [5])
    }
}
