import EarshotModel
import Testing

@testable import EarshotCore

@Suite struct SpeechTests {
    var device = TestDevice()
    let talk = Item.episode("talk")
    let chat = Item.episode("chat")

    @Test mutating func anEpisodeKeepsTheQueueAndThePlaceInTheTrackThatItInterrupts() throws {
        device.play(.album("a"), at: 1)
        device.listen(seconds: 42)
        device.play([talk, chat])
        device.listen(seconds: 20)
        device.play([talk, chat], at: 1)
        #expect(device.titles == "a1 talk chat a2 a3")

        var relaunched = try device.relaunched()
        relaunched.tap(.next)
        #expect(relaunched.view.item?.title == "a2" && relaunched.position == 42_000)
        device.report(.finished)
        #expect(
            device.view.item?.title == "a2" && device.position == 42_000 && device.view.status == .loading)
        #expect(device.listener.player.place?.interrupted == nil)
    }

    @Test mutating func theInterruptedTrackComesAlongToAnotherDevice() throws {
        device.play(.album("a"), at: 1)
        device.listen(seconds: 42)
        device.play([talk])
        var other = Player(seed: 99)
        _ = other.carryOn(with: device.queue.entries, from: try #require(device.listener.player.place), at: 0)
        _ = other.handle(.next, at: 0)
        #expect(other.view.item?.title == "a2" && other.playback.position == 42_000)
    }

    @Test mutating func anEpisodeFromFurtherOnInTheQueueIsBroughtForward() {
        device.play(.album("a"))
        device.listen(seconds: 5)
        device.send(.addToQueue([talk], subject: ""))
        device.tap(.jump(to: device.entry("talk")))
        #expect(device.titles == "talk a1 a2 a3")
        device.tap(.next)
        #expect(device.position == 5000)
    }

    @Test mutating func musicThatHasRunOutIsNotPlayedAgain() {
        device.play([.track("x")])
        device.report(.finished)
        device.play([talk])
        #expect(device.titles == "x talk")
    }

    @Test mutating func repeatNeverLoopsAnEpisode() {
        device.play([talk])
        for mode in [Queue.Repeat.all, .one] {
            device.tap(.cycleRepeat)
            #expect(device.view.repeatMode == mode && device.queue.following == nil)
        }
    }

    @Test mutating func aSeriesPlaysWhatHasNotBeenHeard() {
        device.send(.speech(.mark(talk.id, isHeard: true)))
        device.tap(.playInOrder([talk, chat, .episode("more")]))
        #expect(device.titles == "chat more")
        device.tap(.playInOrder([talk, chat, .episode("more")]))
        #expect(device.titles == "chat more" && device.view.item == chat)
    }

    @Test mutating func speedAndSkipsApplyOnlyToSpeechAndAreRemembered() throws {
        device.play(.album("a"))
        #expect(device.tap(.configureSpeech(SpeechSettings(speed: 900, skipSeconds: 45))).commands.isEmpty)
        #expect(device.tap(.skip(1)).commands == [.seek(to: 10_000)])
        #expect(device.tap(.playList([talk], index: 0)).commands.contains(.setSpeed(percent: 200)))
        #expect(device.tap(.skip(1)).commands == [.seek(to: 45_000)])
        #expect(try device.relaunched().view.speech == SpeechSettings(speed: 200, skipSeconds: 45))
        #expect(device.tap(.next).commands.contains(.setSpeed(percent: 100)))
    }

    @Test mutating func sleepingAtTheEndOfAnEpisodeFadesNoWordsAndLeavesTheMusicWaiting() {
        device.play(.album("a"))
        device.listen(seconds: 7)
        device.play([talk])
        device.tap(.sleepAfterTrack)
        device.tap(.seek(to: 590_000))
        #expect(device.listen(seconds: 9).commands.isEmpty)
        device.report(.finished)
        #expect(device.view.item?.title == "a1" && device.view.status == .paused && device.position == 7000)
    }

    @Test func aServersFadeEndsOnTimeAtDoubleSpeed() {
        var phone = TestDevice(canSetVolume: false)
        phone.tap(.configureSpeech(SpeechSettings(speed: 200)))
        phone.play([talk])
        phone.tap(.sleep(afterMinutes: 1))
        for second in 1...50 {
            phone.now += 1000
            phone.report(.progressed(to: Milliseconds(second) * 2000))
        }
        #expect(phone.log.contains(.player(.prepareFade(talk, start: 120_000 - Fade.length))))
    }

    @Test mutating func onlyAnExactLineIsAPlaceToSeekTo() {
        #expect(device.tap(.playFrom(talk, Cue(start: 9000, isExact: false))).commands.isEmpty)
        device.tap(.playFrom(talk, Cue(start: 9000, isExact: true)))
        #expect(device.view.item == talk && device.position == 9000)
        #expect(device.tap(.playFrom(talk, Cue(start: 30_000, isExact: false))).commands.isEmpty)
        #expect(
            device.tap(.playFrom(talk, Cue(start: 30_000, isExact: true))).commands == [.seek(to: 30_000)])
    }

    @Test mutating func theTranscriptIsFollowedUntilTheListenerScrolls() {
        device.play([talk])
        device.tap(.transcript(.load(talk.id, lines: [500, 4000, 9000], chapters: [0, 9000])))
        #expect(device.listener.player.transcript == TranscriptView(line: nil, chapter: 0, isFollowing: true))
        device.tap(.transcript(.scrolled))
        device.listen(seconds: 9)
        #expect(device.listener.player.transcript == TranscriptView(line: 2, chapter: 1, isFollowing: false))
        device.tap(.playFrom(talk, Cue(start: 4000, isExact: true)))
        #expect(device.listener.player.transcript == TranscriptView(line: 1, chapter: 0, isFollowing: true))
        device.play([chat])
        #expect(device.listener.player.transcript.chapter == nil)
    }

    @Test mutating func speechIsNeitherAPlayNorAFavouriteNorInAPlaylist() {
        device.play([talk])
        device.listen(seconds: 300)
        #expect(!device.log.changes.contains(.played(talk.id)))
        #expect(device.send(.playlists(.toggleFavourite(talk))).changes.isEmpty)
        #expect(device.send(.saveQueue(asPlaylistNamed: "Mix")).changes.map(\.entryCount) == [0])
    }

    @Test mutating func anEpisodeThatWasMadeAgainIsPlayedInItsNewVersion() {
        device.play([talk])
        device.listen(seconds: 30)
        device.tap(.pause)
        let remade = Item.episode("talk", version: "2")
        device.send(.speech(.listed([remade])))
        #expect(device.tap(.play).loads.map(\.item) == [remade] && device.position == 30_000)
    }

    @Test func continueChoosesWhatWasListenedToLast() {
        func choice(
            _ current: ContinueListeningChoice.Current?, unfinishedAt time: Timestamp?
        ) -> ContinueListeningChoice {
            ContinueListeningChoice(
                current: current, unfinished: time.map { (talk, $0) }, newestUnheard: chat)
        }
        let paused = ContinueListeningChoice.Current(isPlaying: false, isOver: false, usedAt: 50)
        #expect(choice(.init(isPlaying: true, isOver: false, usedAt: 50), unfinishedAt: 90) == .resume)
        #expect(choice(paused, unfinishedAt: 90) == .play(talk))
        #expect(choice(paused, unfinishedAt: 10) == .resume)
        #expect(choice(.init(isPlaying: false, isOver: true, usedAt: 50), unfinishedAt: 10) == .play(talk))
        #expect(choice(nil, unfinishedAt: nil) == .play(chat))
        #expect(ContinueListeningChoice(current: nil, unfinished: nil, newestUnheard: nil) == .nothing)
    }

    @Test mutating func continueOpensThePlayerOrElseHome() {
        #expect(device.send(.speech(.continueListening)).destinations == [.section(.home)])
        device.send(.speech(.listed([chat, talk])))
        device.send(
            .speech(.readPoints([ResumePoint(item: talk.id, position: 8000, isHeard: false, changedAt: 5)])))
        #expect(device.send(.speech(.continueListening)).destinations == [.fullPlayer])
        #expect(device.view.item == talk && device.position == 8000)
    }
}
