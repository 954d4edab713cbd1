import EarshotAPI
import EarshotModel
import Testing

@Suite struct SearchFoldingTests {
    @Test(arguments: [("Björk", "bjork"), ("ＡＢＣ", "abc"), ("ｶﾞ", "ガ"), ("Mø", "mø"), ("한", "한")])
    func caseWidthAndLatinAccentsAreFoldedAway(text: String, folded: String) {
        #expect(SearchFolding.foundation.fold(text).unicodeScalars.elementsEqual(folded.unicodeScalars))
    }
}
