/// A line of text, with the web addresses in it set apart.
public struct TypedLine: Sendable {
    private typealias Scalars = ArraySlice<Unicode.Scalar>

    let whole: String
    public private(set) var addresses: [String] = []
    private var rest: [Unicode.Scalar] = []

    public init(_ text: String) {
        whole = text
        var scalars = Array(text.unicodeScalars)[...]
        while let first = scalars.first {
            let isBare = Self.has(scalars, prefix: "www.") && rest.last.map(Self.isASCIIWord) != true
            if isBare || Self.has(scalars, prefix: "http://") || Self.has(scalars, prefix: "https://") {
                let address = Self.address(atStartOf: scalars)
                addresses.append((isBare ? "https://" : "") + Self.string(address))
                scalars = scalars.dropFirst(address.count)
            } else {
                rest.append(first)
                scalars = scalars.dropFirst()
            }
        }
    }

    /// Whether it has more than addresses and punctuation.
    var hasWords: Bool {
        rest.contains { Self.isASCIIWord($0) || ($0.value >= 0xC0 && !Self.isWidePunctuation($0)) }
    }

    /// Without its addresses.
    var words: String {
        let last = rest.lastIndex { !Self.isSpace($0) } ?? -1
        return Self.string(rest.prefix(last + 1).drop(while: Self.isSpace))
    }

    /// Up to the lower length anything is a topic, and up to the upper one a single sentence is.
    func isTopic(within lengths: ClosedRange<Int>) -> Bool {
        let scalars = Array(words.unicodeScalars)
        guard scalars.count > lengths.lowerBound else { return true }
        return scalars.count <= lengths.upperBound
            && !zip(scalars, scalars.dropFirst()).contains { mark, next in
                "。！？".unicodeScalars.contains(mark) || (next == " " && ".!?".unicodeScalars.contains(mark))
            }
    }

    /// It has brackets only in pairs, and no punctuation of the sentence around it.
    private static func address(atStartOf scalars: Scalars) -> Scalars {
        var depth = 0
        var address = scalars.prefix { scalar in
            depth += scalar == "(" ? 1 : scalar == ")" ? -1 : 0
            return depth >= 0 && !isSpace(scalar) && !isWidePunctuation(scalar)
                && !"<>\"".unicodeScalars.contains(scalar)
        }
        while let last = address.last, ".,;:!?'(".unicodeScalars.contains(last) {
            address = address.dropLast()
        }
        return address
    }

    /// In any case.
    private static func has(_ scalars: Scalars, prefix: String) -> Bool {
        scalars.starts(with: prefix.unicodeScalars) {
            $0 == $1 || (("A"..."Z").contains($0) && $0.value + 32 == $1.value)
        }
    }

    private static func string(_ scalars: Scalars) -> String {
        var text = ""
        for scalar in scalars { text.unicodeScalars.append(scalar) }
        return text
    }

    private static func isSpace(_ scalar: Unicode.Scalar) -> Bool {
        scalar.value <= 0x20 || scalar == "\u{A0}" || scalar == "\u{3000}"
    }

    private static func isASCIIWord(_ scalar: Unicode.Scalar) -> Bool {
        ("a"..."z").contains(scalar) || ("A"..."Z").contains(scalar) || ("0"..."9").contains(scalar)
    }

    /// Such as Chinese sets around an address, without a space. A dash may be part of one.
    private static func isWidePunctuation(_ scalar: Unicode.Scalar) -> Bool {
        [0x2018...0x2026, 0x3000...0x3003, 0x3008...0x3011, 0xFF01...0xFF0F, 0xFF1A...0xFF20].contains {
            $0.contains(scalar.value)
        }
    }
}
