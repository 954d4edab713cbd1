// Addresses are taken apart as UTF-8, which needs none of Foundation and none of Unicode's tables.

extension String {
    /// Without spaces of any kind, and with the full-width forms and the marks of a Chinese keyboard as ASCII.
    var asTypedInASCII: [UInt8] {
        unicodeScalars.flatMap { scalar -> [UInt8] in
            switch scalar.value {
            case 0...0x20, 0xA0, 0x2000...0x200F, 0x3000, 0xFEFF: []
            case 0xFF01...0xFF5E: [UInt8(scalar.value - 0xFEE0)]
            case 0x3002, 0xFF61: [UInt8(ascii: ".")]
            case 0x3001, 0x5C: [UInt8(ascii: "/")]
            case 0x3010: [UInt8(ascii: "[")]
            case 0x3011: [UInt8(ascii: "]")]
            default: Array(String(scalar).utf8)
            }
        }
    }

    var percentEncoded: String {
        utf8.reduce("") { text, byte in
            let isPlain = byte < 0x80 && (byte.isInNames || byte == UInt8(ascii: "."))
            return text + (isPlain ? [byte][...].text : "%" + [byte].hex)
        }
    }
}

extension ArraySlice<UInt8> {
    var text: String { String(decoding: self, as: UTF8.self) }

    var lowercased: Self { map { (0x41...0x5A).contains($0) ? $0 | 0x20 : $0 }[...] }

    /// Of up to five digits.
    var number: Int? {
        guard (1...5).contains(count), allSatisfy({ $0.isDigit }) else { return nil }
        return reduce(0) { $0 * 10 + Int($1 & 0x0F) }
    }

    var percentDecoded: Self {
        var rest = self
        var bytes = Self()
        while let byte = rest.popFirst() {
            let digits = byte == UInt8(ascii: "%") ? rest.prefix(2).compactMap { $0.hexValue } : []
            bytes.append(digits.count == 2 ? digits[0] << 4 | digits[1] : byte)
            if digits.count == 2 { rest = rest.dropFirst(2) }
        }
        return bytes
    }

    func parts(_ mark: Unicode.Scalar) -> [Self] {
        split(separator: UInt8(ascii: mark), omittingEmptySubsequences: false)
    }

    func cut(at mark: Unicode.Scalar) -> (before: Self, after: Self?) {
        guard let index = firstIndex(of: UInt8(ascii: mark)) else { return (self, nil) }
        return (self[..<index], self[(index + 1)...])
    }
}

extension [UInt8] {
    var hex: String {
        flatMap { [$0 >> 4, $0 & 0x0F] }.map { $0 + ($0 < 10 ? 0x30 : 0x57) }[...].text
    }
}

extension UInt8 {
    var isDigit: Bool { (0x30...0x39).contains(self) }

    /// Other scripts count, since a shell turns them into Punycode.
    var isInNames: Bool {
        isDigit || (0x61...0x7A).contains(self | 0x20) || "-_".utf8.contains(self) || self >= 0x80
    }

    var hexValue: UInt8? {
        isDigit ? self & 0x0F : (0x61...0x66).contains(self | 0x20) ? (self & 0x0F) + 9 : nil
    }
}
