import Accounts
import EarshotModel
import Foundation
import Listening
import Media
import Networking
import Podcasts
import ServerCore
import Streaming
import SystemSupport
import TestSupport
import Testing

@testable import EarshotAPI

@Suite struct PodcastTests {
    struct Refusal: Error {}

    let library: TestLibrary
    let series = SeriesID(rawValue: "daily")
    let talk = ItemID(rawValue: "talk")
    let transcript = Transcript(
        lines: [
            TranscriptLine(speaker: "A<b>", text: "1 --> 2\n\n& <i>", start: 0, end: 3_723_004, isExact: true)
        ], chapters: [], sources: [], passages: [])

    var podcasts: Podcasts { library.podcasts }
    var user: UserID { library.viewer.user.id }

    init() async throws {
        library = try await TestLibrary()
    }

    func publish(
        _ name: String, sound: String = "", in series: SeriesID? = nil, for other: UserID? = nil,
        fails: Bool = false
    ) async throws {
        let audio = library.data.path / "draft.mp3"
        try audio.write(Samples.mp3([:], sound: sound))
        var episode = FinishedEpisode(
            id: ItemID(rawValue: name), audio: audio, cover: Array((name + sound).utf8),
            transcript: transcript)
        episode.title = name
        episode.hosts = ["Ann", "Bo"]
        episode.duration = 60_000
        episode.series = series
        try await podcasts.publish(episode, for: other ?? user) { _ in if fails { throw Refusal() } }
    }

    func episode() async throws -> Episode {
        try await podcasts.read(for: user) { try $0.episode(talk) }
    }

    func fileCount() throws -> Int {
        try library.data.files("podcasts").entries().count
    }

    func report(_ position: Milliseconds, isHeard: Bool = false, at time: Timestamp) async throws {
        try await library.apply([
            .init(id: .unique(), madeAt: time, change: .reached(talk, position: position, isHeard: isHeard))
        ])
    }

