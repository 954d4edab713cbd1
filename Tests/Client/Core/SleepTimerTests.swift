import EarshotModel
import Testing

@testable import EarshotCore

@Suite struct SleepTimerTests {
    let album = [Item].album("a")

    func volumes(_ effects: [Listener.Effect]) -> [Int] {
        effects.commands.compactMap { if case .setVolume(let volume) = $0 { volume.percent } else { nil } }
    }

    /// A device with a read-only volume that has asked for the fade from 50 s to the minute.
    func iPhoneNearItsDeadline() -> TestDevice {
        var device = TestDevice(canSetVolume: false)
        device.play(album)
        device.tap(.sleep(afterMinutes: 1))
        #expect(device.listen(seconds: 40).contains(.player(.prepareFade(album[0], start: 50_000))))
        return device
    }

    @Test func minutesFadeOutPauseAndGiveTheVolumeBack() {
        var device = TestDevice()
        device.play(album)
        #expect(device.tap(.sleep(afterMinutes: 1)).contains(.wake(after: 60_000)))
        #expect(volumes(device.listen(seconds: 59)) == [90, 80, 70, 60, 50, 40, 30, 20, 10])
        #expect(device.wait(1000).commands == [.pause, .setVolume(Volume(percent: 100, gain: 0))])
        #expect(device.view.status == .paused && device.view.sleep == .off)
    }

    @Test func aDeadlineThatPassedWhileSuspendedDoesNotCancelTheNextPlay() {
        var device = TestDevice()
        device.play(album)
        device.tap(.sleep(afterMinutes: 1))
        device.tap(.pause)
        device.now += 3_600_000
        #expect(device.tap(.play).commands.last == .play && device.view.sleep == .off)
    }

    @Test func endOfTrackStopsThereWithTheNextOneWaiting() {
        var device = TestDevice()
        device.play(album)
        #expect(device.tap(.sleepAfterTrack).commands == [.setNext(nil)])
        #expect(volumes(device.listen(seconds: 179)).last == 10)
        #expect(!device.report(.finished).commands.contains(.play))
        #expect(device.view.item == album[1] && device.view.status == .paused && device.view.sleep == .off)
    }

    @Test func aReadOnlyVolumeGoesOverToTheServersFade() {
        var device = iPhoneNearItsDeadline()
        device.tap(.fadeIsReady(album[0].id, start: 50_000))
        #expect(device.listen(seconds: 9).loads.isEmpty)
        #expect(device.listen(seconds: 1).loads.map(\.fadeStart) == [50_000])
        device.report(.playing)
        #expect(device.listen(seconds: 10).commands.isEmpty, "a fade that is a little late is not cut off")
        device.report(.finished)
        #expect(device.view.item == album[0] && device.view.status == .paused && device.view.sleep == .off)
        #expect(
            device.tap(.play).commands.first
                == .load(AudioLoad(token: 4, item: album[0], profile: .original), at: 60_000))
        #expect(volumes(device.log).isEmpty)
    }

    @Test func withNoFadeFromTheServerItOnlyStops() {
        var device = iPhoneNearItsDeadline()
        #expect(device.listen(seconds: 20).commands == [.pause])
    }

    @Test(arguments: [Player.Event.stayAwake, .pause, .seek(to: 1000)])
    func leavingTheFadeBringsTheTrackBack(event: Player.Event) {
        var device = iPhoneNearItsDeadline()
        device.tap(.fadeIsReady(album[0].id, start: 50_000))
        device.listen(seconds: 12)
        let load = device.tap(event).loads.first
        #expect(load?.item == album[0] && load?.fadeStart == nil)
    }
}
