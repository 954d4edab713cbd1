import CWidth
import Glibc

/// A character that is safe to show, and how many columns a terminal gives it.
struct Glyph: Equatable {
    /// More accents than any language stacks on one letter.
    private static let scalarLimit = 8
    /// The C library knows widths only in a UTF-8 locale, whichever the user has.
    private static let knowsWidths = setlocale(LC_CTYPE, "C.UTF-8") != nil

    let text: String
    let width: Int

    /// `nil` if it would take no room.
    init?(_ character: Character) {
        let scalars = character.unicodeScalars.prefix(Self.scalarLimit)
        text = String(String.UnicodeScalarView(scalars))
        width = scalars.reduce(0) { $0 + Self.width(of: $1) }
        if width == 0 { return nil }
    }

    private static func width(of scalar: Unicode.Scalar) -> Int {
        guard !scalar.isASCII else { return 1 }
        let known = knowsWidths ? Int(wcwidth(Int32(scalar.value))) : -1
        // What is newer than the C library is mostly an ideograph or an emoji.
        return known >= 0
            ? known : scalar.properties.isIdeographic || scalar.properties.isEmojiPresentation ? 2 : 1
    }
}

extension String {
    /// With nothing that a terminal would obey. Line ends become spaces, and other controls a visible mark.
    public var printable: String {
        let scalars = unicodeScalars.compactMap { scalar -> Unicode.Scalar? in
            let properties = scalar.properties
            return switch properties.generalCategory {
            case .control: properties.isWhitespace ? " " : "\u{FFFD}"
            case .lineSeparator, .paragraphSeparator: " "
            // These turn text round, or join emoji, on whose width terminals disagree.
            case .format: nil
            default: properties.isVariationSelector || properties.isNoncharacterCodePoint ? nil : scalar
            }
        }
        return String(UnicodeScalarView(scalars))
    }

    /// How many columns it takes on a canvas.
    public var columns: Int { glyphs.reduce(0) { $0 + $1.width } }

    /// Broken after a space or a wide character where there is one.
    public func lines(of width: Int) -> [String] {
        var lines: [[Glyph]] = []
        var line: [Glyph] = []
        for glyph in glyphs {
            // A stop or a comma takes the character before it along, so that no line begins with one.
            let mayLead = glyph.text.first?.isPunctuation != true
            while !line.isEmpty, glyph.text != " ", line.reduce(glyph.width, { $0 + $1.width }) > width {
                let candidates = mayLead ? line[...] : line.dropLast()
                let last = candidates.lastIndex { $0.text == " " || $0.width > 1 }
                let end = glyph.width > 1 && mayLead ? line.count : last.map { $0 + 1 } ?? line.count
                lines.append(Array(line[..<end]))
                line.removeFirst(end)
            }
            if glyph.text != " " || line.last.map({ $0.text != " " }) == true { line.append(glyph) }
        }
        return (lines + [line]).map { line in
            line.dropLast(line.last?.text == " " ? 1 : 0).map(\.text).joined()
        }
    }

    var glyphs: [Glyph] { printable.compactMap(Glyph.init) }
}
