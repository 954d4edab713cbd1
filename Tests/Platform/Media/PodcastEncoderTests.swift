import Foundation
import SystemSupport
import TestSupport
import Testing

@testable import Media

@Suite struct PodcastEncoderTests {
    /// MP3 encoding raises the peaks of such sounds by 3 dB and more, past the room that the limiter leaves.
    @Test(arguments: [1, 2]) func sharpHissInQuietSpeechDoesNotClip(seed: Int) async throws {
        var random = Seeded(seed)
        let samples = (0..<Utterance.rate * 10).map { place -> Int16 in
            let isHiss = place % (Utterance.rate / 5) < Utterance.rate / 40
            guard isHiss else { return Int16(1000 * sin(Double(place) * 0.06)) }
            return random.next() % 2 == 0 ? 30_000 : -30_000
        }
        let scratch = try Scratch()
        let recording = try scratch.write(Utterance(samples: samples).bytes, to: "recording")
        let episode = scratch.path / "episode.mp3"
        let encoder = PodcastEncoder(cover: try await GeneratedCover(title: "Hiss", seed: "").jpeg())
        try await blocking { try encoder.encode(recording, to: episode, by: Deadline(after: .seconds(120))) }

        let decoding: [FilePath] = ["-v", "error", "-i", episode, "-vn", "-ar", "176400", "-f", "f32le", "-"]
        let decoded = try await run("ffmpeg", decoding).withUnsafeBytes {
            Array($0.bindMemory(to: Float.self))
        }
        let peak = try #require(decoded.lazy.map(abs).max())
        #expect(peak > 0.5 && peak < 1)
    }
}
