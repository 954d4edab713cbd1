import EarshotModel
import TestSupport
import Testing

@testable import EarshotCore

@Suite struct ResumePointTests {
    var device = TestDevice()
    let talk = Item.episode("talk")

    func reached(_ position: Milliseconds, isHeard: Bool = false) -> Change {
        .reached(talk.id, position: position, isHeard: isHeard)
    }

    func point(_ position: Milliseconds, at time: Timestamp) -> Listener.Event {
        .speech(
            .readPoints([ResumePoint(item: talk.id, position: position, isHeard: false, changedAt: time)]))
    }

    @Test mutating func thePositionIsReportedNowAndThenAndWheneverItIsLeft() {
        device.play([talk])
        #expect(device.listen(seconds: 31).changes == [reached(15_000), reached(30_000)])
        #expect(device.send(.leaving).changes == [reached(31_000)])
        device.listen(seconds: 1)
        #expect(device.tap(.pause).changes == [reached(32_000)])
        device.tap(.play)
        device.listen(seconds: 1)
        #expect(device.tap(.playList(.album("a"), index: 0)).changes == [reached(33_000)])
        device.play([talk])
        #expect(device.position == 33_000)
        #expect(device.report(.finished).changes == [reached(0, isHeard: true)])
    }

    @Test mutating func stoppingDuringTheGoodbyesCountsAsHeard() {
        device.send(.speech(.listed([talk])))
        device.send(.speech(.readPoints([])))
        device.play([talk])
        device.tap(.seek(to: 300_000))
        #expect(
            device.listener.episodesView.unfinished == [talk.id] && device.listener.episodesView.fresh == [])
        #expect(device.tap(.seek(to: 595_000)).changes == [reached(0, isHeard: true)])
        #expect(device.listener.episodesView.unheard == [] && device.listener.episodesView.unfinished == [])
    }

    @Test mutating func aTunnelLeavesOneReportWaitingBesideThatInFlight() {
        device.play([talk])
        device.listen(seconds: 300)
        #expect(
            device.listener.outbox.pending.map(\.operation.change) == [reached(15_000), reached(300_000)])
    }

    @Test mutating func aPausedEpisodeMovesToWhereAnotherDeviceLeftItAndSaysNothing() {
        device.play([talk])
        device.listen(seconds: 20)
        device.send(point(99_000, at: device.now))
        #expect(device.position == 20_000, "what is playing is left alone")
        device.now += 1000
        device.tap(.pause)
        device.send(point(70_000, at: device.now - 500))
        #expect(device.position == 20_000, "an older report")
        device.send(.queueSync(.sent(needsEntries: false, for: 1)))
        device.send(.queueSync(.sent(needsEntries: false, for: 2)))
        device.send(.queueSync(.checked(nil, for: 3)))
        let effects = device.send(point(200_000, at: device.now + 500))
        #expect(effects == [.player(.audio(.pause))], "it neither reports, nor saves, nor claims the queue")
        #expect(device.position == 200_000)
    }

    @Test mutating func aRelaunchKeepsItsOwnLaterPlaceOverItsLastReport() throws {
        device.play([talk])
        device.listen(seconds: 27)
        var next = try device.relaunched()
        next.send(point(15_000, at: device.now - 12_000))
        #expect(next.position == 25_000 && next.log.changes.isEmpty)
    }

    @Test mutating func aClockThatIsBehindStillReportsLater() {
        let ahead = device.now + 3_600_000
        device.send(point(60_000, at: ahead))
        device.play([talk])
        device.listen(seconds: 15)
        #expect(device.listener.outbox.pending.map(\.operation.madeAt) == [ahead + 1])
    }

    /// Two devices take turns, and their reports are lost, repeated and held up in tunnels.
    @Test func everyDeviceEndsUpWhereTheListenerLastWas() {
        forSeeds(300) { random in
            var devices = [TestDevice(seed: 1), TestDevice(seed: 2)]
            var server = ResumePoints()
            var answered = [0, 0]
            var now: Timestamp = 1_000_000
            var latest: Milliseconds = 0

            func connect(_ index: Int, losesReply: Bool) {
                devices[index].send(.connected)
                while let effect = devices[index].log[safe: answered[index]] {
                    answered[index] += 1
                    guard case .outbox(.send(let operations, let token)) = effect else { continue }
                    for operation in operations { server.apply(operation) }
                    devices[index].send(
                        .outbox(losesReply ? .failed(token) : .delivered(refused: [], for: token)))
                }
                devices[index].send(.speech(.readPoints(server.all)))
            }

            for _ in 0..<8 {
                let index = random.number(0...1)
                devices[index].now = now + 1000
                if random.chance(50) { connect(index, losesReply: random.chance(30)) }
                devices[index].play([talk])
                devices[index].listen(seconds: random.number(1...20))
                devices[index].tap(.pause)
                now = devices[index].now
                latest = devices[index].position
                if random.chance(50) { connect(index, losesReply: random.chance(30)) }
            }
            for index in [0, 1, 0] { connect(index, losesReply: false) }
            try #require(server[talk.id]?.position == latest)
            for index in devices.indices {
                devices[index].play([talk])
                try #require(devices[index].position == latest)
            }
        }
    }
}
