import Glibc
import Synchronization

/// A way of writing text as bytes. The raw value is its name for `iconv`.
public enum TextEncoding: String, CaseIterable, Sendable {
    /// Latin-1, with the punctuation that Windows adds.
    case western = "CP1252"
    case utf8 = "UTF-8"
    case gbk = "GB18030"
    case big5 = "BIG5-HKSCS"
    case shiftJIS = "CP932"
    case eucKR = "CP949"
    case cyrillic = "CP1251"

    /// A byte that fits nothing becomes U+FFFD. A character that is cut short at the end is dropped,
    /// since ID3v1 cuts every field at 30 bytes.
    public func decode(_ bytes: some Collection<UInt8>) -> String {
        var input = bytes.map { CChar(truncatingIfNeeded: $0) }
        let output = Self.converters.withLock { converters in
            let converter = converters[self] ?? Converter(from: self)
            converters[self] = converter
            return converter.convert(&input)
        }
        return String(decoding: output, as: UTF8.self)
    }

    /// Opening a converter loads a module from disk, so each is kept.
    private static let converters = Mutex<[TextEncoding: Converter]>([:])
}

private final class Converter {
    /// A text shorter than this was not cut to fit a field.
    private static let shortestCutText = 28

    /// `nil` where the system lacks the encoding, whose every byte then fits nothing.
    private let descriptor: iconv_t?

    init(from encoding: TextEncoding) {
        let opened = iconv_open("UTF-8", encoding.rawValue)
        descriptor = opened == iconv_t(bitPattern: -1) ? nil : opened
    }

    func convert(_ input: inout [CChar]) -> [UInt8] {
        let replacement = Array("\u{FFFD}".utf8)
        guard let descriptor else { return Array(repeatElement(replacement, count: input.count).joined()) }

        var output: [UInt8] = []
        var chunk = [CChar](repeating: 0, count: min(3 * input.count + 8, 16_384))
        var left = input.count
        while left > 0 {
            let (written, error) = step(descriptor, from: &input, left: &left, into: &chunk)
            output += chunk[..<written].lazy.map { UInt8(truncatingIfNeeded: $0) }
            if error == EINVAL, input.count >= Self.shortestCutText { break }
            if error != 0, error != E2BIG {
                output += replacement
                left = max(left - 1, 0)
            }
        }
        return output
    }

    /// Converts the last `left` bytes of `input`, until `chunk` is full or a byte fits nothing.
    private func step(
        _ descriptor: iconv_t, from input: inout [CChar], left: inout Int, into chunk: inout [CChar]
    ) -> (written: Int, error: Int32) {
        input.withUnsafeMutableBufferPointer { input in
            chunk.withUnsafeMutableBufferPointer { chunk in
                var source = input.baseAddress?.advanced(by: input.count - left)
                var (target, room) = (chunk.baseAddress, chunk.count)
                let error = iconv(descriptor, &source, &left, &target, &room) == -1 ? errno : 0
                // Gives up a character that was held back in case an accent followed it.
                iconv(descriptor, nil, nil, &target, &room)
                return (chunk.count - room, error)
            }
        }
    }
}
