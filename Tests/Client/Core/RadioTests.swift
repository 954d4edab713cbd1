import EarshotModel
import Testing

@testable import EarshotCore

@Suite struct RadioTests {
    var device = TestDevice()
    let seed = RadioSeed(artist: ArtistID(rawValue: "ann"), track: nil, name: "Ann")

    static func outside(_ name: String, _ capabilities: Capability...) -> Item {
        var item = Item.track(name)
        item.capabilities = capabilities + [.relayed]
        if item.is(.live) {
            item.duration = nil
            item.format = .other
        }
        return item
    }

    let station = Self.outside("station", .live)

    func requests(in effects: [Listener.Effect]) -> [(recent: [ItemID], token: RequestToken)] {
        effects.compactMap {
            if case .player(.fetchRadio(_, let recent, let token)) = $0 { (recent, token) } else { nil }
        }
    }

    mutating func startRadio() throws {
        let request = try #require(requests(in: device.tap(.radio(.start(seed)))).first)
        device.tap(.radio(.answered(.album("a", 12), for: request.token)))
        device.report(.playing)
    }

    @Test(arguments: [AudioReport.finished, .failed(.offline), .failed(.upstream), .failed(.undecodable)])
    mutating func aStationThatDropsIsAskedForAgainAndTheQueueStays(report: AudioReport) {
        device.play([station, .track("next")])
        #expect(device.log.loads.map(\.profile) == [.original])
        #expect(device.report(report).loads.isEmpty && device.view.status == .loading)
        #expect(device.wait(500).loads.map(\.item) == [station])
        device.report(.playing)
        #expect(device.wait(60_000).loads.isEmpty && device.view.failure == nil)
    }

    @Test mutating func aStationIsGivenUpAfterTenTriesAndAtOnceIfItNeverPlayed() {
        device.play([station])
        var loads = 0
        while device.view.failure == nil, loads < 50 {
            device.report(.failed(.upstream))
            loads += device.wait(60_000).loads.count
        }
        #expect(loads == 10 && device.view.status == .paused)

        device.tap(.play)
        device.report(.failed(.upstream))
        #expect(device.view.failure == PlaybackFailure(title: "station", fault: .upstream))
    }

    @Test mutating func aStationThatStallsOrWasPausedIsTunedInAfresh() {
        device.play([station])
        device.report(.waiting)
        #expect(device.wait(19_000).loads.isEmpty && device.wait(1000).loads.count == 1)
        device.report(.playing)
        device.tap(.pause)
        device.report(.finished)
        #expect(device.wait(60_000).loads.isEmpty && device.tap(.play).loads.count == 1)
    }

    @Test mutating func neitherAStationNorAClipCountsAsAPlay() {
        for item in [station, Self.outside("clip", .seekable, .clip)] {
            device.play([item])
            #expect(device.listen(seconds: 250).changes.isEmpty)
        }
    }

    @Test func aClipNeverReplacesTheDownloadOfItsSong() {
        var song = Self.outside("song", .seekable, .cacheable)
        var clip = Self.outside("song", .seekable, .clip)
        song.size = 1000
        clip.audioVersion = AudioVersion(rawValue: "clip")
        var downloads = Downloads()
        _ = downloads.add(
            [(song, .original)], to: ListID(rawValue: "list"), waitsForWiFi: false, insists: true, at: 0)
        _ = downloads.update(clip, onlyOnWiFi: false, for: Decoders())
        #expect(downloads.all.map(\.item) == [song])
    }

    @Test mutating func aSubscribedEpisodeIsAsLongAsItsAudioAndOutlastsTheListOfNews() {
        var episode = Self.outside("talk", .seekable, .cacheable, .spoken)
        episode.duration = 60_000
        device.send(.speech(.listed([episode])))
        device.play([episode])
        device.report(.measured(90_000))
        device.tap(.seek(to: 70_000))
        let reached = Change.reached(episode.id, position: 70_000, isHeard: false)
        #expect(device.view.item?.duration == 90_000 && device.log.changes.last == reached)
        device.send(.speech(.listed([])))
        #expect(device.titles == "talk")
    }

    @Test mutating func endlessRadioTopsTheQueueUpAlsoAfterAFailureAndARelaunch() throws {
        try startRadio()
        #expect(device.view.radio == seed && requests(in: device.tap(.next)).isEmpty)
        let first = try #require(requests(in: device.tap(.next)).first)
        #expect(first.recent.count == 12)
        device.tap(.radio(.failed(first.token)))
        let second = try #require(requests(in: device.wait(500)).first)
        device.tap(.radio(.answered(.album("late"), for: first.token)))
        device.tap(.radio(.answered(.album("b", 1), for: second.token)))
        #expect(device.queue.entries.count == 13 && device.listener.notices.lastEdit == nil)

        var next = try device.relaunched()
        #expect(next.view.radio == seed && requests(in: next.tap(.next)).count == 1)
    }

    @Test mutating func choosingOtherMusicEndsTheRadioEvenBeforeItsFirstTracksHaveCome() throws {
        try startRadio()
        device.play(.album("c"))
        #expect(try device.view.radio == nil && device.relaunched().view.radio == nil)

        let request = try #require(requests(in: device.tap(.radio(.start(seed)))).first)
        device.play(.album("d"))
        device.tap(.radio(.answered(.album("e"), for: request.token)))
        #expect(device.view.item?.title == "d1" && device.view.radio == nil)
    }
}
