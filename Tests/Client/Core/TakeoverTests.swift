import EarshotModel
import TestSupport
import Testing

@testable import EarshotCore

/// Continuing on one device pauses the other.
@Suite struct TakeoverTests {
    var device = TestDevice()

    /// Plays, and has the server answer the first update.
    mutating func startPlaying() {
        device.play(.album("a"))
        device.send(.queueSync(.sent(needsEntries: false, for: 1)))
    }

    /// Is offered the place of a device with that id.
    mutating func receiveOffer(from other: DeviceID) {
        var source = TestDevice(seed: 99)
        source.play(.album("b"))
        let saved = source.queue.place(at: 42_000).map { SavedQueue(device: other, place: $0, changedAt: 0) }
        device.send(.queueSync(.changed))
        device.send(.queueSync(.checked(saved, for: 1)))
        device.send(.queueSync(.fetched(source.queue.entries, for: 2)))
    }

    @Test mutating func acceptingNamesTheOtherDeviceUntilTheServerHasIt() {
        let phone = DeviceID(rawValue: "phone")
        receiveOffer(from: phone)
        #expect(device.send(.carryOn).updates.map(\.takeover) == [Takeover(device: phone, age: 0)])
        device.send(.queueSync(.failed(3)))
        #expect(device.wait(500).updates.map(\.takeover) == [Takeover(device: phone, age: 500)])
        device.send(.queueSync(.sent(needsEntries: false, for: 4)))
        #expect(device.tap(.next).updates.map(\.takeover) == [nil])
    }

    @Test mutating func acceptingFromAnotherTabNamesNoDevice() {
        receiveOffer(from: device.listener.queueSync.device)
        #expect(device.send(.carryOn).updates.map(\.takeover) == [nil])
    }

    @Test(arguments: [Listener.Event.queueSync(.takeoverAnnounced), .connected])
    mutating func aPlayingDeviceAsksAtOnceAndPausesWithoutSavingItsQueue(news: Listener.Event) {
        startPlaying()
        device.listen(seconds: 3)
        #expect(device.send(news).updates.map(\.playingFor) == [3000])
        let effects = device.send(.queueSync(.takenOver(2)))
        #expect(effects.commands == [.pause] && device.view.status == .paused)
        #expect(effects.contains(.queueSync(.check(for: 3))))
        device.send(.queueSync(.checked(nil, for: 3)))
        #expect((effects + device.report(.progressed(to: 3200))).updates.isEmpty)

        device.tap(.play)
        device.report(.playing)
        #expect(device.listen(seconds: 15).updates.map(\.playingFor) == [15_000])
    }

    @Test mutating func aPausedDeviceSendsNothingWhenATakeoverIsAnnounced() {
        startPlaying()
        device.tap(.pause)
        device.send(.queueSync(.checked(nil, for: 2)))
        #expect(device.send(.queueSync(.takeoverAnnounced)).updates.isEmpty)
    }

    @Test mutating func aReplyDoesNotPauseWhatTheListenerHasStartedSince() {
        startPlaying()
        device.send(.queueSync(.takeoverAnnounced))
        device.now += 100
        device.tap(.next)
        let effects = device.send(.queueSync(.takenOver(2)))
        #expect(effects.commands.isEmpty && effects.updates.map(\.playingFor) == [0])
        #expect(device.send(.queueSync(.takenOver(2))).isEmpty)
    }

    @Test mutating func neitherTheNextTrackNorTheEndOfACallCountsAsStarting() {
        startPlaying()
        device.now += 180_000
        #expect(device.report(.finished).updates.map(\.playingFor) == [180_000])
        device.report(.playing)
        device.report(.paused)
        device.send(.queueSync(.sent(needsEntries: false, for: 2)))
        device.send(.queueSync(.checked(nil, for: 3)))
        device.now += 60_000
        #expect(device.tap(.focus(.resumedBySystem)).updates.map(\.playingFor) == [240_000])
    }

    /// Two devices and a server, with requests that are delayed or lost.
    struct Household {
        var devices = [TestDevice(seed: 1), TestDevice(seed: 2)]
        var answeredCounts = [0, 0]
        var saved: (queue: SavedQueue, entries: [Entry])?
        var takenAt: [DeviceID: Timestamp] = [:]
        var entriesByRevision: [QueueRevision: [Entry]] = [:]

        mutating func wait(_ time: Milliseconds) {
            for index in devices.indices {
                if let place = devices[index].listener.player.place {
                    entriesByRevision[place.revision] = devices[index].queue.entries
                }
                devices[index].wait(time)
            }
        }

        /// Returns whether the device had a request.
        @discardableResult
        mutating func answer(_ index: Int, fails: Bool = false) -> Bool {
            guard let request = devices[index].log.requests.dropFirst(answeredCounts[index]).first else {
                return false
            }
            answeredCounts[index] += 1
            let event: QueueSync.Event =
                switch request {
                case .send(let update, let token): fails ? .failed(token) : save(update, for: token)
                case .check(let token): fails ? .failed(token) : .checked(saved?.queue, for: token)
                case .fetch(_, let token): fails ? .failed(token) : .fetched(saved?.entries ?? [], for: token)
                }
            devices[index].send(.queueSync(event))
            return true
        }

        mutating func save(_ update: QueueUpdate, for token: RequestToken) -> QueueSync.Event {
            let now = devices[0].now
            if let takeover = update.takeover {
                takenAt[takeover.device] = now - takeover.age
                announce(.takeoverAnnounced)
            }
            if let playingFor = update.playingFor, takenAt[update.device] ?? .min > now - playingFor {
                return .takenOver(token)
            }
            saved = update.place.map { place in
                (
                    SavedQueue(device: update.device, place: place, changedAt: now),
                    entriesByRevision[place.revision] ?? []
                )
            }
            announce(.changed)
            return .sent(needsEntries: false, for: token)
        }

        mutating func announce(_ event: QueueSync.Event) {
            for index in devices.indices { devices[index].send(.queueSync(event)) }
        }

        mutating func settle() {
            while answer(0) || answer(1) {}
            wait(120_000)
            // A request that was long on its way makes playback seem to have begun later. The next one corrects that.
            for index in devices.indices where devices[index].view.status.wantsSound {
                devices[index].report(.progressed(to: devices[index].position + 15_000))
            }
            while answer(0) || answer(1) {}
        }
    }

    @Test func afterAnyHistoryOnlyTheDeviceThatAcceptedLastPlays() {
        var takeoverCount = 0
        forSeeds(60) { random in
            var household = Household()
            var playing = 0
            household.devices[playing].play(.album("a"))
            household.wait(1)
            household.settle()
            for _ in 0..<25 {
                let index = random.number(0...1)
                if index != playing, household.devices[index].listener.notices.takeoverOffer != nil,
                    random.chance(50)
                {
                    household.devices[index].send(.carryOn)
                    playing = index
                    takeoverCount += 1
                } else {
                    household.answer(index, fails: random.chance(20))
                }
                household.wait(random.pick([1, 600]))
            }
            household.settle()
            try #require(household.devices.map(\.view.status.wantsSound) == [playing == 0, playing == 1])
        }
        #expect(takeoverCount > 50)
    }
}

extension [Listener.Effect] {
    fileprivate var requests: [QueueSync.Effect] {
        compactMap { if case .queueSync(let request) = $0 { request } else { nil } }
    }

    fileprivate var updates: [QueueUpdate] {
        requests.compactMap { if case .send(let update, _) = $0 { update } else { nil } }
    }
}
