import EarshotModel
import TestSupport
import Testing

@testable import EarshotCore

@Suite struct ListenerTests {
    let album = [Item.track("a"), .track("b"), .track("c")]
    var listener = Listener()

    init() {
        _ = listener.handle(.launch(seed: 7, playable: [.mp3, .flac, .aac, .wav]))
    }

    var titles: [String] { listener.queue.entries.map(\.item.title) }

    @Test mutating func aTapLoadsPlaysAndNamesWhatFollows() {
        let effects = listener.handle(.playList(album, index: 1))
        let (current, next) = (
            Load(token: 1, item: album[1], profile: .original),
            Load(token: 2, item: album[2], profile: .original)
        )
        #expect(effects.commands == [.load(current, at: 0), .play, .setNext(next)])
        #expect(listener.player.status == .loading)
        _ = listener.handle(.report(.playing, about: 1))
        #expect(listener.player.status == .playing)
    }

    @Test mutating func playingAnAlbumKeepsTheOldQueue() {
        _ = listener.handle(.playList(album, index: 0))
        _ = listener.handle(.playList(album, index: 2))
        #expect(titles == ["a", "b", "c"] && listener.player.item == album[2])
        _ = listener.handle(.playList([.track("x")], index: 0))
        #expect(titles == ["a", "b", "c", "x"])
    }

    @Test mutating func theOutputGoesOnByItselfAndStopsAtTheEnd() {
        let next = listener.handle(.playList(album, index: 1)).loads[1]
        #expect(listener.handle(.report(.tookOver, about: next.token)).commands.isEmpty)
        #expect(listener.player.item == album[2] && !listener.player.hasNext)
        #expect(listener.handle(.report(.finished, about: next.token)).commands.isEmpty)
        #expect(listener.player.status == .paused && listener.playback.position == 0)
    }

    /// Reports each second up to `seconds`, and returns the items that were counted as played.
    mutating func listen(to seconds: ClosedRange<Int64>, token: LoadToken = 1) -> [String] {
        _ = listener.handle(.report(.playing, about: token))
        return seconds.flatMap { listener.handle(.report(.progressed(to: $0 * 1000), about: token)) }
            .compactMap { if case .played(let item, _) = $0 { item.rawValue } else { nil } }
    }

    @Test mutating func aPlayCountsOnceWhenHalfOfItHasBeenHeard() {
        _ = listener.handle(.playList(album, index: 0))
        #expect(listen(to: 1...89).isEmpty)
        #expect(listen(to: 90...90) == ["a"])
        #expect(listen(to: 91...180).isEmpty)
        _ = listener.handle(.report(.tookOver, about: 2))
        #expect(listen(to: 1...180, token: 2) == ["b"])
    }

    @Test mutating func anAbsentDriveDoesNotRunThroughTheQueue() throws {
        var effects = listener.handle(.playList((1...20).map { .track("\($0)") }, index: 2))
        var tried = 0
        while case .load(let load, _)? = effects.commands.first(where: {
            if case .load = $0 { true } else { false }
        }) {
            effects = listener.handle(.report(.failed(.missing), about: load.token))
            tried += 1
        }
        #expect(tried == 5 && listener.player.item?.title == "3" && listener.player.status == .paused)
        #expect(listener.player.failure?.fault == .missing)
    }

    @Test mutating func skippingAheadIsNotListening() {
        _ = listener.handle(.playList(album, index: 0))
        _ = listener.handle(.seek(to: 100_000))
        #expect(listen(to: 100...180).isEmpty)
    }

    @Test mutating func previousRestartsATrackThatIsUnderWay() {
        _ = listener.handle(.playList(album, index: 1))
        _ = listener.handle(.report(.progressed(to: 3001), about: 1))
        #expect(listener.handle(.previous).commands == [.seek(to: 0)])
        #expect(listener.handle(.previous).loads.first?.item == album[0])
    }

    @Test mutating func aLateReportIsIgnored() {
        _ = listener.handle(.playList(album, index: 0))
        _ = listener.handle(.next)
        for report in [AudioReport.finished, .paused, .tookOver, .failed(.missing), .progressed(to: 9)] {
            #expect(listener.handle(.report(report, about: 1)).isEmpty)
        }
        #expect(listener.player.item == album[1] && listener.player.status == .loading)
    }

