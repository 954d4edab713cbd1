import Text

/// The letters that occur in the library, numbered densely so that a search can keep a table for them.
struct Alphabet {
    /// A letter's number and its role, in four bytes.
    struct Code {
        private let bits: UInt32

        init(number: Int, role: Letter.Role) {
            bits = UInt32(number) << 2 | UInt32(role.rawValue)
        }

        var number: Int { Int(bits >> 2) }
        var isInWord: Bool { bits & 3 <= Letter.Role.ideographic.rawValue }

        func `is`(_ role: Letter.Role) -> Bool { bits & 3 == role.rawValue }
    }

    private(set) var letters: [Letter] = []
    /// For each, the number of the first letter that folds to the same.
    private(set) var families: [Int] = []
    private var codes: [Letter.Form: Code] = [:]
    private var firstOfFamily: [Unicode.Scalar: Int] = [:]

    /// Han characters also get their Japanese readings if `isJapanese`, or if the text shows that it is.
    mutating func encode(_ text: String, isJapanese: Bool) -> [Code] {
        let scalars = Letter.scalars(of: text)
        let scripts = scalars.map(\.script)
        let isJapanese =
            isJapanese || scripts.contains(.kana)
            || scalars.contains { HanCharacter($0)?.isJapaneseOnly == true }

        return scalars.indices.map { place in
            let isFirst = place == 0
            let isLast = place == scalars.count - 1
            let setting: Letter.Form.Setting =
                switch scripts[place] {
                case .han where !isLast && ("ぁ"..."ゖ").contains(scalars[place + 1]): .beforeHiragana
                case .han where isJapanese: .amongJapanese
                case .kana where !isLast && Kana.isGlide(scalars[place + 1].foldedForSearch): .beforeGlide
                case nil where scalars[place] == " " && !isFirst && !isLast:
                    [place - 1, place + 1].contains { scripts[$0]?.isEastAsian == true }
                        ? .besideIdeograph : .plain
                default: .plain
                }
            return code(of: Letter.Form(scalar: scalars[place], setting: setting))
        }
    }

    private mutating func code(of form: Letter.Form) -> Code {
        if let known = codes[form] { return known }
        let letter = Letter(form)
        let code = Code(number: letters.count, role: letter.role)
        let family = firstOfFamily[letter.folded] ?? code.number
        codes[form] = code
        firstOfFamily[letter.folded] = family
        letters.append(letter)
        families.append(family)
        return code
    }
}
