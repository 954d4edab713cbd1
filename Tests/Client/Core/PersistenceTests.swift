import EarshotModel
import Testing

@testable import EarshotCore

@Suite struct PersistenceTests {
    var device = TestDevice()

    func requests(_ effects: [Listener.Effect]) -> [QueueSync.Effect] {
        effects.compactMap { if case .queueSync(let request) = $0 { request } else { nil } }
    }

    func updates(_ effects: [Listener.Effect]) -> [QueueUpdate] {
        requests(effects).compactMap { if case .send(let update, _) = $0 { update } else { nil } }
    }

    /// Has another device, whose queue is albums A and B, pause in the second track of B.
    mutating func hearOfAnotherDevice(changedAt: Timestamp = 0) {
        var other = TestDevice(seed: 99)
        other.play(.album("a"))
        other.play(.album("b"), at: 1)
        let saved = other.queue.place(at: 42_000).map {
            SavedQueue(device: .example, place: $0, changedAt: changedAt)
        }
        device.send(.queueSync(.changed))
        var answered = 0
        while let request = requests(device.log).dropFirst(answered).first {
            answered += 1
            switch request {
            case .send(_, let token): device.send(.queueSync(.sent(needsEntries: false, for: token)))
            case .check(let token): device.send(.queueSync(.checked(saved, for: token)))
            case .fetch(_, let token): device.send(.queueSync(.fetched(other.queue.entries, for: token)))
            }
        }
    }

    @Test mutating func beingKilledLosesOnlySecondsAndARelaunchIsSilent() throws {
        device.play(.album("a"))
        device.tap(.shuffleList(.album("b", 9)))
        device.tap(.cycleRepeat)
        device.tap(.setVolume(percent: 40))
        device.report(.playing)
        let saves = device.listen(seconds: 43).count { if case .saveQueue = $0 { true } else { false } }
        #expect(saves == 0, "the clock does not save the entries again")

        var next = try device.relaunched()
        #expect(next.log.commands == [.setVolume(Volume(percent: 40, gain: 0))])
        #expect(next.titles == device.titles && next.position == 40_000 && next.view.repeatMode == .all)
        #expect(next.send(.leaving).isEmpty, "an idle tab leaves alone what others have saved")
        next.tap(.toggleShuffle)
        device.tap(.toggleShuffle)
        #expect(next.titles == device.titles)
    }

    @Test mutating func theServerGetsEachEntryOnceAndThePlaceNowAndThen() {
        #expect(updates(device.tap(.playList(.album("a"), index: 0))).map(\.entries.count) == [3])
        device.send(.queueSync(.sent(needsEntries: false, for: 1)))
        #expect(updates(device.listen(seconds: 14)).isEmpty)
        #expect(updates(device.listen(seconds: 1)).map(\.entries) == [[]])
        device.send(.queueSync(.sent(needsEntries: false, for: 2)))
        let appended = updates(device.send(.addToQueue([.track("x")], subject: "x")))
        #expect(appended.map(\.kept?.count) == [3] && appended.map(\.entries.count) == [1])
        #expect(
            updates(device.send(.queueSync(.sent(needsEntries: true, for: 3)))).map(\.entries.count) == [4])
    }

    @Test mutating func anEditOfALongQueueSavesOnlyWhatChanged() {
        device.play(.album("a", 5000))
        let effects = device.send(
            .outline(.remove(QueueOutline.Key(entry: device.entry("a9"), isGroup: false))))
        let patches: [EntryListPatch] = effects.compactMap {
            if case .saveQueue(let patch, _) = $0 { patch } else { nil }
        }
        #expect(patches.first?.pieces == [.kept(from: 0, count: 8), .kept(from: 9, count: 4991)])
    }

    @Test mutating func aPlayingTabSavesItsQueueAgainAfterAnotherHas() {
        device.play(.album("a"))
        device.send(.queueOverwritten)
        #expect(device.listen(seconds: 30).count { if case .saveQueue = $0 { true } else { false } } == 1)
    }

    @Test mutating func aLongPlaylistTravelsInSmallRequests() {
        device.send(.playlists(.create(name: "Long", items: .album("a", 2500))))
        for token: Int64 in 1...3 { device.send(.outbox(.delivered(refused: [], for: token))) }
        let sizes = device.log.compactMap {
            if case .outbox(.send(let batch, _)) = $0 { batch.map(\.change.entryCount) } else { nil }
        }
        #expect(sizes == [[0, 1000], [1000], [500]] && device.listener.notices.unsentCount == 0)
    }

    @Test mutating func newsThatWaitedInATunnelSaysHowOldItIs() {
        device.tap(.playList(.album("a"), index: 0))
        #expect(device.send(.queueSync(.failed(1))) == [.wake(after: 500)])
        device.now += 400
        #expect(updates(device.send(.connected)).map(\.age) == [400])
    }

    @Test mutating func anotherDevicesPlaceIsOfferedAndTakenUpWithItsHistory() {
        hearOfAnotherDevice()
        #expect(
            device.listener.notices.takeoverOffer
                == QueueSync.Offer(item: .track("b2"), position: 42_000, isFromAnotherTab: false))
        #expect(device.log.commands.isEmpty)
        #expect(device.send(.carryOn).commands.contains(.play))
        #expect(
            device.titles == "a1 a2 a3 b1 b2 b3" && device.view.item?.title == "b2"
                && device.position == 42_000)
        #expect(device.listener.notices.takeoverOffer == nil)
    }

    @Test mutating func carryingOnAppendsAndDoesNotDoubleTheQueueOnTheWayBack() {
        device.play([.track("x")])
        for _ in 1...2 {
            device.tap(.pause)
            hearOfAnotherDevice()
            device.send(.carryOn)
            #expect(device.titles == "x b1 b2 b3" && device.position == 42_000)
        }
    }

    @Test mutating func anOfferThatWasTurnedDownStaysAwayForAWhile() throws {
        hearOfAnotherDevice()
        device.send(.queueSync(.decline))
        device = try device.relaunched()
        hearOfAnotherDevice(changedAt: 60_000)
        #expect(device.listener.notices.takeoverOffer == nil)
        hearOfAnotherDevice(changedAt: 3_600_000)
        #expect(device.listener.notices.takeoverOffer != nil)
    }

    @Test mutating func operationsWaitOutATunnelAndARelaunchInTheirOrder() throws {
        device.send(.playlists(.create(name: "Mix", items: .album("a"))))
        let made = device.listener.outbox.pending.map(\.operation)
        #expect(device.log.contains(.outbox(.send(made, for: 1))))
        for (token, delay) in zip(Int64(1)..., [500, 1000, 2000, 4000] as [Int64]) {
            #expect(device.send(.outbox(.failed(token))).contains(.wake(after: delay)))
            #expect(device.wait(delay).contains(.outbox(.send(made, for: token + 1))))
        }
        var next = try device.relaunched()
        #expect(next.log.contains(.outbox(.send(made, for: 1))))
        next.send(.read(.list([])))
        #expect(next.listener.playlists.list?.map(\.trackCount) == [3])
        #expect(next.send(.outbox(.delivered(refused: [], for: 1))) == [.outbox(.forget(made.map(\.id)))])
    }
}
