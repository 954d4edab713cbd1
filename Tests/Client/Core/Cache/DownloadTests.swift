import EarshotModel
import Testing

@testable import EarshotCore

@Suite struct DownloadTests {
    let phone = SimulatedPhone()
    let a = ListID(rawValue: "A")
    let b = ListID(rawValue: "B")
    var state: DownloadProgress.State? { phone.cache.storage.lists.first?.state }

    func tap(isLongPress: Bool = false) {
        phone.send(.askFor(a, name: "A", phone.server.album("a"), isLongPress: isLongPress))
        phone.settle()
    }

    @Test func aTapDownloadsTheSourceOnWiFiAndAsksOnMobileData() {
        tap(isLongPress: true)
        #expect(phone.cache.view.offer != nil && phone.fetches.isEmpty)
        phone.send(.dismissOffer)
        phone.network = .mobile
        tap()
        let sizes = phone.cache.view.offer?.choices.map { $0.size / 100_000 }
        #expect(sizes == [70, 45, 33, 22, 16] && phone.fetches.isEmpty)
        phone.send(.dismissOffer)
        phone.network = .wifi
        tap()
        #expect(
            phone.kept == ["a1", "a2", "a3"]
                && phone.fetches.allSatisfy { $0.rendition.profile.quality == .source })
    }

    @Test func threeRunAtATimeInTheOrderAsked() {
        phone.download("b")
        phone.download("a")
        var most: Int = 0
        var started: [String] = []
        phone.settle(until: {
            most = max(most, phone.fills.count)
            started += phone.fetches.map(\.rendition.item.rawValue).suffix(1).filter { !started.contains($0) }
            return false
        })
        #expect(most == 3 && started == ["b1", "b2", "b3", "a1", "a2", "a3"] && phone.kept.count == 6)
    }

    @Test func theyResumeFromTheByteReachedAfterAKill() {
        phone.injectedFault = { .stalls }
        phone.download("a")
        phone.wait(2000)
        phone.injectedFault = { nil }
        let before = phone.fetches.count
        phone.launch()
        phone.settle()
        #expect(phone.fetches[before].bytes.lowerBound == 2 * AudioBlock.size)
        #expect(phone.kept.count == 3 && phone.faults == [])
    }

    @Test func wifiOnlyStopsAndWaitsAlsoWhereOnlyTheServerCanTell() {
        phone.network = nil
        phone.injectedFault = { .stalls }
        phone.download("a")
        phone.wait(1000)
        phone.server.seesClientOnLAN = false
        phone.wait(10_000)
        let count = phone.fetches.count
        phone.wait(600_000)
        #expect(state == .waitingForWiFi && phone.fills.isEmpty && phone.fetches.count == count)
        phone.server.seesClientOnLAN = true
        phone.injectedFault = { nil }
        phone.wait(10_000)
        #expect(state == .done)
    }

    @Test func aFailureIsTriedThreeMoreTimesAndAgainWhenTheNetworkReturns() {
        phone.injectedFault = { .fails }
        phone.download("a")
        phone.wait(600_000)
        let times = phone.fetches.filter { $0.rendition.item.rawValue == "a1" }.map(\.time)
        #expect(zip(times.dropFirst(), times).map(-) == [500, 1000, 2000] && state == .failed)
        phone.injectedFault = { nil }
        phone.send(.connectionLost)
        phone.wait(500)
        #expect(state == .done)
    }

    @Test func whatIsCancelledIsNeverRetriedNotEvenByAPlaylistThatKeepsItself() {
        let mix = ListID(rawValue: "mix")
        phone.injectedFault = { .fails }
        phone.send(.keepUpToDate(mix, true))
        phone.send(.listed(mix, phone.server.album("a")))
        phone.settle()
        phone.send(.removeAlbum(a, name: "A"))
        phone.injectedFault = { nil }
        phone.launch()
        phone.reconnect()
        phone.send(.listed(mix, phone.server.album("a") + phone.server.album("b")))
        phone.wait(600_000)
        #expect(phone.kept == ["b1", "b2", "b3"] && phone.faults == [])
    }

    @Test func aTrackStaysWhileAnyOfItsListsDoes() {
        phone.download("a")
        phone.send(.askFor(b, name: "Mix", [phone.server.items[0]], isLongPress: false))
        phone.settle()
        phone.send(.removeList(a, name: "A"))
        phone.settle()
        #expect(phone.kept == ["a1"] && phone.cells == ["a1": 18])
    }

    @Test func bytesThatDoNotMatchTheManifestAreNeverKept() {
        phone.injectedFault = { .garbles }
        phone.download("a")
        phone.wait(600_000)
        #expect(phone.kept == [] && phone.cache.storage.lists.first?.fault == .damaged)
        phone.injectedFault = { nil }
        phone.send(.retry)
        phone.settle()
        #expect(state == .done && phone.faults == [])
    }

    @Test func aFileThatHasChangedIsDownloadedAsItIsNow() {
        phone.injectedFault = { .stalls }
        phone.download("a")
        phone.wait(2000)
        phone.server.retag(0)
        phone.injectedFault = { nil }
        phone.wait(60_000)
        let versions = phone.disk.copies.values.filter(\.isKept).map(\.rendition.version.rawValue)
        #expect(versions.sorted() == ["1", "1", "1+"] && phone.faults == [])
    }

    @Test func aFullDiskAndAFullTierSaySoAndLoseNothing() {
        phone.download("a")
        phone.settle()
        phone.disk.isFull = true
        phone.download("b")
        phone.wait(60_000)
        #expect(phone.cache.storage.overall?.state == .diskFull && phone.kept.count == 3)
        phone.disk.isFull = false
        phone.configure { $0.keptLimit = 4 * 18 * AudioBlock.size }
        phone.send(.retry)
        phone.settle()
        #expect(phone.cache.storage.overall?.state == .noRoom && phone.kept == ["a1", "a2", "a3", "b1"])
    }

    @Test func whatIsAskedForOnAFullDiskIsSavedOnceThereIsRoom() {
        phone.disk.isFull = true
        phone.download("a")
        phone.wait(5000)
        phone.disk.isFull = false
        phone.wait(60_000)
        phone.launch()
        phone.settle()
        #expect(state == .done && phone.kept.count == 3)
    }

    @Test func aDownloadStaysUntilItsReplacementHasArrived() {
        phone.network = .mobile
        phone.download("a", at: .kbps96, waitsForWiFi: false)
        phone.settle()
        phone.download("a", at: .source, waitsForWiFi: true)
        phone.configure { $0.keptLimit = 0 }
        phone.settle()
        #expect(phone.kept.count == 3 && state == .waitingForWiFi)
        phone.configure { $0.keptLimit = 1 << 30 }
        phone.network = .wifi
        phone.settle()
        #expect(phone.cells == ["a1": 18, "a2": 18, "a3": 18])
    }

    @Test func aPlaylistDoesNotLowerTheQualityOfAnAlbum() {
        phone.network = .mobile
        phone.download("a")
        phone.send(
            .askFor(b, name: "Mix", [phone.server.items[0], phone.server.items[3]], isLongPress: true))
        phone.send(.download(.kbps96, waitsForWiFi: true))
        #expect(phone.cache.downloads.all.map(\.profile.quality) == [.source, .source, .source, .kbps96])
    }

    @Test func aRetaggedDownloadServesOnMobileDataAndIsRenewedOnWiFi() {
        tap()
        phone.wait(60_000)
        phone.server.retag(0)
        phone.network = .mobile
        #expect(phone.play([phone.server.items[0]])?.version.rawValue == "1")
        phone.network = .wifi
        phone.play([phone.server.items[0]])
        phone.play([])
        phone.settle()
        #expect(
            phone.disk.copies.keys.map(\.version.rawValue).sorted() == ["1", "1", "1+"] && state == .done)
    }

    @Test func aTabThatIsAskedToDownloadTakesTheLead() {
        phone.send(.leads(false))
        tap()
        #expect(state == .done)
    }

    @Test func storageIsListedByAlbumAndClearingLeavesNothingEvenOfTheQueue() {
        phone.download("a")
        phone.play(phone.server.album("b"))
        phone.settle()
        let albums = phone.cache.storage.albums.map {
            "\($0.title) \($0.keptCount) \($0.size / AudioBlock.size) \($0.isDownload)"
        }
        #expect(albums == ["A 3 54 true", "B 1 18 false"])
        phone.send(.clear)
        phone.wait(60_000)
        #expect(phone.disk.copies.isEmpty && phone.disk.downloads.isEmpty && phone.cache.storage.albums == [])
    }
}
