/// How hiragana are typed in Latin letters.
enum Kana {
    /// A hiragana and its katakana. Anything else has none.
    static func forms(of kana: Unicode.Scalar) -> [Unicode.Scalar] {
        ("ぁ"..."ゖ").contains(kana) ? [kana, Unicode.Scalar(kana.value + 0x60) ?? kana] : []
    }

    /// Whether it replaces the vowel of the kana before it, as in きゃ and ふぁ.
    static func isGlide(_ kana: Unicode.Scalar) -> Bool {
        "ゃゅょぁぃぅぇぉ".unicodeScalars.contains(kana)
    }

    /// Hepburn first.
    static func readings(of kana: Unicode.Scalar, beforeGlide: Bool) -> [String] {
        let readings = table[kana] ?? []
        guard beforeGlide, !isGlide(kana) else { return readings }
        return readings.map { $0.count > 1 ? String($0.dropLast()) : $0 == "u" ? "w" : "y" } + readings
    }

    /// The Latin letters after which it may be left out, as in "tokyo" for とうきょう.
    static func lettersThatSilence(_ kana: Unicode.Scalar) -> String {
        switch kana {
        case "う": "ou"
        case "お": "o"
        case "ー", "っ": "aiueon"
        default: ""
        }
    }

    /// In Hepburn. What is not hiragana stays.
    static func romanised(_ word: [Unicode.Scalar]) -> String {
        var spelling = ""
        for place in word.indices.reversed() {
            let kana = word[place]
            let isBeforeGlide = place + 1 < word.count && isGlide(word[place + 1])
            let reading = readings(of: kana, beforeGlide: isBeforeGlide).first ?? String(kana)
            switch kana {
            case "ー": continue
            case "っ": spelling = (spelling.hasPrefix("ch") ? "t" : spelling.prefix(1)) + spelling
            case _ where ["sh", "ch", "j"].contains(reading):
                spelling = reading + spelling.trimmingPrefix("y")
            default: spelling = reading + spelling
            }
        }
        return spelling
    }

    /// Without the second half of each long vowel.
    static func shortened(_ romaji: String) -> String {
        romaji.replacing("ou", with: "o").replacing("oo", with: "o").replacing("uu", with: "u")
    }

    private static let table: [Unicode.Scalar: [String]] = {
        let entries = """
            あa いi うu えe おo かka きki くku けke こko がga ぎgi ぐgu げge ごgo
            さsa しshi,si すsu せse そso ざza じji,zi ずzu ぜze ぞzo たta ちchi,ti つtsu,tu てte とto
            だda ぢji,di,zi づzu,du でde どdo なna にni ぬnu ねne のno はha,wa ひhi ふfu,hu へhe,e ほho
            ばba びbi ぶbu べbe ぼbo ぱpa ぴpi ぷpu ぺpe ぽpo まma みmi むmu めme もmo やya ゆyu よyo
            らra りri るru れre ろro わwa ゐi,wi ゑe,we をwo,o んn,nn,m ゔvu,bu ゕka ゖke,ka,ga ゎwa
            ぁa ぃi ぅu ぇe ぉo ゃya,a ゅyu,u ょyo,o ーa,i,u,e,o っk,s,t,p,c,g,z,j,d,b,f,h
            """
        let pairs = entries.split(whereSeparator: \.isWhitespace).compactMap { entry in
            entry.unicodeScalars.first.map { ($0, entry.dropFirst().split(separator: ",").map(String.init)) }
        }
        return Dictionary(uniqueKeysWithValues: pairs)
    }()
}