    @Test func anEpisodeIsASpokenItemThatOnlyItsListenerCanReach() async throws {
        try await publish("talk")
        let item = try await episode().item
        let guest = try await library.addUser("guest")
        #expect(item.capabilities == [.seekable, .cacheable, .spoken] && item.artist == "Ann & Bo")
        let renditions = library.renditions(
            cache: library.data.cache("audio", byteLimit: 1 << 30),
            transcoder: Transcoder(processes: 1), log: library.messages.log)
        let path = RenditionPath(item: talk, version: item.audioVersion, profile: .original)
        #expect(try await renditions.manifest(path, for: library.viewer).length == item.size)

        await #expect(throws: APIError.self) { try await renditions.manifest(path, for: guest) }
        await #expect(throws: APIError.self) {
            try await podcasts.read(for: guest.user.id) { try $0.transcript(of: talk) }
        }
        await #expect(throws: APIError.self) {
            try await publish("talk", sound: "theirs", for: guest.user.id)
        }
        #expect(try await podcasts.cover(#require(item.artwork), for: guest) == nil)
        try await library.apply(
            [.init(id: .unique(), madeAt: 1, change: .reached(talk, position: 5, isHeard: true))], as: guest)
        #expect(
            try await library.data.database.read { try ResumePointTable(db: $0, user: guest.user.id).all() }
                == [])
        #expect(try await episode().item == item)
    }

    @Test func replacedRefusedRemovedAndOrphanedFilesLeaveTheDisk() async throws {
        try await publish("talk")
        let first = try await episode().item
        try await publish("talk", sound: "again")
        #expect(try await episode().item.audioVersion != first.audioVersion && fileCount() == 2)
        await #expect(throws: APIError.self, "its times are those of other audio") {
            try await podcasts.read(for: user) { try $0.transcript(of: talk, version: first.audioVersion) }
        }
        await #expect(throws: Refusal.self) { try await publish("talk", sound: "refused", fails: true) }
        #expect(try fileCount() == 2)

        for name: FilePath in ["crashed-1.mp3", "half.part"] {
            try (library.data.files("podcasts") / name).write([1])
        }
        try await podcasts.removeLeftovers()
        #expect(try await podcasts.audio(of: talk, for: library.viewer) != nil && fileCount() == 2)
        try await podcasts.remove(talk, of: user) { _ in }
        #expect(try fileCount() == 0)
    }

    @Test func anOlderReportNeverOverwritesANewerOneAndAFastClockBlocksNobody() async throws {
        try await publish("talk")
        try await report(20_000, at: 2000)
        try await report(10_000, at: 1000)
        #expect(try await episode().position == 20_000)
        try await report(30_000, at: .max)
        try await report(40_000, at: Timestamp(Date().timeIntervalSince1970 * 1000) + 1)
        #expect(try await episode().position == 40_000)
        #expect(try await library.apply(.reached(talk, position: -1, isHeard: false)).refused.count == 1)
    }

    @Test func onlyEpisodesThatWereNotHeardToTheEndAreCounted() async throws {
        for name in ["talk", "chat"] { try await publish(name) }
        try await report(20_000, at: 1)
        #expect(try await podcasts.unheardCount(of: user) == 2)
        try await report(0, isHeard: true, at: 2)
        #expect(try await podcasts.unheardCount(of: user) == 1)
        try await podcasts.remove(talk, of: user) { _ in }
        #expect(try await library.data.database.read { try ResumePointTable(db: $0, user: user).all() } == [])
    }

    @Test func theSavedQueueHoldsEpisodesAmongTracks() async throws {
        try library.add("A/1.mp3", "song", by: "Ann", on: "A")
        try await library.scanner.scan()
        try await publish("talk")
        let song = try #require(try await library.tracks().first).item.id
        let slots = [song, talk, .unique(), song, talk].enumerated().map {
            Slot(id: EntryID(rawValue: String($0.offset)), item: $0.element)
        }
        let place = QueuePlace(
            revision: .unique(), start: slots[0].id, current: slots[1].id, position: 1,
            interrupted: InterruptedTrack(entry: slots[3].id, position: 42))
        _ = try await ListeningService(musicLibrary: library.musicLibrary, events: library.events).save(
            QueueUpdate(device: .unique(), place: place, kept: nil, entries: slots, age: 0),
            for: library.viewer)

        #expect(try await library.read { try $0.queue.savedQueue()?.place } == place)
        let page = try await library.read {
            try library.lists($0).savedQueueEntries(history: nil, PageRequest(offset: 1, limit: 2))
        }
        #expect(page.items.map(\.slot) == [slots[1], slots[3]] && page.total == 4)
    }

    @Test func aFeedOpensOneSeriesUntilItIsRevoked() async throws {
        try await podcasts.save(series: series, title: "Daily", cover: [1], for: user) { _ in }
        try await publish("talk", in: series)
        try await publish("chat")
        let guest = try await library.addUser("guest").user.id
        await #expect(throws: APIError.self) { try await podcasts.openFeed(of: series, for: guest) }

        let path = try #require(try await podcasts.openFeed(of: series, for: user).feedPath)
        #expect(try await podcasts.openFeed(of: series, for: user).feedPath == path)
        let secret = FeedSecret(rawValue: String(path.split(separator: "/")[1]))
        #expect(try await podcasts.feed(secret).episodes.map(\.item.album) == ["Daily"])
        await #expect(throws: APIError.notInFeed) {
            try await podcasts.audio(of: ItemID(rawValue: "chat"), in: secret)
        }

        #expect(try await podcasts.revokeFeed(of: series, for: user).feedPath == nil)
        #expect(try await podcasts.openFeed(of: series, for: user).feedPath != path)
        await #expect(throws: APIError.notInFeed) { try await podcasts.transcript(of: talk, in: secret) }
    }

    @Test func textStaysTextInWebVTT() {
        #expect(
            String(decoding: transcript.webVTT(), as: UTF8.self) == """
                WEBVTT

                00:00:00.000 --> 01:02:03.004
                <v A&lt;b&gt;>1 --&gt; 2 &amp; &lt;i&gt;

                """)
    }
}
