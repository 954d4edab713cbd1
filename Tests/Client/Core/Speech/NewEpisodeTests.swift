import EarshotModel
import Testing

@testable import EarshotCore

@Suite struct NewEpisodeTests {
    var device = TestDevice()
    let episodes = (1...12).map { Item.episode("e-\($0)") }

    var downloads: [Download] { device.listener.cache.downloads.active }
    var titles: [String] { downloads.map(\.item.title) }

    init() {
        device.send(.cache(.opened([], [], quota: nil)))
        device.send(.speech(.listed(episodes)))
    }

    @Test mutating func theNewestUnheardDownloadOnWiFiOnceItIsKnownWhichTheyAre() {
        #expect(downloads.isEmpty)
        device.send(.speech(.readPoints([])))
        #expect(downloads.map(\.item) == Array(episodes.prefix(10)) && downloads.allSatisfy(\.waitsForWiFi))
        device.send(.speech(.mark(episodes[0].id, isHeard: true)))
        #expect(downloads.map(\.item) == Array(episodes[1...10]))
    }

    @Test mutating func theSwitchStopsThemButNotThoseThatWereAskedFor() {
        device.send(.speech(.readPoints([])))
        device.send(.cache(.askFor(episodes[11].storageGroup, name: "", [episodes[11]], isLongPress: false)))
        var settings = CacheSettings()
        settings.downloadsNewEpisodes = false
        device.send(.cache(.configure(settings)))
        #expect(titles == ["e-12"])
    }

    @Test mutating func oneThatIsRemovedIsNotBroughtBackUnlessThatIsUndone() {
        device.send(.speech(.readPoints([])))
        device.send(.cache(.removeList(episodes[0].storageGroup, name: "e-1")))
        device.send(.speech(.listed(Array(episodes.dropLast()))))
        #expect(titles.count == 9 && !titles.contains("e-1"))
        device.send(.undo)
        #expect(titles.contains("e-1"))
        device.send(.cache(.clear))
        device.send(.speech(.listed(episodes)))
        #expect(titles.isEmpty)
    }

    @Test mutating func aDeletedEpisodeLeavesTheDeviceAndTheQueue() {
        device.send(.speech(.readPoints([])))
        device.send(.cache(.askFor(episodes[11].storageGroup, name: "", [episodes[11]], isLongPress: false)))
        device.play(.album("a"))
        device.listen(seconds: 9)
        device.play([episodes[11]])
        device.send(.speech(.listed(Array(episodes.dropLast()))))
        #expect(!titles.contains("e-12") && device.titles == "a1 a2 a3" && device.position == 9000)
    }

    @Test mutating func aDownloadFollowsAnEpisodeThatIsMadeAgain() {
        device.send(.speech(.readPoints([])))
        device.send(.cache(.askFor(episodes[11].storageGroup, name: "", [episodes[11]], isLongPress: false)))
        device.send(.speech(.listed(episodes.map { .episode($0.title, version: "2") })))
        #expect(downloads.count == 11 && downloads.allSatisfy { $0.item.audioVersion.rawValue == "2" })
    }
}
