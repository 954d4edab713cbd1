import Foundation
import SystemSupport

/// A stretch of speech: 16-bit mono samples at `Utterance.rate`.
public struct Utterance: Equatable, Sendable {
    /// Piper's and espeak-ng's own rate.
    public static let rate = 22_050
    /// Twenty minutes.
    public static let byteLimit = rate * 2 * 1200

    /// The level of speech, as the root mean square of full scale, to which every voice is brought.
    private static let speakingLevel = 0.1
    private static let silenceThreshold: UInt16 = 200

    public private(set) var samples: [Int16]

    public init(samples: [Int16]) {
        self.samples = samples
    }

    public init(silence milliseconds: Int) {
        self.init(samples: Array(repeating: 0, count: milliseconds * Self.rate / 1000))
    }

    /// From headerless little-endian samples.
    public init(bytes: some Collection<UInt8>) {
        let bytes = Array(bytes)
        samples = Array(repeating: 0, count: bytes.count / 2)
        samples.withUnsafeMutableBytes { target in
            bytes.withUnsafeBytes { target.copyMemory(from: .init(rebasing: $0[..<target.count])) }
        }
    }

    /// Reads an audio file in any common format. A `pitch` under 1 makes the voice deeper, but no slower. Blocks.
    public init(contentsOf path: FilePath, pitch: Double = 1, by deadline: Deadline) throws {
        if pitch == 1, let samples = Self.plainSamples(in: try path.contents(limit: Self.byteLimit)) {
            self.init(bytes: samples)
            return
        }
        let rate = Self.rate
        let shift = "aresample=\(rate),asetrate=\(Int(Double(rate) * pitch)),atempo=\(1 / pitch)"
        let options: [FilePath] = [
            "-af", FilePath(shift), "-ac", "1", "-ar", "\(rate)", "-f", "s16le", "pipe:1",
        ]
        let command = try FFmpeg.conversion(of: path, with: [], options)
        self.init(bytes: try command.run(by: deadline, outputLimit: Self.byteLimit))
    }

    public var bytes: [UInt8] { samples.withUnsafeBytes { Array($0) } }

    /// As a WAV file.
    public var wave: [UInt8] {
        let size = samples.count * 2
        return Array("RIFF".utf8) + Self.word(36 + size) + Self.format + Self.word(size) + bytes
    }

    /// Without the silence around it, and as loud as every other. Empty if nothing can be heard in it.
    public func trimmedAndLevelled() -> Utterance {
        let isHeard = { (sample: Int16) in sample.magnitude > Self.silenceThreshold }
        guard let first = samples.firstIndex(where: isHeard), let last = samples.lastIndex(where: isHeard)
        else {
            return Utterance(samples: [])
        }
        // Soft consonants begin and end below the threshold.
        let margin = Self.rate / 50
        let kept = samples[max(first - margin, 0)...min(last + margin, samples.count - 1)]

        var energy = 0.0
        var count = 0.0
        var peak = 1.0
        for sample in kept where isHeard(sample) {
            energy += Double(sample) * Double(sample)
            count += 1
            peak = max(peak, Double(sample.magnitude))
        }
        let fullScale = Double(Int16.max)
        let gain = min(Self.speakingLevel * fullScale / (energy / count).squareRoot(), fullScale / peak)
        return Utterance(samples: kept.map { Int16(Double($0) * gain) })
    }

    public static func + (first: Utterance, second: Utterance) -> Utterance {
        Utterance(samples: first.samples + second.samples)
    }

    /// The samples of a WAV file that needs no conversion.
    private static func plainSamples(in file: [UInt8]) -> ArraySlice<UInt8>? {
        file.dropFirst(8).starts(with: format) ? file.dropFirst(8 + format.count + 4) : nil
    }

    /// A WAV file's header, between its two lengths.
    private static let format: [UInt8] = [
        Array("WAVEfmt ".utf8), word(16), [1, 0, 1, 0], word(rate), word(rate * 2), [2, 0, 16, 0],
        Array("data".utf8),
    ].flatMap(\.self)

    private static func word(_ value: Int) -> [UInt8] {
        (0..<4).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
    }
}
