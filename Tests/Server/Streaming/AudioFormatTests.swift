import EarshotModel
import Library
import Media
import Streaming
import SystemSupport
import TestSupport
import Testing

@testable import EarshotAPI

/// Files of every kind, from the scan to the sound that a client gets.
@Suite struct AudioFormatTests {
    struct Sample: CustomTestStringConvertible {
        let name: FilePath
        let options: String
        let codec: String
        var format = AudioFormat.other
        var bitDepth: Int?
        var isPiped = false

        var testDescription: String { "\(name) \(options)" }
    }

    static let still = "-f lavfi -i color=red:s=64x64:d=0.04"
    static let quietThenLoud = #"aevalsrc=if(gt(t\,2)\,random(0)-0.5\,0):d=12"#

    let library: TestLibrary
    let renditions: Renditions
    let disk = BlockingPool(name: "test", threads: 1)

    init() async throws {
        library = try await TestLibrary()
        renditions = library.renditions(
            cache: library.data.cache("audio", byteLimit: 1 << 30), transcoder: Transcoder(processes: 2),
            log: library.messages.log)
    }

    func scannedTrack() async throws -> Track {
        try await library.scanner.scan()
        let tracks = try await library.tracks()
        try #require(tracks.count == 1, "\(library.messages.value)")
        return tracks[0]
    }

    /// Of its conversion to AAC, in mono at 8 kHz.
    func heard(_ item: Item) async throws -> [Int16] {
        let wanted = RenditionPath(item: item.id, version: item.audioVersion, profile: .aac128)
        let rendition = try await renditions.rendition(wanted, for: library.viewer, urgency: .interactive)
        let copy = try await library.scratch.write(rendition.content.read(on: disk), to: "heard.m4a")
        let bytes = try await run(
            "ffmpeg", ["-v", "error", "-i", copy, "-ac", "1", "-ar", "8000", "-f", "s16le", "-"])
        return bytes.withUnsafeBytes { Array($0.bindMemory(to: Int16.self)) }
    }

    func expectTone(_ item: Item, seconds: Int = 3) async throws {
        let samples = try await heard(item)
        #expect(abs(samples.count - seconds * 8000) < 1200)
        let middle = samples.dropFirst(8000).prefix(8000)
        let crossings = zip(middle, middle.dropFirst()).count { $0 < 0 && $1 >= 0 }
        #expect((435...445).contains(crossings))
    }

    @Test(arguments: [
        Sample(name: "a.mka", options: "-c:a flac -f matroska", codec: "flac", bitDepth: 16),
        Sample(name: "a.mka", options: "-c:a aac -f matroska", codec: "aac"),
        Sample(name: "a.webm", options: "-c:a libopus -f webm", codec: "opus", isPiped: true),
        Sample(name: "a.mp4", options: "-c:a aac -f mp4", codec: "aac", format: .aac),
        Sample(name: "a.m4a", options: "-c:a libopus -f mp4", codec: "opus"),
        Sample(name: "a.m4a", options: "-c:a libmp3lame -f mp4", codec: "mp3"),
        Sample(name: "a.m4a", options: "-c:a ac3 -ac 6 -f mp4", codec: "ac3"),
        Sample(name: "a.m4a", options: "-c:a aac -frag_duration 1000000 -f mp4", codec: "aac", format: .aac),
        Sample(
            name: "a.m4a", options: "\(still) -c:v libx264 -c:a alac -f mp4", codec: "alac", format: .alac,
            bitDepth: 16),
        Sample(name: "a.tta", options: "-sample_fmt s32 -f tta", codec: "tta", bitDepth: 24),
        Sample(name: "a.mp3", options: "-f mp2", codec: "mp2"),
        Sample(name: "a.mp3", options: "-f adts", codec: "aac"),
        Sample(name: "a.spx", options: "-f spx", codec: "speex"),
        Sample(name: "a.oga", options: "-c:a flac -f ogg", codec: "flac", bitDepth: 16, isPiped: true),
        Sample(name: "a.flac", options: "-f flac", codec: "flac", format: .flac, bitDepth: 16, isPiped: true),
        Sample(
            name: "a.wav", options: "-c:a pcm_s24le -rf64 always -f wav", codec: "pcm", format: .wav,
            bitDepth: 24),
        Sample(name: "a.wav", options: "-c:a adpcm_ms -f wav", codec: "adpcm_ms"),
        Sample(name: "a.thd", options: "-strict -2 -ac 2 -f truehd", codec: "truehd", bitDepth: 24),
        Sample(name: "a.caf", options: "-f caf", codec: "pcm", bitDepth: 16),
        Sample(name: "a.flac", options: "-f wv", codec: "wavpack", format: .wavpack, bitDepth: 16),
        Sample(name: "a.m4v", options: "-c:a aac -f mp4", codec: "aac", format: .aac),
        Sample(name: "a.ts", options: "-c:a aac -f mpegts", codec: "aac"),
        Sample(name: "a.avi", options: "-c:a libmp3lame -f avi", codec: "mp3"),
        Sample(
            name: "a.wv", options: "-f wv", codec: "wavpack", format: .wavpack, bitDepth: 16, isPiped: true),
        Sample(
            name: "a.wav", options: "-rf64 always -f wav", codec: "pcm", format: .wav, bitDepth: 16,
            isPiped: true),
        Sample(name: "a.audio", options: "-c:a aac -f matroska", codec: "aac"),
        Sample(name: "01. No Extension", options: "-f mp3", codec: "mp3", format: .mp3),
    ])
    func whatFFmpegDecodesIsPlayed(sample: Sample) async throws {
        let bytes = try await sample.isPiped ? Samples.piped(sample.options) : Samples.encoded(sample.options)
        try library.write(bytes, to: sample.name)
        let track = try await scannedTrack()
        #expect(track.file.codec == sample.codec)
        #expect(track.item.format == sample.format && track.item.bitDepth == sample.bitDepth)
        #expect(abs((track.item.duration ?? 0) - 3000) < 100)
        try await expectTone(track.item)
    }

