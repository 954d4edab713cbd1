extension JSON {
    package init(parsing bytes: [UInt8]) throws(JSONError) {
        var parser = JSONParser(rest: bytes[...])
        self = try parser.value(depth: 0)
        parser.skipSpace()
        guard parser.rest.isEmpty else { throw parser.malformed }
    }
}

private struct JSONParser {
    var rest: ArraySlice<UInt8>

    var malformed: JSONError { .malformed(atByte: rest.startIndex) }

    mutating func value(depth: Int) throws(JSONError) -> JSON {
        guard depth <= JSON.depthLimit else { throw .tooDeep }
        if take("\"") { return .string(try restOfString()) }
        if take("[") { return .array(try restOfArray(depth: depth)) }
        if take("{") { return .object(try restOfObject(depth: depth)) }
        if take(word: "null") { return .null }
        if take(word: "true") { return .boolean(true) }
        if take(word: "false") { return .boolean(false) }
        return .integer(try integer())
    }

    mutating func skipSpace() {
        rest = rest.drop { $0 == 0x20 || $0 == 0x0A || $0 == 0x0D || $0 == 0x09 }
    }

    private mutating func restOfArray(depth: Int) throws(JSONError) -> [JSON] {
        var elements: [JSON] = []
        if take("]") { return elements }
        repeat {
            elements.append(try value(depth: depth + 1))
        } while take(",")
        try expect("]")
        return elements
    }

    private mutating func restOfObject(depth: Int) throws(JSONError) -> [JSON.Member] {
        var members: [JSON.Member] = []
        if take("}") { return members }
        repeat {
            try expect("\"")
            let name = try restOfString()
            try expect(":")
            members.append(JSON.Member(name: name, value: try value(depth: depth + 1)))
        } while take(",")
        try expect("}")
        return members
    }

    private mutating func integer() throws(JSONError) -> Int64 {
        let digits = rest.prefix { $0 == UInt8(ascii: "-") || (0x30...0x39).contains($0) }
        guard let number = Int64(String(decoding: digits, as: UTF8.self)) else { throw malformed }
        rest.removeFirst(digits.count)
        return number
    }

    private mutating func restOfString() throws(JSONError) -> String {
        var text: [UInt8] = []
        while let byte = rest.popFirst() {
            switch byte {
            case UInt8(ascii: "\""): return String(decoding: text, as: UTF8.self)
            case UInt8(ascii: "\\"): text += try escape().utf8
            case ..<0x20: throw malformed
            default: text.append(byte)
            }
        }
        throw malformed
    }

    private mutating func escape() throws(JSONError) -> String {
        guard let letter = rest.popFirst().map({ Unicode.Scalar($0) }) else { throw malformed }
        switch letter {
        case "\"", "\\", "/": return String(letter)
        case "b": return "\u{08}"
        case "f": return "\u{0C}"
        case "n": return "\n"
        case "r": return "\r"
        case "t": return "\t"
        case "u":
            // A run is decoded together, because a surrogate pair spans two escapes.
            var units = [try codeUnit()]
            while take(word: "\\u") { units.append(try codeUnit()) }
            return String(decoding: units, as: UTF16.self)
        default: throw malformed
        }
    }

    private mutating func codeUnit() throws(JSONError) -> UInt16 {
        let digits = rest.prefix(4)
        guard digits.count == 4, digits.allSatisfy({ $0 >= UInt8(ascii: "0") }),
            let unit = UInt16(String(decoding: digits, as: UTF8.self), radix: 16)
        else { throw malformed }
        rest.removeFirst(4)
        return unit
    }

    /// Skips space, then takes `mark` if it comes next.
    private mutating func take(_ mark: Unicode.Scalar) -> Bool {
        skipSpace()
        guard rest.first == UInt8(ascii: mark) else { return false }
        rest.removeFirst()
        return true
    }

    private mutating func take(word: String) -> Bool {
        guard rest.starts(with: word.utf8) else { return false }
        rest.removeFirst(word.utf8.count)
        return true
    }

    private mutating func expect(_ mark: Unicode.Scalar) throws(JSONError) {
        guard take(mark) else { throw malformed }
    }
}
