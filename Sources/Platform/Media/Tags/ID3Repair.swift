import SystemSupport

/// Mends two faults of ID3v2 tags: an empty frame, at which TagLib stops, and UTF-16 with no byte order mark,
/// which it drops.
struct ID3Repair {
    /// A picture is stepped over, so a sound tag costs one or two reads of this length.
    private static let windowLength = 4096
    private static let utf16: UInt8 = 1
    private static let byteOrderMarks: [[UInt8]] = [[0xFF, 0xFE], [0xFE, 0xFF]]

    private let header: ID3Header

    /// The whole tag, mended. `nil` if there is none at `start` or, without `always`, if it has neither fault. Blocks.
    static func repairedTag(in file: OpenFile, at start: Int64, always: Bool) throws(FileError) -> [UInt8]? {
        var window = try file.read(upTo: windowLength, at: start)
        var windowStart = 0
        guard let header = ID3Header(window), (2...4).contains(header.version),
            header.tagLength <= Thumbnailer.byteLimit
        else { return nil }
        if header.isUnsynchronised {
            window = ID3Header.resynchronised(try file.read(upTo: header.tagLength, at: start))
        }
        return try ID3Repair(header: header).repairedTag(always: always) { range throws(FileError) in
            let isInWindow = range.lowerBound >= windowStart && range.upperBound <= windowStart + window.count
            if !isInWindow, !header.isUnsynchronised {
                windowStart = range.lowerBound
                window = try file.read(upTo: max(range.count, windowLength), at: start + Int64(windowStart))
            }
            return Array(window.dropFirst(range.lowerBound - windowStart).prefix(range.count))
        }
    }

    private func repairedTag(always: Bool, reading read: ID3Frame.Read) throws(FileError) -> [UInt8]? {
        let frames = try header.frames(reading: read)
        guard always || frames.contains(where: { $0.body.isEmpty || Self.unmarkedText(in: $0) != nil }) else {
            return nil
        }
        var content: [UInt8] = []
        for frame in frames where !frame.body.isEmpty {
            var body = try read(frame.body)
            if let start = Self.unmarkedText(in: frame) {
                body = body.prefix(start) + Self.marked(body.dropFirst(start))
            }
            content += frame.header.prefix(header.nameLength) + bytes(ofSize: body.count)
            content += frame.header.dropFirst(2 * header.nameLength) + body
        }
        return .text("ID3") + [header.version, 0, 0] + ID3Header.syncsafeBytes(of: content.count) + content
    }

    private func bytes(ofSize size: Int) -> [UInt8] {
        header.version == 4 ? ID3Header.syncsafeBytes(of: size) : .big(header.nameLength, size)
    }

    /// In its body: where text starts that has no byte order mark, if any does.
    private static func unmarkedText(in frame: ID3Frame) -> Int? {
        let name = frame.name
        let body = frame.bodyHead
        // Lyrics have a language between the encoding and the text.
        let start = name.hasPrefix("T") ? 1 : ["USLT", "ULT"].contains(name) ? 4 : nil
        guard let start, !frame.isEncoded, body.first == utf16, body.count >= start + 2 else { return nil }
        return byteOrderMarks.contains(Array(body[start..<(start + 2)])) ? nil : start
    }

    /// Gives each of the values a mark. Windows writes the low byte first, so it takes evidence to mean the
    /// other order.
    private static func marked(_ text: ArraySlice<UInt8>) -> [UInt8] {
        let units = stride(from: text.startIndex, to: text.endIndex - 1, by: 2).map {
            Array(text[$0...($0 + 1)])
        }
        let isASCIIBackwards = 2 * units.count { $0[0] == 0 && $0[1] != 0 } > units.count { $0 != [0, 0] }
        let isBigEndian =
            isASCIIBackwards
            || units.count { isUsualHighByte($0[0]) } > units.count { isUsualHighByte($0[1]) }
        let mark = byteOrderMarks[isBigEndian ? 1 : 0]
        let values = units.split(separator: [0, 0], omittingEmptySubsequences: false).map { value in
            (value.first.map(byteOrderMarks.contains) == true ? [] : mark) + value.joined()
        }
        return Array(values.joined(separator: [0, 0]))
    }

    /// Whether it is the first half of a character that titles often have: in an alphabet, in CJK or in Hangul.
    private static func isUsualHighByte(_ byte: UInt8) -> Bool {
        switch byte {
        case 0x00...0x06, 0x0E, 0x1E, 0x20...0x26, 0x30, 0x4E...0x9F, 0xAC...0xDF, 0xFF: true
        default: false
        }
    }
}