    @Test(arguments: [("a.wav", 0), ("a.wav", 2), ("a.flac", 0), ("a.wv", 0)] as [(FilePath, Int)])
    func aRipOfADTSCDIsDecoded(name: FilePath, secondsOfSilence: Int) async throws {
        let frames = try await Samples.piped("-ac 6 -c:a dca -strict -2 -b:a 1411200 -f dts")
        let words = stride(from: 0, to: frames.count - 1, by: 2).flatMap { [frames[$0 + 1], frames[$0]] }
        let raw = try library.scratch.write(
            repeatElement(0, count: secondsOfSilence * 176_400) + words, to: "raw")
        try await run(
            "ffmpeg",
            ["-v", "error", "-f", "s16le", "-ac", "2", "-ar", "44100", "-i", raw, library.music / name])
        let track = try await scannedTrack()
        #expect(track.item.format == .other && track.file.codec == "dts")
        try await expectTone(track.item)
    }

    @Test(
        arguments: [
            ("a.mp3", "-q:a 2 -write_xing 0 -f mp3", 1), ("a.aac", "-q:a 2 -f adts", 1),
            ("a.mp3", "-q:a 2 -f mp3", 2),
            ("a.ogg", "-c:a libvorbis -f ogg", 2),
        ] as [(FilePath, String, Int)])
    func aLengthThatHeadersGetWrongIsMeasured(name: FilePath, options: String, parts: Int) async throws {
        var bytes: [UInt8] = []
        for _ in 0..<parts { bytes += try await Samples.encoded(options, sound: Self.quietThenLoud) }
        try library.write(bytes, to: name)
        let item = try await scannedTrack().item
        #expect(abs((item.duration ?? 0) - Int64(parts) * 12_000) < 200)
        #expect(try await abs(heard(item).count - parts * 96_000) < 2000)
    }

    @Test func everyFileThatIsNotPlayedIsListedWithItsReason() async throws {
        let film = "-f lavfi -i testsrc=s=64x64:d=3 -c:a aac"
        try await library.write(Samples.encoded("\(film) -f mp4"), to: "film.m4a")
        try await library.write(Samples.encoded("\(film) -f matroska"), to: "film.mkv")
        try library.write("anything".utf8, to: "shop.qmcflac")
        try library.write("CTENFDAM and more".utf8, to: "shop.mp3")
        try library.write("MThd".utf8, to: "tune.mid")
        try library.write("ffconcat version 1.0\nfile film.mkv\n".utf8, to: "list.mka")
        try library.write(Samples.mp3([:]), to: "unfinished.mp3.part")
        #expect(try await library.scanned() == [])
        let reasons = try await Dictionary(
            uniqueKeysWithValues: library.skipped().map { (FilePath($0.path).name, $0.reason) })
        #expect(
            reasons == [
                "film.m4a": .video, "film.mkv": .video, "shop.qmcflac": .locked, "shop.mp3": .locked,
                "tune.mid": .unsupported, "list.mka": .damaged,
            ])
    }

    @Test func aPictureStreamOfOneFrameIsTheCover() async throws {
        try await library.write(
            Samples.encoded("\(Self.still) -c:v libtheora -c:a libvorbis -f ogg"), to: "a.ogg")
        let artwork = try #require(try await scannedTrack().item.artwork)
        let source = try await library.read { try $0.source(of: artwork) }
        let covers = Covers(cache: library.data.cache("covers", byteLimit: 1 << 20), tags: library.tags)
        #expect(try await covers.jpeg(of: source, size: .small).stamp.size > 0)
    }

    /// The first format had no samples in its signatures, and its reader believed any header.
    @Test(
        arguments: [("a.mp3", "-q:a 2 -write_xing 0 -f mp3", "mp3"), ("a.aac", "-f mp4", "other")]
            as [(FilePath, String, String)])
    func aFileThatWasMisreadBeforeKeepsItsID(name: FilePath, options: String, format: String) async throws {
        try await library.write(Samples.encoded(options, sound: Self.quietThenLoud), to: name)
        let before = try await scannedTrack().item
        try await library.data.database.write {
            try $0.execute(
                """
                UPDATE file SET changed = 0, duration = 99000, audio_samples = NULL, format = \(format),
                    audio_name = iif(format = \(format), audio_name, 'of other bytes')
                """)
            try $0.execute("UPDATE track SET duration = 99000")
        }
        #expect(try await scannedTrack().item == before)
    }

    @Test func anAbsurdStatedLengthIsMeasuredInstead() async throws {
        var bytes = try await Samples.encoded("-c:a pcm_s24le -ar 96000 -ac 2 -f matroska")
        let durationMark: [UInt8] = [0x44, 0x89, 0x88]
        let start = try #require(bytes.firstRange(of: durationMark)).upperBound
        withUnsafeBytes(of: 4e15.bitPattern.bigEndian) { bytes.replaceSubrange(start..<start + 8, with: $0) }
        try library.write(bytes, to: "a.mka")
        #expect(try await abs((scannedTrack().item.duration ?? 0) - 3000) < 100)
    }
}
