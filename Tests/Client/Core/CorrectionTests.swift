import EarshotModel
import Testing

@testable import EarshotCore

@Suite struct CorrectionTests {
    static func corrected(_ name: String) -> Item {
        var item = Item.track(name, version: "2")
        item.title = "New \(name)"
        item.artwork = ArtworkID(rawValue: "new")
        return item
    }

    func news(_ names: [String], at revision: Int64, hasMore: Bool = false) -> Listener.Event {
        .correctionsRead(
            CorrectedItems(items: names.map(Self.corrected), revision: revision, hasMore: hasMore))
    }

    @Test func whatIsPlayingGetsItsNewNamesWithoutASound() throws {
        var device = TestDevice()
        device.play(.album("a"))
        let revision = device.queue.revision
        #expect(device.send(news(["a1", "a2"], at: 5)).commands.isEmpty)
        #expect(device.view.item?.artwork == ArtworkID(rawValue: "new"))
        #expect(device.queue.revision == revision)

        var next = try device.relaunched()
        #expect(next.titles == "New a1 New a2 a3")
        #expect(next.send(.connected).contains(.readCorrections(since: 5)))
    }

    @Test func itReadsOnUntilThereIsNoMoreAndIgnoresALateAnswer() {
        var device = TestDevice()
        device.play(.album("a"))
        #expect(device.send(.itemsCorrected) == [.readCorrections(since: nil)])
        #expect(device.send(news(["a1"], at: 5, hasMore: true)).contains(.readCorrections(since: 5)))
        device.send(news(["a3"], at: 4))
        #expect(device.titles == "New a1 a2 a3")
    }

    @Test func downloadsAreRelabelledWithoutBeingFetchedAgain() {
        let phone = SimulatedPhone()
        phone.download("a")
        phone.settle()
        let fetches = phone.fetches.count
        phone.relabel([Self.corrected("a1")])
        phone.settle()
        phone.launch()
        phone.settle()

        let id = ItemID(rawValue: "a1")
        #expect(phone.disk.downloads[id]?.item.title == "New a1")
        #expect(phone.cache.stored.artwork.contains(ArtworkID(rawValue: "new")))
        #expect(phone.fetches.count == fetches && phone.faults.isEmpty)
    }

    @Test func whatWasSavedWithARelabelledDownloadIsSavedAgainOnceTheServerAnswers() {
        let phone = SimulatedPhone()
        phone.download("a")
        phone.settle()
        phone.server.isReachable = false
        phone.relabel([Self.corrected("a1"), Self.corrected("b1")])
        phone.settle()
        #expect(phone.updatedOfflineData.isEmpty)

        phone.server.isReachable = true
        phone.reconnect()
        phone.settle()
        #expect(phone.updatedOfflineData.map(\.title) == ["New a1"])
    }
}
