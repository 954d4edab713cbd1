import Foundation

/// The bytes of a cue sheet, a playlist or lyrics, in whatever way they were saved.
public struct TextFile: Sendable {
    private enum Content {
        case unicode(String)
        case legacy([UInt8])
    }

    private let content: Content

    public init(_ bytes: [UInt8]) {
        if let wide = Self.wideText(in: bytes) {
            content = .unicode(wide)
        } else if bytes.starts(with: [0xEF, 0xBB, 0xBF]) {
            content = .unicode(String(decoding: bytes.dropFirst(3), as: UTF8.self))
        } else {
            content = String(validating: bytes, as: UTF8.self).map { .unicode($0) } ?? .legacy(bytes)
        }
    }

    /// What to give `EncodingGuess`, if the file does not show its encoding.
    public var sample: EncodingGuess.Sample? {
        if case .legacy(let bytes) = content { [bytes] } else { nil }
    }

    /// `encoding` counts only for a file that does not show its own. Without it, the file's words decide.
    public func text(in encoding: TextEncoding? = nil) -> String {
        switch content {
        case .unicode(let text): text
        case .legacy(let bytes):
            (encoding ?? EncodingGuess(context: []).encodings(of: [[bytes]])[0]).decode(bytes)
        }
    }

    /// The same text in UTF-8, for a file that may be large. One that already is that is not copied.
    public static func utf8(of file: Data) -> Data {
        let bytes = file.starts(with: [0xEF, 0xBB, 0xBF]) ? file.dropFirst(3) : file
        let isUTF8 = !bytes.prefix(1024).contains(0) && (try? UTF8Span(validating: bytes.span)) != nil
        return isUTF8 ? bytes : Data(TextFile(Array(file)).text().utf8)
    }

    /// Reads UTF-16 and UTF-32, by their byte order mark or by the zeros that ASCII leaves in them.
    private static func wideText(in bytes: [UInt8]) -> String? {
        if let (mark, encoding) = byteOrderMarks.first(where: { bytes.starts(with: $0.mark) }) {
            return Iconv.decode(bytes.dropFirst(mark.count), from: encoding, unitWidth: mark.count)
        }
        let head = bytes.prefix(1024)
        let zeros = [0, 1].map { parity in head.indices.count { $0 % 2 == parity && head[$0] == 0 } }
        guard abs(zeros[0] - zeros[1]) > max(head.count / 16, 1) else { return nil }
        return Iconv.decode(bytes, from: zeros[0] > zeros[1] ? "UTF-16BE" : "UTF-16LE", unitWidth: 2)
    }

    private static let byteOrderMarks: [(mark: [UInt8], encoding: String)] = [
        ([0xFF, 0xFE, 0, 0], "UTF-32LE"), ([0, 0, 0xFE, 0xFF], "UTF-32BE"), ([0xFF, 0xFE], "UTF-16LE"),
        ([0xFE, 0xFF], "UTF-16BE"),
    ]
}

extension StringProtocol {
    /// Split at any system's line ends, without the space, byte order marks and padding around each line.
    public var trimmedLines: [String] {
        func isBlank(_ scalar: Unicode.Scalar) -> Bool {
            scalar.properties.isWhitespace || scalar == "\u{FEFF}" || scalar == "\0" || scalar == "\u{1A}"
        }
        return split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map { line in
            var scalars = Substring(line).unicodeScalars.drop(while: isBlank)
            while scalars.last.map(isBlank) == true { scalars.removeLast() }
            return String(scalars)
        }
    }
}
