import EarshotModel
import Testing

@testable import EarshotCore

/// Interruptions as a browser sees them: the output pauses and may start again, and nothing says why.
@Suite struct InterruptionTests {
    var device = TestDevice()

    mutating func interrupt(_ items: [Item] = .album("a")) {
        device.play(items)
        // A script that pauses the element during a call keeps iOS from resuming it.
        #expect(device.report(.paused).commands.isEmpty)
        #expect(device.view.status == .paused)
        device.now += 600_000
    }

    @Test mutating func playbackGoesOnWhenTheSystemResumesIt() {
        interrupt()
        #expect(device.send(.woke).commands.isEmpty)
        let effects = device.tap(.focus(.resumedBySystem))
        #expect(effects.commands == [.play])
        #expect(effects.contains { if case .player(.claim) = $0 { true } else { false } })
        device.report(.playing)
        #expect(device.view.status == .playing)
    }

    @Test(arguments: [Player.Event.pause, .focus(.claimed(.init(time: .max, tab: 1))), .focus(.outputs(0))])
    mutating func whatHappenedDuringTheCallOutweighsItsEnd(event: Player.Event) {
        device.tap(.focus(.outputs(1)))
        interrupt()
        device.tap(event)
        #expect(device.tap(.focus(.resumedBySystem)).commands == [.pause])
        device.report(.playing)
        #expect(device.view.status == .paused)
    }

    @Test mutating func aSleepTimerThatRanOutDuringTheCallKeepsItSilent() {
        device.tap(.sleep(afterMinutes: 5))
        interrupt()
        #expect(!device.tap(.focus(.resumedBySystem)).commands.contains(.play))
        device.report(.playing)
        #expect(device.view.status == .paused)
    }

    @Test mutating func aStationIsTunedInAgainAfterTheCall() {
        let station = RadioTests.outside("station", .live)
        interrupt([station])
        #expect(device.tap(.focus(.resumedBySystem)).loads.map(\.item) == [station])
    }

    @Test mutating func playWorksWhenThePauseWasNeverReported() {
        device.play(.album("a"))
        #expect(device.tap(.play).commands == [.play])
    }
}
