import SystemSupport

/// MP3 at a constant bit rate, in which no frame borrows room from the one before.
struct MP3Layout: TranscodeLayout {
    static let packetSamples = 1152
    static let delay = encoderDelay + 529
    /// At 44.1 kHz, only a multiple of 49 frames is a whole number of bytes.
    static let packetsPerPart = 7 * 49
    static let encoderOptions: [FilePath] = ["-c:a", "libmp3lame", "-reservoir", "0", "-f", "data"]

    private static let encoderDelay = 576
    /// In the order in which a frame's header numbers them, from 1.
    private static let rates = [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320]
    /// In a frame's third byte. Such a frame is one byte longer.
    private static let isPadded: UInt8 = 0x02

    let sound: PCMFormat
    let kilobitsPerSecond: Int

    /// A silent frame with LAME's "Info" tag, from which players learn the length, the delay and the padding.
    var header: [UInt8] {
        // A frame of a lower rate is too small for the tag.
        let rate = max(kilobitsPerSecond, 64)
        let frameLength = length(ofFrameAt: rate)
        let isMono = sound.channels == 1
        let total = parts.reduce(frameLength) { $0 + length(of: $1) }
        let padding = packetCount * Self.packetSamples - Self.encoderDelay - sound.samples
        let rateIndex = Self.rates.count { $0 <= rate }
        let hasEveryField = 0xF
        let isConstant = 1
        let frame = [UInt8].joining(
            [0xFF, 0xFB], .big(1, rateIndex << 4 | (sound.sampleRate == 48000 ? 4 : 0), isMono ? 0xC0 : 0x40),
            .zeros(isMono ? 17 : 32), .text("Info"), .big(4, hasEveryField, packetCount, total),
            (0..<100).map { UInt8($0 * 256 / 100) }, .zeros(4),
            .text("LAME"), .zeros(5), .big(1, isConstant), .zeros(10), .big(1, min(kilobitsPerSecond, 255)),
            .big(3, Self.encoderDelay << 12 | padding), .zeros(4), .big(4, total), .zeros(2))
        return .joining(frame, .big(2, Self.checksum(of: frame)), .zeros(frameLength - frame.count - 2))
    }

    func length(of part: Range<Int>) -> Int {
        (part.count * Self.packetSamples * kilobitsPerSecond * 125).dividedRoundingUp(by: sound.sampleRate)
    }

    func packets(in output: [UInt8]) -> [ArraySlice<UInt8>] {
        split(output, headerLength: 4) { frame in
            length(ofFrameAt: kilobitsPerSecond) + (frame[frame.startIndex + 2] & Self.isPadded == 0 ? 0 : 1)
        }
    }

    func bytes(of part: Range<Int>, holding packets: [ArraySlice<UInt8>]) -> [UInt8]? {
        // The last part may be a byte short, which padding one more frame makes up.
        var missing = length(of: part) - packets.reduce(0) { $0 + $1.count }
        var bytes: [UInt8] = []
        for var frame in packets {
            if missing > 0, frame[frame.startIndex + 2] & Self.isPadded == 0 {
                frame[frame.startIndex + 2] |= Self.isPadded
                frame.append(0)
                missing -= 1
            }
            bytes += frame
        }
        return missing == 0 ? bytes : nil
    }

    private func length(ofFrameAt rate: Int) -> Int {
        Self.packetSamples * rate * 125 / sound.sampleRate
    }

    /// CRC-16/ARC.
    private static func checksum(of bytes: [UInt8]) -> Int {
        var sum = 0
        for byte in bytes {
            sum ^= Int(byte)
            for _ in 0..<8 { sum = sum.isMultiple(of: 2) ? sum / 2 : (sum / 2) ^ 0xA001 }
        }
        return sum
    }
}
