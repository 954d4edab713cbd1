import EarshotModel
import TestSupport
import Testing

@testable import EarshotBridge
@testable import EarshotCore

@Suite struct PlayerTests {
    let album = [Item].album("a")
    var device = TestDevice()

    @Test mutating func aTapLoadsPlaysAndNamesWhatFollows() {
        let effects = device.tap(.playList(album, index: 1))
        let current = AudioLoad(token: 1, item: album[1], profile: .original)
        let next = AudioLoad(token: 2, item: album[2], profile: .original)
        #expect(effects.commands == [.load(current, at: 0), .play, .setNext(next)])
        #expect(device.view.status == .loading)
        device.report(.playing)
        #expect(device.view.status == .playing)
    }

    @Test mutating func theOutputGoesOnByItselfAndStopsAtTheEnd() {
        let next = device.tap(.playList(album, index: 1)).loads[1]
        #expect(device.report(.tookOver, about: next.token).commands.isEmpty)
        #expect(device.view.item == album[2] && !device.view.hasNext)
        #expect(device.report(.finished, about: next.token).loads.isEmpty)
        #expect(device.view.status == .paused && device.position == 0)
    }

    @Test mutating func aPlayCountsOnceWhenHalfOfItHasBeenHeard() {
        device.play(album)
        #expect(device.listen(seconds: 89).changes.isEmpty)
        #expect(device.listen(seconds: 1).changes == [.played(album[0].id)])
        #expect(device.listen(seconds: 90).changes.isEmpty)
        device.report(.tookOver, about: 2)
        device.report(.playing, about: 2)
        #expect(device.listen(seconds: 180, token: 2).changes == [.played(album[1].id)])
    }

    @Test mutating func anAbsentDriveDoesNotRunThroughTheQueue() {
        device.tap(.playList(.album("a", 20), index: 2))
        var tried = 0
        while device.view.status == .loading {
            device.report(.failed(.missing))
            tried += 1
        }
        #expect(tried == 5 && device.view.item?.title == "a3" && device.view.failure?.fault == .missing)
    }

    @Test mutating func skippingAheadIsNotListening() {
        device.play(album)
        device.tap(.seek(to: 100_000))
        #expect(device.listen(seconds: 80).changes.isEmpty)
    }

    @Test mutating func previousRestartsATrackThatIsUnderWay() {
        device.play(album, at: 1)
        device.report(.progressed(to: 3001))
        #expect(device.tap(.previous).commands == [.seek(to: 0)])
        #expect(device.tap(.previous).loads.first?.item == album[0])
    }

    @Test mutating func anAlbumThatArrivesLateDoesNotOverrideALaterTap() {
        #expect(device.tap(.awaitList(1)).commands == [.prime])
        device.play([.track("x")])
        #expect(device.tap(.playAwaited(album[1], among: album, for: 1)).isEmpty)
        device.tap(.awaitList(2))
        device.tap(.playAwaited(album[1], among: album, for: 2))
        #expect(device.titles == "x a1 a2 a3" && device.view.item == album[1])
    }

    @Test mutating func aLateReportIsIgnored() {
        device.tap(.playList(album, index: 0))
        device.tap(.next)
        for report in [AudioReport.finished, .paused, .tookOver, .failed(.missing), .progressed(to: 9)] {
            #expect(device.report(report, about: 1).isEmpty && device.report(report, about: 2).isEmpty)
        }
        #expect(device.view.item == album[1] && device.view.status == .loading)
    }

    @Test(arguments: [
        (AudioFormat.mp3, Profile.original), (.alac, .flac), (.dsd, .flac), (.wma, .aac256),
        (.other, .aac256),
    ])
    mutating func whatTheDeviceCannotPlayIsConverted(format: AudioFormat, profile: Profile) {
        #expect(device.tap(.playList([.track("a", format)], index: 0)).loads.map(\.profile) == [profile])
    }

    @Test mutating func anUndecodableFileIsConvertedThenSkipped() {
        device.tap(.playList([.track("a", .wav), .track("b")], index: 0))
        #expect(device.report(.failed(.undecodable)).loads[0].profile == .flac && device.view.failure == nil)
        #expect(device.report(.failed(.undecodable)).loads.first?.item.title == "b")
        #expect(device.view.failure == PlaybackFailure(title: "a", fault: .undecodable))
    }

