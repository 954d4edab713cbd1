import EarshotModel
import ServerCore
import Testing

@Suite struct FailureDetailTests {
    @Test func aCauseIsStoredWithItsEnglish() throws {
        let detail = FailureDetail(cause: .cueIndexMissing(track: 3))
        #expect(detail.description == "track 3 has no INDEX line")
        #expect(FailureDetail(stored: try detail.stored()) == detail)
    }

    @Test func plainEnglishFromAnEarlierReleaseHasNoCause() {
        #expect(FailureDetail(stored: "it has no FILE line") == FailureDetail("it has no FILE line"))
    }
}
