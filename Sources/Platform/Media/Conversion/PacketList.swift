import SystemSupport

/// Where each packet of a file's audio is and how long it plays, as ffprobe lists them.
public struct PacketList: Sendable {
    struct Packet: Equatable {
        let ticks: Int
        let bytes: Int
        /// -1 if it has no place of its own in the file.
        let position: Int
    }

    static let probeOptions: [FilePath] = [
        "-select_streams", "a:0", "-of", "csv=p=0", "-show_entries",
        "packet=duration,size,pos:packet_side_data=skip_samples,discard_padding",
    ]
    public static let reportByteLimit = 16 << 20
    private static let numberLimit = 1 << 38

    private(set) var packets: [Packet] = []
    /// Samples that the encoder added at the start, and at the end.
    private var delay = 0
    private var padding = 0

    /// A line is a packet's duration, size and position, and then perhaps samples to drop at each end.
    public init(report: [UInt8]) {
        var fields: [Int] = []
        var number = 0
        for byte in report {
            switch byte {
            case UInt8(ascii: ","), UInt8(ascii: "\n"):
                fields.append(number)
                number = 0
                guard byte == UInt8(ascii: "\n") else { continue }
                add(fields)
                fields.removeAll(keepingCapacity: true)
            case UInt8(ascii: "0")...UInt8(ascii: "9") where number >= 0:
                number = min(10 * number + Int(byte - UInt8(ascii: "0")), Self.numberLimit)
            default:
                number = -1
            }
        }
    }

    private mutating func add(_ fields: [Int]) {
        guard fields.count >= 3, fields[1] > 0 else { return }
        if fields.count >= 5 {
            if packets.isEmpty { delay = max(fields[3], 0) }
            padding += max(fields[4], 0)
        }
        packets.append(Packet(ticks: max(fields[0], 0), bytes: fields[1], position: fields[2]))
    }

    /// The decoded samples that are the recording. `nil` if there are none.
    func audibleSamples(of stream: AudioStream) -> Range<Int>? {
        let listed = stream.samples(in: packets.reduce(0) { $0 + $1.ticks }) - delay - padding
        // An MP4 file says where to stop in its edit list, or in a tag of iTunes.
        let stated = stream.container == "mp4" ? [stream.statedSamples, stream.samplesByITunes ?? 0] : []
        // One that is far off was left over from some other recording.
        let count = stated.filter { $0 > 0 && $0 > listed - stream.sampleRate }.reduce(listed, min)
        return count > 0 ? delay..<(delay + count) : nil
    }
}