    @Test mutating func aLostConnectionWaitsAndCarriesOnFromThere() {
        device.play(album)
        device.listen(seconds: 5)
        device.report(.failed(.offline))
        #expect(device.view.status == .paused && device.view.failure?.fault == .offline)
        let again = AudioLoad(token: 3, item: album[0], profile: .original)
        #expect(device.tap(.play).commands.starts(with: [.load(again, at: 5000), .play]))
        #expect(device.view.failure == nil)
    }

    @Test mutating func aFileThatChangedIsLookedUpAndLoadedAgain() {
        device.play(album)
        #expect(device.report(.failed(.changed)) == [.player(.lookUp(album[0].id, for: 1))])
        let newer = Item.track("a1", version: "2")
        #expect(device.tap(.found(newer, for: 1)).loads.first?.item == newer)
        #expect(device.queue.current?.item == newer)
    }

    @Test mutating func aCallPausesAndItsEndResumesInEitherOrderOfNews() {
        device.play(album)
        for news: [Player.Event] in [
            [.focus(.interruptionBegan), .report(.paused, about: 1)],
            [.report(.paused, about: 1), .focus(.interruptionBegan)],
        ] {
            for event in news { device.tap(event) }
            #expect(device.view.status == .paused)
            device.now += 600_000
            #expect(device.tap(.focus(.interruptionEnded)).commands == [.play])
            device.report(.playing)
        }
    }

    @Test mutating func aCallAfterUnpluggingDoesNotEndInTheSpeaker() {
        device.play(album)
        device.report(.paused)
        device.now += 5000
        device.tap(.focus(.interruptionBegan))
        #expect(device.tap(.focus(.interruptionEnded)).commands.isEmpty)
    }

    @Test mutating func unpluggingPausesAndPluggingInChangesNothing() {
        device.play(album)
        #expect((device.tap(.focus(.outputs(1))) + device.tap(.focus(.outputs(2)))).commands.isEmpty)
        #expect(device.tap(.focus(.outputs(1))).commands == [.pause])
        #expect(device.tap(.focus(.outputs(2))).commands.isEmpty)
    }

    @Test mutating func anAlbumKeepsItsOwnDynamicsAndAMixIsEvenedOut() {
        var album = album
        for index in album.indices { album[index].replayGain = ReplayGain(trackGain: -300, albumGain: -700) }
        func gains(_ effects: [Listener.Effect]) -> [Int] {
            effects.commands.compactMap { if case .setVolume(let volume) = $0 { volume.gain } else { nil } }
        }
        #expect(gains(device.tap(.playList(album, index: 0))) == [-700])
        #expect(gains(device.tap(.shuffleList(album))) == [-300])
        #expect(gains(device.tap(.evenOutLoudness(false))) == [0])
        var iPhone = TestDevice(canSetVolume: false)
        #expect(gains(iPhone.tap(.playList(album, index: 0))).isEmpty)
    }

    @Test mutating func theLineThatIsSungFollowsTheClock() {
        device.play(album)
        device.tap(.lyrics(of: album[0].id, starts: [2000, 5000, 5000, 9000]))
        let lines = [0, 1900, 6000, 170_000].map { (position: Int64) in
            device.tap(.seek(to: position))
            return device.listener.player.lyricsLine
        }
        #expect(lines == [nil, 0, 1, 3])
        device.tap(.next)
        device.tap(.seek(to: 6000))
        #expect(device.listener.player.lyricsLine == nil)
    }

    @Test func noMessageTrapsOrPartsTheQueueFromThePlayer() {
        forSeeds(600) { random in
            var script = RandomMessages(random)
            var listener = Listener()
            var lastToken: LoadToken = 0
            for _ in 0..<80 {
                guard let message = try? ListenerMessage(json: script.nextMessage(lastToken: lastToken))
                else {
                    continue
                }
                let effects = listener.handle(message.event, at: message.now)
                if case .launch = message.event { continue }
                for load in effects.loads {
                    try #require(load.token > lastToken, "a token is never used twice")
                    lastToken = load.token
                }
                _ = listener.outline.view
                try #require(listener.player.view.item?.id == listener.player.queue.current?.item.id)
                try #require(listener.player.playback.position >= 0)
            }
        }
    }
}
