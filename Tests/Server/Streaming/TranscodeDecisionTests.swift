import Foundation
import Testing

@testable import Streaming

@Suite struct TranscodeDecisionTests {
    static let flac = source("flac", "flac", kilobits: 900, bitDepth: 16)
    static let mp3 = source("mp3", "mp3", kilobits: 128, bitDepth: nil)
    static let anyTranscoding = """
        "transcodingProfiles": [
            {"container": "ts", "audioCodec": "aac", "protocol": "hls"}, {"container": "flac", "audioCodec": "flac"},
            {"container": "m4a", "audioCodec": "aac", "protocol": "http"}]
        """

    static func source(_ container: String, _ codec: String, kilobits: Int, bitDepth: Int?) -> StreamFormat {
        var format = StreamFormat(container: container, codec: codec)
        format.bitsPerSecond = kilobits * 1000
        format.sampleRate = 44100
        format.channels = 2
        format.bitDepth = bitDepth
        return format
    }

    @Test(arguments: [
        (flac, #""directPlayProfiles": [{"containers": [], "audioCodecs": ["FLAC"]}]"#, "direct"),
        (flac, #""directPlayProfiles": [{"containers": ["mp3"]}], \#(anyTranscoding)"#, "flac"),
        (flac, #""maxAudioBitrate": 200000, "directPlayProfiles": [{}], \#(anyTranscoding)"#, "aac192"),
        (mp3, anyTranscoding, "aac160"),
        (mp3, #""transcodingProfiles": [{"container": "flac"}]"#, "flac"),
        (flac, #""transcodingProfiles": [{"container": "opus", "audioCodec": "opus"}]"#, "opus256"),
        (flac, #""transcodingProfiles": [{"container": "mp3", "maxAudioChannels": 1}]"#, "none"),
        (flac, #""maxTranscodingAudioBitrate": 8000, \#(anyTranscoding)"#, "none"),
    ])
    func theBestFormThatAnAppCanPlayIsChosen(source: StreamFormat, fields: String, expected: String) throws {
        let app = try JSONDecoder().decode(AppCapabilities.self, from: Data("{\(fields)}".utf8))
        let decision = TranscodeDecision(playing: source, in: app)
        #expect(
            decision.objections.isEmpty
                ? "direct" == expected : decision.transcoded?.conversion.name ?? "none" == expected)
    }
}
