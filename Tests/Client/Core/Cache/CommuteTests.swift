import EarshotModel
import TestSupport
import Testing

@testable import EarshotCore

/// Sends a phone with small limits through seeded commutes, and then home to a good network.
@Suite struct CommuteTests {
    private final class Commute {
        var random: Seeded
        let phone: SimulatedPhone
        var read: RangeReader.ReadID?
        /// What the listener has removed, and has not asked for again.
        var cancelled: Set<ItemID> = []

        init(_ seed: Seeded) {
            var random = seed
            var limits = CacheLimits()
            var settings = CacheSettings()
            limits.memory = .start(ofSegment: random.pick([20, 24]))
            limits.temporary = .start(ofSegment: random.pick([10, 20]))
            settings.keptLimit = .start(ofSegment: random.pick([4, 12, 40]))
            settings.keepsPlayed = random.pick(CacheSettings.Allowance.allCases)
            settings.fetchesAhead = random.pick(CacheSettings.Allowance.allCases)
            let cells = (0..<9).map { _ in random.pick([1, 3, 4, 6, 9, 17]) }
            phone = SimulatedPhone(server: ModelServer { cells[$0] }, limits: limits, settings: settings)
            self.random = random
            let mischiefs = ModelServer.InjectedFault.allCases.filter { $0 != .garbles }
            phone.injectedFault = { [unowned self] in
                self.random.chance(30) ? self.random.pick(mischiefs) : nil
            }
        }

        func ride() {
            for _ in 0..<8 {
                act()
                for _ in 0..<random.number(0...12) {
                    if let read, random.chance(40) { phone.worker.send(.pull(read)) }
                    phone.step { self.random.number(0...($0 - 1)) }
                    phone.check(
                        phone.disk.keptSize <= phone.disk.settings.keptLimit,
                        "the kept tier is past its limit")
                    let revived = cancelled.filter { phone.disk.downloads[$0]?.isCancelled == false }
                    phone.check(revived.isEmpty, "\(revived) were cancelled, and are back")
                }
                phone.wait(random.pick([0, 600, 2500, 16_000])) {}
            }
        }

        func act() {
            let letter = random.pick(["a", "b", "c"])
            let list = ListID(rawValue: letter.uppercased())
            let album = phone.server.album(letter)
            switch random.number(0...20) {
            case 0...3:
                listen(to: album.dropFirst(random.number(0...2)))
            case 4...6:
                cancelled.subtract(album.map(\.id))
                phone.download(letter, at: random.pick([.source, .kbps128]), waitsForWiFi: random.chance(50))
            case 7, 8:
                cancelled.formUnion(album.map(\.id).filter { phone.disk.downloads[$0] != nil })
                phone.send(random.chance(50) ? .removeList(list, name: "") : .removeAlbum(list, name: ""))
            case 9:
                if !album.contains(where: { cancelled.contains($0.id) }) {
                    phone.send(.keepUpToDate(list, true))
                }
            case 10:
                for standing in phone.disk.settings.standingLists {
                    phone.send(
                        .listed(standing.list, phone.server.album(standing.list.rawValue.lowercased())))
                }
            case 11:
                phone.network = random.pick([.wifi, .mobile, nil])
            case 12:
                phone.server.isReachable ? phone.server.isReachable = false : phone.reconnect()
            case 13:
                phone.killWorker()
                read = nil
            case 14:
                phone.launch()
                read = nil
            case 15:
                phone.disk.isFull.toggle()
            case 16:
                phone.server.retag(random.number(0...8))
            case 17:
                phone.server.encoder += 1
            case 18:
                let rendition = phone.cache.chooser.rendition(of: random.pick(album))
                phone.disk.segments[rendition]?[random.number(0...1)]?.isDamaged = true
            case 19:
                if random.chance(50) { phone.disk.hiccups += 1 } else { phone.send(.leads(false)) }
            default:
                if random.chance(30) { phone.send(.clear) }
            }
        }

        func listen(to queue: ArraySlice<Item>) {
            let position = random.pick([0, 9000])
            let status = random.pick([Playback.Status.playing, .loading])
            guard let rendition = phone.play(queue, at: Milliseconds(position), status: status) else {
                return
            }
            // A player may leave an earlier request open.
            if let read, random.chance(80) { phone.worker.close(read) }
            let start = ByteCount(random.pick([0, 0, 1, 2, 5])) * AudioBlock.size
            read = phone.worker.play(
                rendition, .from(start, upTo: random.chance(70) ? nil : start + 5 * AudioBlock.size))
        }

        func comeHome() {
            phone.injectedFault = { nil }
            phone.disk.isFull = false
            phone.network = .wifi
            phone.play([])
            phone.send(.leads(true))
            phone.reconnect()
            phone.wait(40_000)
            phone.reconnect()
            phone.wait(40_000)
        }
    }

    @Test(arguments: [1, 5001].map { $0...($0 + repetitions(usually: 1000, thoroughly: 5000) - 1) })
    func randomCommutesYieldNoWrongByteNoExceededLimitAndNoRetriedCancel(seeds: ClosedRange<Int>) async {
        var deliveredSize: ByteCount = 0
        var keptCount = 0
        await simulate(seeds: seeds) { random in
            let commute = Commute(random)
            let phone = commute.phone
            commute.ride()
            commute.comeHome()
            try #require(phone.faults == [] && phone.disk.downloads == phone.asked)
            try #require([nil, .noRoom].contains(phone.cache.storage.overall?.state))

            let ticked = phone.disk.copies.values.filter(\.isKept)
            try #require(phone.kept == ticked.map(\.rendition.item.rawValue).sorted())
            for copy in ticked {
                let cells = copy.sizes.indices.flatMap {
                    phone.disk.segments[copy.rendition]?[$0]?.cells ?? []
                }
                try #require(cells == copy.edition.cells(0..<copy.edition.length))
            }
            deliveredSize += phone.deliveredSize
            keptCount += ticked.count
        }
        #expect(
            deliveredSize > ByteCount(seeds.count) * AudioBlock.size && keptCount > seeds.count,
            "the commutes did too little to prove anything")
    }
}
