/// Says how surprising a text is, in bits, as UTF-8 or for the East Asian language of an encoding.
struct CharacterFrequencies {
    static let asciiCost = 5.0
    private static let strayCost = 24.0

    let encoding: TextEncoding
    /// Characters that are known to occur nearby, none of which costs more than `familiarCost`.
    var familiar: Set<Unicode.Scalar> = []
    var familiarCost = 0.0

    func cost(of text: String) -> Double {
        var total = 0.0
        var previous: Unicode.Scalar = " "
        for scalar in text.unicodeScalars {
            let alone = cost(of: scalar)
            total += !scalar.isASCII && familiar.contains(scalar) ? min(alone, familiarCost) : alone
            if !scalar.isASCII || !previous.isASCII {
                total += cost(of: scalar, after: previous)
            }
            previous = scalar
        }
        return total
    }

    // MARK: One character

    private func cost(of scalar: Unicode.Scalar) -> Double {
        if scalar.isASCII { return Self.asciiCost }
        if scalar == "\u{FFFD}" { return 40 }
        guard encoding == .utf8 else { return eastAsianCost(of: scalar) }
        return Self.isUsualInUTF8(scalar) ? 5 : 16
    }

    /// Long sequences are hardly ever valid by chance. Those of two bytes can be.
    private static func isUsualInUTF8(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar.value {
        case 0xA0...0x17F, 0x300...0x30C, 0x386...0x3CE, 0x401...0x45F, 0x5D0...0x5EA, 0x621...0x64A,
            0x800...:
            true
        default: false
        }
    }

    private func eastAsianCost(of scalar: Unicode.Scalar) -> Double {
        switch (scalar.script, encoding) {
        case (.han, .eucKR):
            return 20
        case (.han, .shiftJIS):
            guard let character = HanCharacter(scalar) else { return scalar == "々" ? 10 : Self.strayCost }
            return Double(character.japaneseRarity)
        case (.han, _):
            guard let character = HanCharacter(scalar) else { return Self.strayCost }
            let isOutOfPlace = encoding == .gbk && character.simplified != scalar
            return Double(character.chineseRarity) + (isOutOfPlace ? 3 : 0)
        case (.kana, .shiftJIS):
            return scalar.value < 0xFF00 ? 6.5 : 8
        case (.kana, _):
            // Japanese music is often tagged in GBK.
            return encoding == .gbk ? 10 : 15
        case (.hangul, _):
            return Self.hangulSyllables[scalar] ?? (scalar.value >= 0xAC00 ? 18 : 20)
        case (.latin, _):
            return scalar.value > 0xFF00 ? 10 : 14
        case (.other, _):
            return 15
        case (nil, _):
            let isPrivate = scalar.properties.generalCategory == .privateUse
            return Self.punctuation[scalar] ?? (isPrivate ? 30 : 17)
        }
    }

    // MARK: Neighbours

    private func cost(of scalar: Unicode.Scalar, after previous: Unicode.Scalar) -> Double {
        let touchesASCIILetter = [scalar, previous].contains { $0.isASCII && $0.script != nil }
        let areLetters = scalar.script != nil && previous.script != nil
        switch encoding {
        case .utf8:
            return 0
        case .shiftJIS where scalar == "ﾞ" || scalar == "ﾟ":
            // A half-width voicing mark is all but certain after the right kana, and impossible after another.
            return ("ｶ"..."ﾄ").contains(previous) || ("ﾊ"..."ﾎ").contains(previous) || previous == "ｳ"
                ? -7 : 12
        default:
            return areLetters && touchesASCIILetter ? 6 : 0
        }
    }

    // MARK: Frequencies

    static let punctuation = costs([
        7: "’«»，。、　،؟", 9: "‘“”–—…´¿¡°·©\u{A0}！？：（）《》「」『』【】・～〜", 11: "®™ºª×÷•£€„²³½№☆★♪＆－／．；",
    ])

    private static let hangulSyllables = costs([
        7: "이다는의에가을하고지한그사기리서로나를도어은아자스대시니라수인게내해요일정있들만마랑면너보적제주",
        9: """
        상부전으과구여것우없소무오화장경성말신비거트동위모원미바문생음용조러세연공데드었않계했진야눈름난날년네노늘당\
        더되된될때또래레려루르린많매명물민밤방버번별봄분불선속습실안알애양언업역영예와왜운울유임입잊작재저중집차추치\
        크타터파표프학할함합행현호회후히간감같개걸결관교국금길김까꽃꿈남박최강
        """,
        12: """
        각갈갑값갔객건걷검겁겠겨격견겸곁곡곤골곳광괜군굴궁권귀규균극근글급깊깐깨께껴꼭꾸끄끊끌끝끼낌낙낮낸냐냥널넌넓\
        넘넣녀념녕녹논놀농높놓누눌뉴느능늦닌님단닫달닮담답댄덕던덤델독돈돌돼두둘둥뒤득든듣듯등디따딸땅떠떤떨떻뚜뛰뜨\
        뜻락란람랙랜램략량럭런럼럽렇렉력련렬렵렸령례록론롤롭료룹류률른릭릴림립링막맘맙맛망맞맨머먹먼멀멈멋메멜며몇목\
        몬몰몸못묘묻뮤므믹믿밀밍및밖반받발밝배백밴뱅벌범법베벤벽변병복본볼봐북브블빈빌빛빠빨뿐쁘쁜산살삶삼새색샤석설\
        섬섭센셋션셔손솔송쇼숙순술숨숲쉬슈슬슴승식싫심십싶싸써쓰쓸씨악앞액앤앨약얀얘억얼엄엇엔엘열염엽였옛옥온올옵완\
        왔왕외욕욱움웃워월웨윤율읍응익읽잃잔잘잠잡쟁절젊점접젝져졌족존좀종좋좌죄죠죽준줄줘즈즐증직질짐짓징짜째쪽찍착\
        찬참창찾채책처천철첫청체초총축춘출춤충취측친칠침카칼캐커컬케코콘콜쿠큰클큼키킬킹탁탄탈태택테텍텐토통투튼특티\
        틴팀팅판팔팝패퍼페편평포폭폰폴품풍플피픈픔필핑항햇향허험헤혀혁형혜혹혼홀홍확환활황효훈휘휴흐흑흔흘흥희흰힘
        """,
    ])

    private static func costs(_ classes: [Double: String]) -> [Unicode.Scalar: Double] {
        let pairs = classes.flatMap { cost, characters in characters.unicodeScalars.map { ($0, cost) } }
        return Dictionary(pairs, uniquingKeysWith: min)
    }
}
