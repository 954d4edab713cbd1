import SystemSupport

/// Opus in Ogg (RFC 7845), with packets that are all of one size.
struct OpusLayout: TranscodeLayout {
    static let packetSamples = 960
    static let delay = 120
    static let packetsPerPart = 8 * packetsPerPage
    /// "lowdelay" keeps to the codec's mode for music, so that two parts never meet in different modes.
    static let encoderOptions: [FilePath] = [
        "-c:a", "libopus", "-vbr", "off", "-application", "lowdelay", "-frame_duration", "20", "-f", "data",
    ]
    static let sampleRate = 48000

    private static let packetsPerPage = 50
    private static let pageHeaderLength = 27
    private static let headerPages = 2
    private static let checksums = (0..<256).map { (byte: UInt32) -> UInt32 in
        var sum = byte << 24
        for _ in 0..<8 { sum = sum.leadingZeroBitCount > 0 ? sum << 1 : (sum << 1) ^ 0x04C1_1DB7 }
        return sum
    }

    let sound: PCMFormat
    let kilobitsPerSecond: Int

    private var packetLength: Int { Self.packetSamples * kilobitsPerSecond * 125 / Self.sampleRate }

    var header: [UInt8] {
        let identity = [UInt8].joining(
            .text("OpusHead"), .little(1, 1, sound.channels), .little(2, Self.delay),
            .little(4, Self.sampleRate), .zeros(3))
        let tags = [UInt8].joining(.text("OpusTags"), .zeros(8))
        return page(0, holding: [identity[...]], endingAt: 0) + page(1, holding: [tags[...]], endingAt: 0)
    }

    func length(of part: Range<Int>) -> Int {
        part.count.dividedRoundingUp(by: Self.packetsPerPage) * Self.pageHeaderLength
            + part.count * (Self.lacing(for: packetLength).count + packetLength)
    }

    func packets(in output: [UInt8]) -> [ArraySlice<UInt8>] {
        output.count.isMultiple(of: packetLength) ? split(output, headerLength: 1) { _ in packetLength } : []
    }

    func bytes(of part: Range<Int>, holding packets: [ArraySlice<UInt8>]) -> [UInt8]? {
        part.runs(of: Self.packetsPerPage).flatMap { run in
            page(
                Self.headerPages + run.lowerBound / Self.packetsPerPage,
                holding: Array(packets.dropFirst(run.lowerBound - part.lowerBound).prefix(run.count)),
                endingAt: min(run.upperBound * Self.packetSamples, Self.delay + sound.samples),
                isLast: run.upperBound == packetCount)
        }
    }

    private func page(
        _ number: Int, holding packets: [ArraySlice<UInt8>], endingAt sample: Int, isLast: Bool = false
    ) -> [UInt8] {
        let lacing = packets.flatMap { Self.lacing(for: $0.count) }
        let kind = number == 0 ? 2 : isLast ? 4 : 0
        let stream = 1
        var page = [UInt8].joining(
            .text("OggS"), .little(1, 0, kind), .little(8, sample), .little(4, stream, number, 0),
            .little(1, lacing.count), lacing)
        for packet in packets { page += packet }
        var checksum: UInt32 = 0
        for byte in page { checksum = Self.checksums[Int(UInt8(checksum >> 24) ^ byte)] ^ (checksum << 8) }
        page.replaceSubrange(22..<26, with: [UInt8].little(4, Int(checksum)))
        return page
    }

    private static func lacing(for length: Int) -> [UInt8] {
        [UInt8](repeating: 255, count: length / 255) + [UInt8(length % 255)]
    }
}
