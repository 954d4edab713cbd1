import EarshotModel
import TestSupport
import Testing

@testable import Podcasts

@Suite struct PodcastLikenessTests {
    static let uuid = "917393e3-1b1e-5cef-ace4-edaa54e1f810"
    static let topics = ["Mercy", "The Good Shepherd", "Harvest"]
    static let numbered = ["Episode 1", "Episode 2", "Episode 3"]

    /// A weekly podcast whose episodes have the ids "1", "2" and so on, after the prefix.
    func podcast(
        at host: String, _ titles: [String], title: String = "Sunday Sermons", guid: String? = nil,
        author: String? = nil, idPrefix: String = "", firstDay: Timestamp? = 0, minutes: Milliseconds? = nil
    ) -> PodcastIdentity {
        let episodes = titles.enumerated().map { place, title in
            EpisodeIdentity(
                guid: "\(idPrefix)\(place + 1)", audio: "https://\(host)/\(place + 1).mp3", title: title,
                publishedAt: firstDay.map { ($0 + 7 * Timestamp(place)) * 86_400_000 },
                duration: minutes.map { $0 * 60_000 })
        }
        return PodcastIdentity(guid: guid, title: title, author: author, episodes: episodes)
    }

    @Test(arguments: [nil, "1", uuid])
    func sharedIDsDoNotJoinPodcastsWithOtherEpisodes(guid: String?) {
        let known = podcast(at: "a", Self.topics, guid: guid)
        #expect(podcast(at: "b", ["Hope", "Faith", "Harvest"], guid: guid).likeness(to: known) == .different)
    }

    @Test func numberedTitlesProveNothing() {
        let known = podcast(at: "a", Self.numbered, author: "St Mary", minutes: 20)
        #expect(podcast(at: "b", Self.numbered).likeness(to: known) == .similar)
        #expect(podcast(at: "b", Self.numbered, firstDay: nil).likeness(to: known) == .similar)
        #expect(podcast(at: "b", Self.numbered, author: "Grace").likeness(to: known) == .different)
        #expect(podcast(at: "b", Self.numbered, firstDay: 100).likeness(to: known) == .different)
        #expect(podcast(at: "b", Self.numbered, minutes: 60).likeness(to: known) == .different)
        #expect(podcast(at: "b", ["Trailer"]).likeness(to: podcast(at: "a", ["Trailer"])) == .similar)
    }

    @Test func aMovedPodcastIsKnownByItsAudioItsUniqueIDsOrItsEpisodeTitles() {
        let numbered = podcast(at: "a", Self.numbered)
        #expect(podcast(at: "a", Self.numbered, idPrefix: "new").likeness(to: numbered) == .same)
        for prefix in [Self.uuid, "https://example.com/?p=", "tag:example.com,2020:"] {
            let known = podcast(at: "a", Self.numbered, author: "St Mary", idPrefix: prefix)
            let moved = podcast(at: "b", Self.numbered, author: "A Network", idPrefix: prefix)
            #expect(moved.likeness(to: known) == .same)
        }
        let known = podcast(at: "a", Self.topics, minutes: 30)
        #expect(podcast(at: "b", Self.topics + ["New"], minutes: 33).likeness(to: known) == .same)
        #expect(podcast(at: "b", Self.topics, idPrefix: "new").likeness(to: known) == .same)
        #expect(podcast(at: "b", Self.topics, firstDay: nil).likeness(to: known) == .same)
    }

    @Test func aPodcastsOwnIDNeedsItsTitleOrAnEpisodeToo() {
        let known = podcast(at: "a", Self.numbered, guid: Self.uuid)
        let renamed = podcast(at: "b", Self.numbered, title: "Renamed", guid: Self.uuid)
        let later = podcast(at: "b", Self.topics, guid: Self.uuid, idPrefix: "new", firstDay: 100)
        let copied = podcast(at: "b", Self.topics, title: "Other", guid: Self.uuid, idPrefix: "new")
        #expect([renamed, later, copied].map { $0.likeness(to: known) } == [.same, .same, .different])
    }

    @Test func aShortIDAloneDoesNotPairEpisodesOfTwoFeeds() {
        let known = podcast(at: "a", ["Old"]).episodes
        let listed = podcast(at: "b", ["New"], firstDay: 100).episodes
        #expect(EpisodeIdentity.pair(listed, with: known) == [0])
        #expect(EpisodeIdentity.pair(listed, with: known, acrossFeeds: true) == [nil])
    }

    @Test func unrelatedPodcastsAreNeverTheSame() {
        forSeeds(300) { random in
            let podcasts = ["a", "b"].map { host in
                let isNumbered = random.chance(50)
                let titles = (1...random.number(1...6)).map { number in
                    isNumbered ? "第\(number)集" : "\(host) \(String(repeating: "x", count: number))"
                }
                return podcast(
                    at: host, titles, guid: random.pick([nil, "1"]), author: random.pick([nil, "admin"]),
                    firstDay: random.pick([nil, 0, 7]), minutes: random.pick([nil, 30]))
            }
            try #require(podcasts[0].likeness(to: podcasts[1]) != .same)
        }
    }
}
