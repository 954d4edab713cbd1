import EarshotModel
import Testing

@testable import EarshotCore

@Suite struct SleepAfterAlbumTests {
    var device = TestDevice()

    var isAsleep: Bool { device.view.status == .paused && device.view.sleep == .off }

    init() {
        device.play(.album("a", 2))
        device.send(.addToQueue(.album("b", 2), subject: "B"))
    }

    @Test mutating func theAlbumPlaysWithoutGapsAndTheNextOneWaits() {
        #expect(device.tap(.sleepAfterAlbum).commands.isEmpty)
        #expect(device.listen(seconds: 179).commands.isEmpty, "only the last track fades")
        #expect(device.report(.finished).loads.map(\.item.title) == ["a2"], "nothing of B is preloaded")
        device.report(.playing)
        #expect(device.listen(seconds: 179).commands.last == .setVolume(Volume(percent: 10, gain: 0)))
        device.report(.finished)
        #expect(isAsleep && device.view.item?.title == "b1")
    }

    @Test(arguments: [1, 2])
    mutating func repeatDoesNotKeepItAwake(presses: Int) {
        device.play(.album("c", 2), at: 1)
        for _ in 0..<presses { device.tap(.cycleRepeat) }
        device.tap(.sleepAfterAlbum)
        device.report(.finished)
        #expect(isAsleep)
    }

    @Test mutating func aShuffledAlbumPlaysToItsEnd() {
        device.tap(.shuffleList(.album("c", 5)))
        device.tap(.sleepAfterAlbum)
        for _ in 0..<5 {
            device.report(.playing)
            #expect(device.view.sleep == .endOfAlbum)
            device.report(.finished)
        }
        #expect(device.view.sleep == .off && !device.view.status.wantsSound)
    }

    @Test mutating func itFollowsTheListenerToAnotherAlbum() {
        device.tap(.sleepAfterAlbum)
        device.tap(.next)
        #expect(device.tap(.next).loads.map(\.item.title) == ["b1", "b2"])
        #expect(device.view.sleep == .endOfAlbum)
    }

    @Test mutating func makingTheAlbumLongerEndsTheFade() {
        device.play(.album("c", 1))
        device.tap(.sleepAfterAlbum)
        device.listen(seconds: 175)
        let effects = device.send(.playNext([[Item].album("c", 2)[1]], subject: ""))
        #expect(effects.commands.contains(.setVolume(Volume(percent: 100, gain: 0))))
        #expect(effects.loads.map(\.item.title) == ["c2"])
    }

    @Test mutating func aLastTrackThatFailsEndsTheAlbum() {
        device.tap(.sleepAfterAlbum)
        device.tap(.next)
        device.report(.failed(.missing))
        #expect(isAsleep && device.view.item?.title == "b1")
    }
}
