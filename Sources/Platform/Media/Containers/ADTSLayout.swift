import SystemSupport

/// AAC as a bare run of frames. Each is padded with a data element, which decoders skip, so that its part has a known size.
struct ADTSLayout: TranscodeLayout {
    static let packetSamples = AACLayout.packetSamples
    static let delay = AACLayout.delay
    static let packetsPerPart = AACLayout.packetsPerPart
    static let encoderOptions = AACLayout.encoderOptions

    static let headerLength = 7
    /// A data element has two bytes of its own, and may have as many of data.
    private static let elementLengths = 2...256
    private static let dataElement: UInt8 = 4 << 5
    /// The encoder keeps to its rate less well over only a few frames.
    private static let spareBytes = 512

    let sound: PCMFormat
    let kilobitsPerSecond: Int

    var header: [UInt8] { [] }

    /// Of the frame that starts there, with its header.
    static func length(ofFrame frame: ArraySlice<UInt8>) -> Int {
        frame.dropFirst(3).prefix(3).reduce(0) { $0 << 8 | Int($1) } >> 5 & 0x1FFF
    }

    func length(of part: Range<Int>) -> Int {
        AACLayout(sound: sound, kilobitsPerSecond: kilobitsPerSecond).roomForPackets(of: part)
            + part.count * (Self.headerLength + Self.elementLengths.lowerBound) + Self.spareBytes
    }

    func packets(in output: [UInt8]) -> [ArraySlice<UInt8>] {
        split(output, headerLength: Self.headerLength, length: Self.length(ofFrame:))
    }

    func bytes(of part: Range<Int>, holding packets: [ArraySlice<UInt8>]) -> [UInt8]? {
        let least = packets.map { $0.count + Self.elementLengths.lowerBound }
        return Self.levelled(least, toTotal: length(of: part)).map { lengths in
            zip(packets, lengths).flatMap(Self.padded)
        }
    }

    /// Raises the shortest frames first. That keeps each within a decoder's buffer, and the bit rate as even as players
    /// assume when they seek. `nil` if they are too long as they are.
    private static func levelled(_ lengths: [Int], toTotal total: Int) -> [Int]? {
        func sum(raisedTo level: Int) -> Int { lengths.reduce(0) { $0 + max($1, level) } }
        guard sum(raisedTo: 0) <= total else { return nil }
        var level = total / max(lengths.count, 1)
        while sum(raisedTo: level) > total { level -= 1 }
        var left = total - sum(raisedTo: level)
        return lengths.map { length in
            guard length <= level else { return length }
            defer { left = max(left - 1, 0) }
            return level + min(left, 1)
        }
    }

    private static func padded(_ frame: ArraySlice<UInt8>, to length: Int) -> [UInt8] {
        var bytes = Array(frame.prefix(headerLength))
        let field = Int(bytes.big(3, at: 3)) & ~(0x1FFF << 5) | length << 5
        bytes.replaceSubrange(3..<6, with: [UInt8].big(3, field))
        var room = length - frame.count
        while room > 0 {
            let size =
                room <= elementLengths.upperBound
                ? room : min(elementLengths.upperBound, room - elementLengths.lowerBound)
            bytes += [dataElement, UInt8(size - 2)] + .zeros(size - 2)
            room -= size
        }
        return bytes + frame.dropFirst(headerLength)
    }
}
