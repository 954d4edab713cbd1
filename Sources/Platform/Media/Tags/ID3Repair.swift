import SystemSupport

/// Mends two faults of ID3v2 tags: an empty frame, at which TagLib stops, and UTF-16 with no byte order mark,
/// which it drops.
struct ID3Repair {
    private struct Frame {
        let header: [UInt8]
        let body: Range<Int>
        /// In its body: where text starts that has no byte order mark, if any does.
        let unmarkedText: Int?

        var needsRepair: Bool { body.isEmpty || unmarkedText != nil }
    }

    private typealias Read = (Range<Int>) throws(FileError) -> [UInt8]

    /// A picture is stepped over, so a sound tag costs one or two reads of this length.
    private static let windowLength = 4096
    private static let frameLimit = 2000
    private static let utf16: UInt8 = 1
    private static let byteOrderMarks: [[UInt8]] = [[0xFF, 0xFE], [0xFE, 0xFF]]

    private let header: ID3Header

    private var nameLength: Int { header.version == 2 ? 3 : 4 }
    private var frameHeaderLength: Int { header.version == 2 ? 6 : 10 }

    /// The whole tag, mended. `nil` if there is none at `start` or, without `always`, if it has neither fault. Blocks.
    static func repairedTag(in file: OpenFile, at start: Int64, always: Bool) throws(FileError) -> [UInt8]? {
        var window = try file.read(upTo: windowLength, at: start)
        var windowStart = 0
        guard let header = ID3Header(window), (2...4).contains(header.version),
            header.tagLength <= Thumbnailer.byteLimit
        else { return nil }
        if header.isUnsynchronised {
            window = resynchronised(try file.read(upTo: header.tagLength, at: start))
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

    private func repairedTag(always: Bool, reading read: Read) throws(FileError) -> [UInt8]? {
        let frames = try frames(reading: read)
        guard always || frames.contains(where: \.needsRepair) else { return nil }
        var content: [UInt8] = []
        for frame in frames where !frame.body.isEmpty {
            var body = try read(frame.body)
            if let start = frame.unmarkedText {
                body = body.prefix(start) + Self.marked(body.dropFirst(start))
            }
            content += frame.header.prefix(nameLength) + bytes(ofSize: body.count)
            content += frame.header.dropFirst(2 * nameLength) + body
        }
        return .text("ID3") + [header.version, 0, 0] + ID3Header.syncsafeBytes(of: content.count) + content
    }

    private func frames(reading read: Read) throws(FileError) -> [Frame] {
        var offset = ID3Header.length
        if header.hasExtendedHeader {
            // Version 3 does not count the size's own bytes.
            offset += size(in: try read(offset..<(offset + 4))[...]) + (header.version == 3 ? 4 : 0)
        }
        var frames: [Frame] = []
        while frames.count < Self.frameLimit, offset + frameHeaderLength <= header.tagLength {
            let start = try read(offset..<(offset + frameHeaderLength + 6))
            let name = start.prefix(nameLength)
            guard start.count >= frameHeaderLength, name.allSatisfy({ (0x20...0x5A).contains($0) }) else {
                break
            }
            let bodyStart = offset + frameHeaderLength
            let body = bodyStart..<(bodyStart + size(in: start.dropFirst(nameLength).prefix(nameLength)))
            guard body.upperBound <= header.tagLength else { break }

            let text = String(decoding: name, as: UTF8.self)
            let isEncoded = header.version > 2 && start[9] != 0
            let bodyHead = Array(start.dropFirst(frameHeaderLength).prefix(body.count))
            frames.append(
                Frame(
                    header: Array(start.prefix(frameHeaderLength)), body: body,
                    unmarkedText: isEncoded ? nil : Self.unmarkedText(inFrame: text, startingWith: bodyHead)))
            offset = body.upperBound
        }
        return frames
    }

    private func size(in bytes: ArraySlice<UInt8>) -> Int {
        header.version == 4 ? ID3Header.syncsafe(bytes) : bytes.reduce(0) { $0 << 8 | Int($1) }
    }

    private func bytes(ofSize size: Int) -> [UInt8] {
        header.version == 4 ? ID3Header.syncsafeBytes(of: size) : .big(nameLength, size)
    }

    private static func unmarkedText(inFrame name: String, startingWith body: [UInt8]) -> Int? {
        // Lyrics have a language between the encoding and the text.
        let start = name.hasPrefix("T") ? 1 : ["USLT", "ULT"].contains(name) ? 4 : nil
        guard let start, body.first == utf16, body.count >= start + 2 else { return nil }
        return byteOrderMarks.contains(Array(body[start..<(start + 2)])) ? nil : start
    }

    /// Gives each of the values a mark. Windows writes the low byte first, so it takes more zeros in front to mean
    /// the other order.
    private static func marked(_ text: ArraySlice<UInt8>) -> [UInt8] {
        let units = stride(from: text.startIndex, to: text.endIndex - 1, by: 2).map {
            Array(text[$0...($0 + 1)])
        }
        let isBigEndian = 2 * units.count { $0[0] == 0 && $0[1] != 0 } > units.count { $0 != [0, 0] }
        let mark = byteOrderMarks[isBigEndian ? 1 : 0]
        let values = units.split(separator: [0, 0], omittingEmptySubsequences: false).map { value in
            (value.first.map(byteOrderMarks.contains) == true ? [] : mark) + value.joined()
        }
        return Array(values.joined(separator: [0, 0]))
    }

    private static func resynchronised(_ bytes: [UInt8]) -> [UInt8] {
        bytes.indices.compactMap {
            $0 > ID3Header.length && bytes[$0] == 0 && bytes[$0 - 1] == 0xFF ? nil : bytes[$0]
        }
    }
}
