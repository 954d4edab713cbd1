import Text

extension ParsedQuery {
    /// A run of folded characters to find. A set of places in it is one number, with a bit for each.
    struct Pattern: Hashable {
        static let lengthLimit = 63

        private(set) var scalars: [Unicode.Scalar] = []
        /// The places at which the text may have a space.
        private(set) var gaps: UInt64 = 0
        /// Whether it was typed in kana. It then matches only from the start of a word, and never as pinyin.
        private(set) var isRomanised = false

        /// Usually one. What is too long for a pattern is cut into several.
        static func all(in typed: ArraySlice<Unicode.Scalar>, keepingSymbols: Bool) -> [Pattern] {
            var full: [Pattern] = []
            var open = Pattern()
            for scalar in typed {
                if keepingSymbols || Letter.Role(of: scalar).isInWord {
                    open.scalars.append(scalar.foldedForSearch)
                } else if !open.scalars.isEmpty {
                    open.gaps |= 1 << open.scalars.count
                }
                if open.scalars.count == lengthLimit {
                    full.append(open)
                    open = Pattern()
                }
            }
            return open.scalars.isEmpty ? full : full + [open]
        }

        func places(of scalar: Unicode.Scalar) -> UInt64 {
            var places: UInt64 = 0
            for place in scalars.indices where scalars[place] == scalar { places |= 1 << place }
            return places
        }

        /// By the character's code.
        var asciiPlaces: [UInt64] { (UInt8(0)..<128).map { places(of: Unicode.Scalar($0)) } }
    }
}
