import Cryptography

/// Checksums of parts of a file's encoded audio, which stay the same when the file is retagged.
public struct AudioSignature: Equatable, Sendable {
    /// By how many milliseconds readers may differ about the length of the same audio.
    private static let lengthTolerance: Int64 = 1000
    /// The same when only the first bytes can be compared.
    private static let headOnlyLengthTolerance: Int64 = 100
    private static let nameOfSilence = Digest.name(of: [UInt8](repeating: 0, count: AudioSampler.headLength))

    /// Of the first bytes. Files that start with silence share it, so it only finds candidates.
    public let name: String
    /// The same with an MP3's info frame. It is the `name` of a file that was last read for the first database format.
    public let nameWithHeader: String
    /// Of later parts that are not silent, as "offset:checksum" with spaces between. A file that has grown keeps its
    /// earlier ones.
    public let samples: String
    public let milliseconds: Int64

    public init(name: String, nameWithHeader: String?, samples: String, milliseconds: Int64) {
        self.name = name
        self.nameWithHeader = nameWithHeader ?? name
        self.samples = samples
        self.milliseconds = milliseconds
    }

    /// Whether all that is known of the audio is digital silence, with which many a WAV begins.
    public var showsOnlySilence: Bool { name == Self.nameOfSilence && samples.isEmpty }

    /// Whether the two are the same audio, of the same length.
    public func isSame(as other: AudioSignature) -> Bool {
        isAsLong(as: other, within: Self.lengthTolerance) && startsAlike(other)
    }

    /// Whether the two are the same audio, although one may be only the beginning of the other.
    public func startsAlike(_ other: AudioSignature) -> Bool {
        guard hasNoOtherBytes(than: other) else { return false }
        let sharesSample = !Set(samplesByOffset.keys).isDisjoint(with: other.samplesByOffset.keys)
        return sharesSample || isAsLong(as: other, within: Self.headOnlyLengthTolerance)
    }

    /// Whether every part that both have is the same. Their lengths do not count, since one may be an estimate.
    public func hasNoOtherBytes(than other: AudioSignature) -> Bool {
        guard name == other.name || nameWithHeader == other.nameWithHeader else { return false }
        let others = other.samplesByOffset
        return samplesByOffset.allSatisfy { offset, sample in others[offset, default: sample] == sample }
    }

    private func isAsLong(as other: AudioSignature, within tolerance: Int64) -> Bool {
        abs(milliseconds - other.milliseconds) <= tolerance
    }

    private var samplesByOffset: [Substring: Substring] {
        Dictionary(samples.split(separator: " ").map { ($0.prefix { $0 != ":" }, $0) }) { first, _ in first }
    }
}
