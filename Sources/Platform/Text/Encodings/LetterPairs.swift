/// How surprising each letter is after each other one, in one language that is written with an alphabet.
struct LetterPairs {
    /// The place of the space, which also stands for anything else between words.
    static let gap = 0

    /// The usual one for the language.
    let encoding: TextEncoding
    /// In lower case.
    let letters: [Unicode.Scalar]
    private let bits: [Double]

    /// `costs` has a row for each letter, with a digit in base 36 for each next one. It counts half bits.
    init(_ encoding: TextEncoding, letters: String, costs: String) {
        self.encoding = encoding
        self.letters = Array(letters.unicodeScalars)
        bits = costs.utf8.filter { $0 > UInt8(ascii: " ") }.map { digit in
            Double(digit <= UInt8(ascii: "9") ? digit - UInt8(ascii: "0") : digit - UInt8(ascii: "a") + 10)
                / 2
        }
    }

    /// Both are places among `letters`.
    func cost(of letter: Int, after previous: Int) -> Double {
        bits[previous * letters.count + letter]
    }
}
