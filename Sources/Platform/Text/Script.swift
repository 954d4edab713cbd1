import Glibc

/// A writing system, as far as Earshot tells them apart.
public enum Script: Sendable {
    case latin
    case han
    case kana
    case hangul
    case other

    /// Whether it is written without spaces, or with spaces that people often leave out.
    public var isEastAsian: Bool { self == .han || self == .kana || self == .hangul }
}

extension Unicode.Scalar {
    /// `nil` for anything but a letter.
    public var script: Script? {
        switch value {
        case 0x41...0x5A, 0x61...0x7A: .latin
        case ..<0xC0, 0xD7, 0xF7: nil
        case ..<0x250, 0x1E00...0x1EFF, 0xFF21...0xFF3A, 0xFF41...0xFF5A: .latin
        case 0x3041...0x3096, 0x30A1...0x30FA, 0x30FC, 0xFF66...0xFF9F: .kana
        case 0x3005, 0x3007, 0x3400...0x4DBF, 0x4E00...0x9FFF, 0xF900...0xFAFF, 0x20000...0x323AF: .han
        case 0x1100...0x11FF, 0x3131...0x318E, 0xAC00...0xD7A3: .hangul
        default: properties.isAlphabetic ? .other : nil
        }
    }
}

extension StringProtocol {
    public var isASCII: Bool { utf8.allSatisfy { $0 < 0x80 } }

    public func contains(_ script: Script) -> Bool {
        unicodeScalars.contains { $0.script == script }
    }

    /// Whether it has those very bytes. Many times quicker than `contains`, which compares characters.
    public func holds(_ part: String) -> Bool {
        withCString { text in part.withCString { strstr(text, $0) != nil } }
    }

    /// Whether every character is of that script.
    public func isWritten(in script: Script) -> Bool {
        !isEmpty && unicodeScalars.allSatisfy { $0.script == script }
    }
}
