import EarshotCore
import EarshotModel
import TestSupport
import Testing

@Suite struct EpisodePlanTests {
    static let article = "See https://c.example for more.\nIt is all there."

    @Test(
        arguments: [
            ("  Why do bees dance?\r\n", "Why do bees dance?", nil, []),
            (
                "WWW.a.example/x, (https://b.example/Tide_(sea)).", nil, nil,
                ["https://WWW.a.example/x", "https://b.example/Tide_(sea)"]
            ),
            ("潮汐https://a.example/潮汐。", "潮汐。", nil, ["https://a.example/潮汐"]),
            (
                "https://a.example\n\(article)\n\nhttps://b.example https://a.example", nil, article,
                ["https://a.example", "https://b.example"]
            ),
            ("Awww.. bees", "Awww.. bees", nil, []),
        ] as [(String, String?, String?, [String])])
    func theBoxTellsATopicTextAndAddressesApart(
        typed: String, topic: String?, text: String?, addresses: [String]
    ) {
        let input = TypedEpisodeInput(typed)
        #expect(input.topic == topic && input.text == text && input.addresses == addresses)
    }

    @Test func aLongLineIsATopicOnlyIfItIsOneSentence() {
        let words = String(repeating: "the sea and ", count: 12)
        #expect(TypedEpisodeInput(words).topic != nil)
        #expect(TypedEpisodeInput("It rose. " + words).text != nil)
        #expect(TypedEpisodeInput(words + words + words).text != nil)
    }

    @Test func givenSourcesAreAlwaysUsedAndWhatIsLackingIsNamed() {
        #expect(EpisodePlanView(text: "Bees").mode == .research)
        #expect(EpisodePlanView(text: "Bees", fileCount: 1).mode == .mine)
        #expect(EpisodePlanView(text: "Bees", fileCount: 1, chosen: .research).mode == .both)
        #expect(EpisodePlanView(text: "Bees", chosen: .mine).lack == .source)
        #expect(
            EpisodePlanView(text: "www.a.example", fileCount: TypedEpisodeInput.sourceLimit).lack
                == .fewerSources)
    }

    @Test func anAddressIsFoundInAnyCompanyAndNoTextTraps() {
        forSeeds(1000) { random in
            let noise = (0..<6).map { _ in
                random.pick(["http://", "www.", "(", ")", ".", "。"]) + random.text(upTo: 2)
            }.joined()
            try #require(
                TypedEpisodeInput("https://a.example/x\n" + noise).addresses.first == "https://a.example/x")
        }
    }
}
