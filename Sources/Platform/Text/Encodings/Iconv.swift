import Glibc
import Synchronization

/// Turns bytes into text with the C library.
public final class Iconv {
    /// A text shorter than this was not cut to fit a field.
    private static let shortestCutText = 28
    /// Opening a converter loads a module from disk, so each is kept.
    private static let converters = Mutex<[String: Iconv]>([:])

    /// `nil` where the system lacks the encoding, whose every byte then fits nothing.
    private let descriptor: iconv_t?

    /// A code unit that fits nothing becomes U+FFFD. `unitWidth` is its length in bytes.
    static func decode(_ bytes: some Collection<UInt8>, from encoding: String, unitWidth: Int = 1) -> String {
        var input = bytes.dropLast(bytes.count % unitWidth).map { CChar(truncatingIfNeeded: $0) }
        let output = converters.withLock { converters in
            let converter = converters[encoding] ?? Iconv(from: encoding)
            converters[encoding] = converter
            return converter.convert(&input, unitWidth: unitWidth)
        }
        return String(decoding: output, as: UTF8.self)
    }

    /// For a whole document, in any encoding. `nil` if the system has none of that name.
    public static func decode(document bytes: [UInt8], from encoding: String) -> String? {
        let converter = Iconv(from: encoding)
        guard converter.descriptor != nil else { return nil }
        var input = bytes.map { CChar(truncatingIfNeeded: $0) }
        return String(decoding: converter.convert(&input, unitWidth: 1), as: UTF8.self)
    }

    deinit {
        if let descriptor { iconv_close(descriptor) }
    }

    private init(from encoding: String) {
        let opened = iconv_open("UTF-8", encoding)
        descriptor = opened == iconv_t(bitPattern: -1) ? nil : opened
    }

    private func convert(_ input: inout [CChar], unitWidth: Int) -> [UInt8] {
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
                left = max(left - unitWidth, 0)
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
                var target = chunk.baseAddress
                var room = chunk.count
                let error = iconv(descriptor, &source, &left, &target, &room) == -1 ? errno : 0
                // Gives up a character that was held back in case an accent followed it. That also ends a shift state.
                if error != E2BIG { iconv(descriptor, nil, nil, &target, &room) }
                return (chunk.count - room, error)
            }
        }
    }
}