    @Test(arguments: [
        (AudioFormat.mp3, Profile.original), (.alac, .flac), (.dsd, .flac), (.wma, .aac256),
        (.other, .aac256),
    ])
    mutating func whatTheDeviceCannotPlayIsConverted(format: AudioFormat, profile: Profile) {
        #expect(listener.handle(.playList([.track("a", format)], index: 0)).loads.map(\.profile) == [profile])
    }

    @Test mutating func anUndecodableFileIsConvertedThenSkipped() {
        _ = listener.handle(.playList([.track("a", .wav), .track("b")], index: 0))
        let retry = listener.handle(.report(.failed(.undecodable), about: 1)).loads[0]
        #expect(retry.profile == .flac && listener.failure == nil)
        #expect(
            listener.handle(.report(.failed(.undecodable), about: retry.token)).loads.first?.item.title == "b"
        )
        #expect(listener.failure == Failure(title: "a", fault: .undecodable))
    }

    @Test mutating func aLostConnectionWaitsAndCarriesOnFromThere() {
        _ = listener.handle(.playList(album, index: 0))
        _ = listener.handle(.report(.progressed(to: 5000), about: 1))
        _ = listener.handle(.report(.failed(.offline), about: 1))
        #expect(listener.player.status == .paused && listener.failure?.fault == .offline)
        #expect(
            listener.handle(.play).commands == [
                .load(Load(token: 3, item: album[0], profile: .original), at: 5000), .play,
            ])
        #expect(listener.failure == nil)
    }

    @Test mutating func aFileThatChangedIsLookedUpAndLoadedAgain() {
        _ = listener.handle(.playList(album, index: 0))
        #expect(listener.handle(.report(.failed(.changed), about: 1)) == [.lookUp(album[0].id, for: 1)])
        let newer = Item.track("a", version: "2")
        #expect(listener.handle(.found(newer, for: 1)).loads.map(\.item) == [newer])
        #expect(listener.queue.current?.item == newer)
    }

    @Test mutating func aRelaunchShowsWhereItStoppedAndMakesNoSound() throws {
        _ = listener.handle(.playList(album, index: 1))
        _ = listener.handle(.seek(to: 42_000))
        guard case .save(let snapshot) = listener.handle(.pause).last else {
            throw BridgeError.expected("a save")
        }

        var relaunched = Listener()
        #expect(relaunched.handle(.restore(try Snapshot(json: JSON(parsing: snapshot.json.bytes)))).isEmpty)
        #expect(relaunched.player == listener.player && relaunched.upNext == listener.upNext)
        #expect(relaunched.playback.position == 42_000)
    }

    @Test(arguments: [0, 3, Queue.entryLimit + 4])
    mutating func aFullQueueDropsHistoryAndStillPlaysTheChosenItem(index: Int) {
        _ = listener.handle(.playList(album, index: 0))
        _ = listener.handle(.playList((0..<(Queue.entryLimit + 5)).map { .track("\($0)") }, index: index))
        #expect(listener.queue.entries.count == Queue.entryLimit && listener.player.item?.title == "\(index)")
        #expect(listener.upNext.entries.count + listener.upNext.more == listener.queue.upcoming.count)
    }

    @Test func whatIsShownStaysTrueThroughAnyHistory() {
        forSeeds(400) { random in
            var (script, listener) = (Script(random), Listener())
            var lastToken: LoadToken = 0
            var following: Item?
            for _ in 0..<80 {
                let event = try Listener.Event(json: script.nextEvent(lastToken: lastToken))
                let before = listener
                let effects = listener.handle(event)
                for load in effects.loads {
                    try #require(load.token > lastToken, "a token is never used twice")
                    lastToken = load.token
                }
                if case .report(.tookOver, _) = event, listener.queue != before.queue {
                    try #require(
                        listener.player.item == following, "the item shown is the one that took over")
                    following = nil
                }
                for case .setNext(let load) in effects.commands { following = load?.item }

                let entries = listener.queue.entries.map(\.id)
                try #require(entries.starts(with: before.queue.entries.map(\.id)), "the queue only grows")
                try #require(Set(entries).count == entries.count)
                try #require(listener.player.item?.id == listener.queue.current?.item.id)
                try #require(listener.playback.position >= 0)
                if listener.player.status == .playing {
                    try #require(
                        following == listener.queue.upcoming.first?.item, "the output knows what follows")
                }
            }
        }
    }
}
