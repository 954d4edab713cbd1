import SystemSupport

/// A lossy file in which every part has a size that is known before it is encoded.
protocol TranscodeLayout: Sendable {
    /// How many samples a packet decodes to.
    static var packetSamples: Int { get }
    /// How many samples the decoder gives before the recording's first.
    static var delay: Int { get }
    /// About eight seconds' worth.
    static var packetsPerPart: Int { get }
    /// Make FFmpeg write bare packets.
    static var encoderOptions: [FilePath] { get }

    var sound: PCMFormat { get }
    var kilobitsPerSecond: Int { get }
    /// All that comes before the first part.
    var header: [UInt8] { get }

    func length(of part: Range<Int>) -> Int
    /// Divides what the encoder wrote, as far as it is well formed.
    func packets(in output: [UInt8]) -> [ArraySlice<UInt8>]
    /// Exactly `length(of: part)` bytes, or `nil` if the packets do not fit.
    func bytes(of part: Range<Int>, holding packets: [ArraySlice<UInt8>]) -> [UInt8]?
}

/// The shape of decoded audio.
struct PCMFormat: Equatable, Sendable {
    let sampleRate: Int
    let channels: Int
    let samples: Int
}

extension TranscodeLayout {
    var packetCount: Int { (Self.delay + sound.samples).dividedRoundingUp(by: Self.packetSamples) }

    /// The numbers of the packets in each part.
    var parts: [Range<Int>] { (0..<packetCount).runs(of: Self.packetsPerPart) }

    /// Cuts off one packet after another. `length` is given at least `headerLength` bytes.
    func split(
        _ output: [UInt8], headerLength: Int, length: (ArraySlice<UInt8>) -> Int
    ) -> [ArraySlice<UInt8>] {
        var rest = output[...]
        var packets = [ArraySlice<UInt8>]()
        while rest.count >= headerLength, case let count = length(rest), (headerLength...rest.count) ~= count
        {
            packets.append(rest.prefix(count))
            rest = rest.dropFirst(count)
        }
        return packets
    }
}
