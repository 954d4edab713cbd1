import EarshotModel
import TestSupport
import Testing

@testable import EarshotCore

@Suite struct RangeReaderTests {
    let phone = SimulatedPhone()
    var a1: RenditionID { RenditionID(of: phone.server.items[0], as: .original) }
    var fetched: [Range<Int>] { phone.fetches.map { AudioBlock.indices(of: $0.bytes) } }

    /// Plays those cells to their end, and returns how that ended.
    @discardableResult
    func play(
        _ cells: Range<Int>, of rendition: RenditionID? = nil, on other: SimulatedPhone? = nil
    ) -> TransferFault? {
        let phone = other ?? phone
        var outcome: TransferFault??
        let range = RangeRequest.from(
            ByteCount(cells.lowerBound) * AudioBlock.size, upTo: ByteCount(cells.upperBound) * AudioBlock.size
        )
        let read = phone.worker.play(rendition ?? a1, range) { outcome = .some($0) }
        for _ in 0..<100 where outcome == nil {
            phone.wait(500)
            phone.worker.send(.pull(read))
        }
        phone.settle()
        #expect(outcome != nil && phone.faults == [])
        return outcome ?? nil
    }

    @Test func onlyWhatIsMissingIsFetchedAlsoAfterTheWorkerIsKilled() {
        play(2..<3)
        play(9..<13)
        phone.killWorker()
        play(0..<18)
        #expect(fetched.flatMap(\.self).sorted() == Array(0..<18))
        phone.killWorker()
        phone.server.isReachable = false
        #expect(play(0..<18) == nil && phone.deliveredSize == (1 + 4 + 18 + 18) * AudioBlock.size)
    }

    @Test func aPartOfASegmentIsSavedWithinTwoSeconds() {
        phone.injectedFault = { .stalls }
        phone.worker.play(a1, .from(0, upTo: 4 * AudioBlock.size))
        phone.wait(1999)
        #expect(phone.disk.copies[a1] == nil)
        phone.wait(1)
        #expect(phone.disk.copies[a1]?.size == 2 * AudioBlock.size)
    }

    @Test func aDamagedSegmentIsFetchedAgainAndNothingElse() {
        play(0..<12)
        phone.killWorker()
        phone.disk.segments[a1]?[1]?.isDamaged = true
        play(0..<12)
        #expect(fetched == [0..<12, 4..<8] && phone.disk.segment(1, of: a1) != nil)
    }

    @Test func aDiskThatFailsToAnswerOnceLosesNothing() {
        play(0..<18)
        phone.killWorker()
        phone.disk.hiccups = 1
        phone.server.isReachable = false
        #expect(play(0..<18) == .offline)
        #expect(play(0..<18) == nil)
    }

    @Test func anotherEditionEndsTheReplyAndReplacesTheOldBytes() {
        let converted = RenditionID(of: phone.server.items[0], as: .aac128)
        play(0..<4, of: converted)
        phone.server.encoder += 1
        #expect(play(0..<9, of: converted) == .changed)
        play(0..<9, of: converted)
        let edition = phone.server.edition(of: converted)
        #expect(
            phone.disk.segment(0, of: converted)?.edition == edition
                && phone.disk.copies[converted]?.isWhole == true)
    }

    @Test func aCaptivePortalCostsNoStoredBytesAndIsTriedThreeMoreTimes() {
        play(0..<4)
        phone.injectedFault = { .showsPortal }
        #expect(play(4..<8) == .offline && phone.disk.copies[a1]?.size == 4 * AudioBlock.size)
        let times = phone.fetches.dropFirst().map(\.time)
        #expect(zip(times.dropFirst(), times).map(-) == [500, 1000, 2000])
    }

    @Test func aFullDiskDoesNotStopThePlayerAndMemoryStaysWithinItsLimit() {
        var limits = CacheLimits()
        limits.memory = .start(ofSegment: 8)
        let small = SimulatedPhone(server: ModelServer { _ in 80 }, limits: limits)
        small.disk.isFull = true
        #expect(play(0..<80, on: small) == nil && small.worker.buffers.count == 8)
    }

    @Test(
        arguments: [
            (nil, 0..<1000), ("bytes=0-1", 0..<2), ("BYTES = 10-", 10..<1000), ("bytes=-10", 990..<1000),
            ("bytes=-5000", 0..<1000), ("bytes=990-99999999999999999999999", 990..<1000),
            ("bytes=1000-", 1000..<1000),
            ("bytes=-0", 1000..<1000), ("bytes=5-4", 0..<1000), ("bytes=0-1,5-6", 0..<1000),
            ("lines=0-1", 0..<1000),
        ] as [(String?, Range<ByteCount>)])
    func everyFormOfRangeIsUnderstood(header: String?, bytes: Range<ByteCount>) {
        #expect(RangeRequest(header: header).bytes(of: 1000) == bytes)
    }

    @Test func aDamagedRangeHeaderStaysWithinTheFile() {
        forSeeds(2000) { random in
            let header = "bytes=\(random.number(0...2000))-\(random.number(0...2000))"
            let bytes = RangeRequest(header: String(decoding: random.damage(header.utf8), as: UTF8.self))
                .bytes(of: 1000)
            try #require(bytes.lowerBound >= 0 && bytes.upperBound <= 1000)
        }
    }

    @Test func spansHoldExactlyWhatWasInserted() {
        forSeeds(500) { random in
            var spans: ByteRangeSet = ByteRangeSet()
            var bytes: Set<ByteCount> = []
            for _ in 0..<8 {
                let start = ByteCount(random.number(0...40))
                let run = start..<(start + ByteCount(random.number(0...8)))
                spans.insert(run)
                bytes.formUnion(run)
            }
            try #require(spans.runs.flatMap(\.self) == bytes.sorted())
            try #require(zip(spans.runs, spans.runs.dropFirst()).allSatisfy { $0.upperBound < $1.lowerBound })
        }
    }
}
