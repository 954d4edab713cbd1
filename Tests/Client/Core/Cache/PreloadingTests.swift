import EarshotModel
import Testing

@testable import EarshotCore

extension SimulatedPhone {
    /// How many cells the disk has of each item, in any rendition.
    var cells: [String: Int] {
        Dictionary(
            disk.copies.values.map { ($0.rendition.item.rawValue, Int($0.size / AudioBlock.size)) },
            uniquingKeysWith: +)
    }

    /// The items that were fetched, without repeats in a row.
    var order: String {
        fetches.map(\.rendition.item.rawValue).reduce(into: []) { if $0.last != $1 { $0.append($1) } }
            .joined(separator: " ")
    }

    func configure(_ change: (inout CacheSettings) -> Void) {
        var settings = cache.settings
        change(&settings)
        send(.configure(settings))
    }
}

/// Each track has 40 cells, or 5 MB, and lasts 105 seconds.
@Suite struct PreloadingTests {
    let phone = SimulatedPhone(server: ModelServer { _ in 40 })
    var items: [Item] { phone.server.items }

    func listen(to titles: Int...) {
        for place in titles {
            phone.now += 1000
            phone.play([items[place]])
            phone.settle()
        }
    }

    @Test func thePlayingTrackComesFirstThenTheNextsStartAndOnWiFiAllOfIt() {
        phone.play(items.prefix(5))
        phone.settle(until: { phone.order.hasSuffix("a2") })
        #expect(phone.cache.preloading == [Preload(title: "a2", priority: .high, percent: 0)])
        phone.settle(until: {
            #expect(phone.fills.count <= 1)
            return false
        })
        #expect(phone.order == "a1 a2 a1 a3 b1 a1 a2 a3 b1 b2")
        #expect(phone.cells.values.allSatisfy { $0 == 40 } && phone.kept == ["a1"] && phone.faults == [])
    }

    @Test func onMobileDataOnlyStartsAreFetchedInItsQualityUnlessAllowed() {
        phone.network = .mobile
        phone.play(items.prefix(5))
        phone.settle()
        #expect(phone.cells == ["a1": 8, "a2": 12, "a3": 12, "b1": 12] && phone.kept == [])
        #expect(phone.fetches.allSatisfy { $0.rendition.profile == .aac192 })
        phone.configure { $0.fetchesAhead = .always }
        phone.settle()
        #expect(phone.cells.count == 5 && phone.cells.values.allSatisfy { $0 == 20 } && phone.kept == [])
        phone.configure { $0.keepsPlayed = .always }
        phone.settle()
        #expect(phone.kept == ["a1"])
    }

    @Test func itYieldsToASeekAndFollowsTheQueue() {
        phone.network = .mobile
        phone.play(items.prefix(2))
        phone.settle(until: { phone.order.hasSuffix("a2") })
        phone.play(items.prefix(2), at: 80_000, status: .loading)
        #expect(phone.fills.values.map(\.rendition.item.rawValue) == ["a1"])
        phone.play([items[0], items[8]], at: 80_000)
        phone.settle()
        #expect(phone.cells["a2"] == nil && phone.cells["c3"] == 12)
    }

    @Test func upcomingPlaybackReachesThirtyMinutesAheadAndAroundARepeat() {
        var device = TestDevice()
        device.play(.album("a", 9) + .album("b", 9))
        #expect(UpcomingPlayback(of: device.listener.player).upcoming.count == 9)
        device.tap(.jump(to: device.entry("b8")))
        device.tap(.cycleRepeat)
        #expect(
            UpcomingPlayback(of: device.listener.player).upcoming.prefix(3).map(\.title) == [
                "b9", "a1", "a2",
            ])
    }

    @Test(
        arguments: [
            (true, nil, NetworkKind.wifi), (false, nil, .mobile), (false, .wifi, .wifi),
            (true, .mobile, .mobile),
        ]
            as [(Bool, NetworkKind?, NetworkKind)])
    func anUnknownNetworkIsMobileDataUnlessTheServerOrTheListenerSaysOtherwise(
        isLocal: Bool, assumed: NetworkKind?, kind: NetworkKind
    ) {
        phone.server.seesClientOnLAN = isLocal
        phone.network = nil
        phone.configure { $0.assumedNetwork = assumed }
        listen(to: 0)
        #expect(phone.cache.view.network == kind && phone.kept == (kind == .wifi ? ["a1"] : []))
    }

    @Test func theLeastRecentlyPlayedGoesFirstAndADownloadNever() {
        phone.configure { $0.keptLimit = 6 * 40 * AudioBlock.size }
        phone.download("c")
        listen(to: 0, 1, 2, 0, 3)
        #expect(phone.kept == ["a1", "a3", "b1", "c1", "c2", "c3"])
        phone.configure { $0.keptLimit = 0 }
        phone.settle()
        #expect(phone.kept == ["c1", "c2", "c3"] && phone.faults == [])
    }

    @Test func aTrackThatIsKeptInTwoQualitiesCountsOnce() {
        phone.configure { $0.wifiQuality = .kbps96 }
        listen(to: 0)
        phone.configure { $0.wifiQuality = .source }
        listen(to: 0)
        #expect(
            phone.cache.storage.albums.map { [Int64($0.keptCount), $0.size / AudioBlock.size] } == [[1, 60]])
    }

    @Test func theLimitsStayWithinTheQuota() {
        phone.launch(quota: 1_000_000_000)
        #expect(
            phone.cache.storage.keptLimit == 600_000_000
                && phone.cache.inventory.temporaryLimit == 200_000_000)
    }

    @Test func temporaryFilesGoAfterSevenDaysOrWhenTheTierIsFull() {
        var limits = CacheLimits()
        limits.temporary = 100 * AudioBlock.size
        let small = SimulatedPhone(server: phone.server, limits: limits)
        small.configure { $0.keepsPlayed = .never }
        for item in items.prefix(4) {
            small.play([item])
            small.wait(24 * 3_600_000)
        }
        #expect(small.cells == ["a3": 40, "b1": 40])
        small.now += 5 * 24 * 3_600_000 + 1000
        small.launch()
        small.settle()
        #expect(small.cells == ["b1": 40] && small.faults == [])
    }
}
