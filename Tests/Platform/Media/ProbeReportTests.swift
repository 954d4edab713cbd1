import SystemSupport
import TestSupport
import Testing

@testable import Media

@Suite struct ProbeReportTests {
    let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    /// What ffprobe says of a second of a tone.
    func reports(
        on name: FilePath, tags: [String: String] = [:], options: [FilePath] = []
    ) async throws -> (file: OpenFile, stream: [UInt8], packets: [UInt8]) {
        let source = scratch.path / name
        let report = scratch.path / "report"
        try await Samples.encode(to: source, tags: tags, options: options)
        func make(_ product: Transcoder.Product) async throws -> [UInt8] {
            try await Transcoder(processes: 1).make(product, from: source, at: report)
            return try report.contents(limit: 1 << 20)
        }
        return try await (OpenFile(source), make(.streamReport), make(.packetReport))
    }

    @Test(arguments: [("a.mp3", 1105), ("a.m4a", 1024), ("a.flac", 0)] as [(FilePath, Int)])
    func theEncodersDelayAndPaddingAreLeftOut(name: FilePath, delay: Int) async throws {
        let (_, report, packets) = try await reports(on: name)
        let stream = try #require(AudioStream(report: report))
        #expect(PacketList(report: packets).audibleSamples(of: stream) == delay..<(delay + 44100))
    }

    @Test(arguments: [("AB00", 0xAB00), ("FFFFF", 44100), ("0", 44100)])
    func aLengthFromITunesCountsIfItFits(hexadecimal: String, samples: Int) async throws {
        let (_, report, packets) = try await reports(
            on: "a.m4a", tags: ["iTunSMPB": " 00000000 00000400 00000100 \(hexadecimal) 00000000"],
            options: ["-movflags", "use_metadata_tags"])
        let stream = try #require(AudioStream(report: report))
        #expect(PacketList(report: packets).audibleSamples(of: stream)?.count == samples)
    }

    @Test func anyListOfPacketsIsReadBack() {
        forSeeds(300) { random in
            let packets = (0..<random.number(0...40)).map { _ in
                PacketList.Packet(
                    ticks: random.number(0...400_000), bytes: random.number(1...70_000),
                    position: random.number(-1...1 << 33))
            }
            let lines = packets.map {
                "\($0.ticks),\($0.bytes),\($0.position < 0 ? "N/A" : "\($0.position)")"
                    + (random.chance(20) ? ",0,7\n\n" : "\n")
            }
            try #require(PacketList(report: Array(lines.joined().utf8)).packets == packets)
        }
    }

    @Test(arguments: ["a.mp3", "a.m4a", "a.flac"] as [FilePath])
    func damagedReportsNeverLeadOutsideTheFile(name: FilePath) async throws {
        let (file, report, list) = try await reports(on: name)
        var remuxed = 0
        forSeeds(500) { random in
            guard let stream = AudioStream(report: random.chance(50) ? random.damage(report) : report) else {
                return
            }
            let packets = PacketList(report: random.damage(list))
            for case .file(_, let range) in Remux.pieces(of: file, stream: stream, packets: packets) ?? [] {
                try #require(range.lowerBound >= 0 && range.upperBound <= file.stamp.size)
                remuxed += 1
            }
            let codec = random.pick([Transcode.Codec.aac, .mp3, .opus])
            if let plan = Transcode(
                .whole, of: stream, length: .listed(packets), to: codec, kilobitsPerSecond: 96)
            {
                try #require(!plan.header.isEmpty && plan.partLengths.allSatisfy { $0 > 0 })
            }
        }
        #expect(remuxed > 100)
    }

    @Test func anEncodersOutputIsDividedOnlyAsFarAsItIsWellFormed() {
        let sound = PCMFormat(sampleRate: 44100, channels: 2, samples: 44100)
        let layouts: [any TranscodeLayout] = [
            AACLayout(sound: sound, kilobitsPerSecond: 96), MP3Layout(sound: sound, kilobitsPerSecond: 96),
            OpusLayout(sound: sound, kilobitsPerSecond: 96),
        ]
        forSeeds(300) { random in
            let output = (0..<240 * random.number(0...20)).map { _ in UInt8(random.number(0...255)) }
            let layout = random.pick(layouts)
            let packets = layout.packets(in: output)
            try #require(packets.reduce(0) { $0 + $1.count } <= output.count)
            let bytes = layout.bytes(of: packets.indices, holding: packets)
            try #require(bytes == nil || bytes?.count == layout.length(of: packets.indices))
        }
    }
}
