/// Turns what a terminal sends into keys. The bytes may be cut anywhere, and what it does not know is dropped.
struct KeyParser {
    private enum State {
        case ground
        case escape
        /// Within `ESC [` or `ESC O`, with the first number so far.
        case sequence(number: Int, isComplete: Bool)
        case character([UInt8], length: Int)
    }

    private static let escape: UInt8 = 0x1B
    private static let numberLimit = 1000
    private static let byLetter: [Unicode.Scalar: Key] = [
        "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end, "Z": .backTab, "M": .enter,
    ]
    private static let byNumber: [Int: Key] = [
        1: .home, 3: .delete, 4: .end, 5: .pageUp, 6: .pageDown, 7: .home, 8: .end,
    ]

    private static let pasteStart = 200
    private static let pasteEnd = 201

    private var state = State.ground
    private var isPasting = false

    /// Whether only a pause can tell the Escape key from the start of a sequence.
    var isUndecided: Bool {
        if case .escape = state { true } else { false }
    }

    mutating func take(_ bytes: some Sequence<UInt8>) -> [Key] {
        bytes.flatMap { byte in
            let keys = take(byte: byte)
            return isPasting ? keys.compactMap(Self.pasted) : keys
        }
    }

    /// Nothing more has come for a moment.
    mutating func pause() -> [Key] {
        guard isUndecided, !isPasting else { return [] }
        state = .ground
        return [.escape]
    }

    private static func pasted(_ key: Key) -> Key? {
        if case .text(let scalar) = key { return .pasted(scalar) }
        return key == .enter || key == .tab ? .pasted(" ") : nil
    }

    private mutating func take(byte: UInt8) -> [Key] {
        let before = state
        state = .ground
        switch (before, byte) {
        case (.escape, UInt8(ascii: "[")), (.escape, UInt8(ascii: "O")):
            state = .sequence(number: 0, isComplete: false)
        case (.escape, _):
            return [.escape] + begin(with: byte)
        case (.sequence(let number, isComplete: false), UInt8(ascii: "0")...UInt8(ascii: "9")):
            let digit = Int(byte - UInt8(ascii: "0"))
            state = .sequence(number: min(number * 10 + digit, Self.numberLimit), isComplete: false)
        case (.sequence(let number, _), 0x20...0x3F):
            state = .sequence(number: number, isComplete: true)
        case (.sequence(Self.pasteStart, _), UInt8(ascii: "~")):
            isPasting = true
        case (.sequence(Self.pasteEnd, _), UInt8(ascii: "~")):
            isPasting = false
        case (.sequence(let number, _), 0x40...0x7E):
            let key = byte == UInt8(ascii: "~") ? Self.byNumber[number] : Self.byLetter[Unicode.Scalar(byte)]
            return key.map { [$0] } ?? []
        case (.character(let bytes, let length), 0x80...0xBF) where bytes.count + 1 < length:
            state = .character(bytes + [byte], length: length)
        case (.character(let bytes, _), 0x80...0xBF):
            let scalars = String(validating: bytes + [byte], as: UTF8.self)?.unicodeScalars ?? .init()
            return scalars.filter { $0.properties.generalCategory != .control }.map(Key.text)
        default:
            return begin(with: byte)
        }
        return []
    }

    private mutating func begin(with byte: UInt8) -> [Key] {
        switch byte {
        case Self.escape: state = .escape
        case 0x0A, 0x0D: return [.enter]
        case 0x09: return [.tab]
        case 0x08, 0x7F: return [.backspace]
        case 0x01...0x1A: return [.control(Unicode.Scalar(byte + 0x60))]
        case 0x20...0x7E: return [.text(Unicode.Scalar(byte))]
        case 0xC2...0xF4: state = .character([byte], length: (~byte).leadingZeroBitCount)
        default: break
        }
        return []
    }
}
