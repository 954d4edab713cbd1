import TestSupport
import Testing
import Text

@Suite struct EncodingTests {
    func guess(_ texts: [[UInt8]], context: [String] = []) -> [String] {
        zip(texts, EncodingGuess(context: context).encodings(of: texts.map { [$0] })).map { $1.decode($0) }
    }

    @Test(arguments: [
        ("GBK", ["月亮代表我的心", "邓丽君", "甜蜜蜜"]), ("BIG5", ["聽海", "張惠妹", "我可以抱你嗎"]),
        ("SHIFT_JIS", ["川の流れのように", "美空ひばり", "東京事変"]), ("EUC-KR", ["서른 즈음에", "김광석", "사랑"]),
        ("CP1251", ["Группа крови", "Кино", "Звезда"]), ("UTF-8", ["Björk", "月光", "Кино"]),
        ("CP1250", ["Żółty księżyc", "Příběh o včelách", "Hűvös őszi eső"]),
        ("CP1253", ["Θάλασσα και φως", "Ελένη"]),
        ("CP1254", ["Yıldızların altında", "Aşk bir yağmur"]),
        ("CP1255", ["שיר של יום חולין", "ירושלים של זהב"]),
        ("CP1256", ["ألف ليلة وليلة", "حبيبي"]), ("CP874", ["คิดถึงบ้าน", "ทะเลใจ"]),
        ("KOI8-R", ["Группа крови"]),
        ("CP1257", ["Saulīt vēlu vakarā sēžas"]),
    ])
    func evenOneShortNameShowsItsEncoding(encoding: String, names: [String]) async throws {
        for name in names { #expect(guess([try await name.bytes(in: encoding)]) == [name]) }
    }

    @Test(arguments: [
        "Björk", "Mötley Crüe", "Françoise Hardy", "Sigur Rós", "Ágætis byrjun", "Größenwahn", "São João",
        "Éléphant", "¿Dónde estás?", "Þú", "À l’été", "ÉTÉ", "Hääyö", "Ça", "½", "© 1999", "Øystein Sevåg",
        "La vita è bella, è così", "Città vuota", "Kõrgel võrgul", "Të dua përgjithmonë", "Motörhead",
        "Mañana", "2×4", "Hÿdra", "Tiësto",
    ])
    func trueLatin1StaysAsItIs(name: String) async throws {
        #expect(guess([try await name.bytes(in: "CP1252")]) == [name])
    }

    @Test func textInAnEncodingThatIsNotKnownIsLeftAloneAndReported() async throws {
        let sample = try await ["Группа крови".bytes(in: "CP866"), "Спокойная ночь".bytes(in: "CP866")]
        let answer = EncodingGuess(context: []).answers(for: [sample])[0]
        #expect(answer.encoding == .western && answer.isUnclear)
    }

    @Test func aNameThatCouldBeAnythingFollowsItsNeighbours() async throws {
        let bytes = try await "蝶".bytes(in: "BIG5")
        let neighbours = try await ["張惠妹".bytes(in: "BIG5"), "我可以抱你嗎".bytes(in: "BIG5")]
        #expect(guess([bytes] + neighbours).first == "蝶")
        // In GBK these two bytes are the common character 奇.
        let western = try await ["Ææ", "Blåbær på fjellet", "Øystein Sevåg"].joined(separator: "\n").bytes(
            in: "CP1252")
        #expect(guess(western.split(separator: 10).map(Array.init)).first == "Ææ")
        #expect(guess([bytes], context: ["01 蝶.mp3"]) == ["蝶"])
    }

    @Test func onePlainlyWesternNameAmongOthersKeepsItsAccents() async throws {
        let texts = try await [
            "月亮代表我的心".bytes(in: "GBK"), "甜蜜蜜".bytes(in: "GBK"), "Déjà vu à Montréal".bytes(in: "CP1252"),
        ]
        #expect(guess(texts) == ["月亮代表我的心", "甜蜜蜜", "Déjà vu à Montréal"])
    }

    @Test(arguments: ["UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32", "GB18030", "BIG5"])
    func aTextFileReadsTheSameHoweverItWasSaved(encoding: String) async throws {
        let text = "TITLE \"月亮代表我的心\"\r\nREM 你問我愛你有多深\r\n"
        #expect(TextFile(try await text.bytes(in: encoding)).text() == text)
    }

    @Test func anyBytesAreSafeAndUnicodeIsNeverGuessedAt() {
        forSeeds(500) { random in
            let text = random.text(upTo: 30).replacing("\u{0}", with: "")
            try #require(TextFile(Array(text.utf8)).text() == text)
            _ = TextFile(random.damage(text.utf8)).text().trimmedLines
            _ = TextFile((0..<random.number(0...9)).map { _ in random.pick([0, 0x41, 0xFE, 0xFF, 0xD8]) })
                .text()
        }
    }
}
