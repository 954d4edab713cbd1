/// How a recording sounds, as Chromaprint gives it: 32 bits for each eighth of a second. Unless it is part of a
/// `WholeFingerprint`, it covers the first two minutes.
///
/// Another encoding of the same sound flips a few bits in a hundred. Other music flips nearly half.
public struct Fingerprint: Equatable, Sendable {
    public static let seconds = 120
    /// What Chromaprint gives for digital silence.
    static let silence: UInt32 = 627_964_279
    /// A tone, or a second of anything, has too few to be told from others.
    static let fewestDifferentFrames = 12
    private static let landmarkCount = 40
    /// A key leaves out the lowest bits, so that more keys survive an encoding whole.
    private static let keyShift: UInt32 = 4

    let frames: [UInt32]

    public init(frames: [UInt32]) {
        self.frames = frames
    }

    /// Four to a frame, the low byte first.
    public init(bytes: [UInt8]) {
        frames = bytes.withUnsafeBytes { raw in
            (0..<(raw.count / 4)).map {
                UInt32(littleEndian: raw.loadUnaligned(fromByteOffset: 4 * $0, as: UInt32.self))
            }
        }
    }

    public var bytes: [UInt8] { frames.map(\.littleEndian).withUnsafeBytes { Array($0) } }

    /// Whether clearly less sound than this went into it. Each frame adds 124 ms, and the first needs 2.7 s.
    func isShorter(thanMilliseconds expected: Int64) -> Bool {
        let longest = Self.milliseconds(inFrames: frames.count + 1) + 2700
        return longest + 500 < expected
    }

    /// How many frames are not silent.
    var soundFrameCount: Int { frames.count { $0 != Self.silence } }

    public var millisecondsOfSound: Int64 { Self.milliseconds(inFrames: soundFrameCount) }

    /// Whether there is enough in it to recognise.
    public var isDistinctive: Bool { keys.count >= Self.fewestDifferentFrames }

    /// What to look up in an index of other fingerprints' `landmarks`.
    public var keys: Set<UInt32> { Set(frames.lazy.filter { $0 != Self.silence }.map(Self.key)) }

    /// The few keys under which to index it: from each stretch, the one that changes least between its
    /// neighbours, and so is likeliest to be found in a copy that starts a moment earlier or later.
    public var landmarks: Set<UInt32> {
        guard isDistinctive else { return [] }
        func unrest(at place: Int) -> Int {
            (frames[place] ^ frames[place - 1]).nonzeroBitCount
                + (frames[place] ^ frames[place + 1]).nonzeroBitCount
        }
        let places = (1..<(frames.count - 1)).filter { frames[$0] != Self.silence }
        var chosen: Set<UInt32> = []
        for stretch in 0..<Self.landmarkCount {
            let bounds = [stretch, stretch + 1].map { $0 * places.count / Self.landmarkCount }
            let unused = places[bounds[0]..<bounds[1]].filter { !chosen.contains(Self.key(of: frames[$0])) }
            if let calmest = unused.min(by: { unrest(at: $0) < unrest(at: $1) }) {
                chosen.insert(Self.key(of: frames[calmest]))
            }
        }
        return chosen
    }

    private static func milliseconds(inFrames count: Int) -> Int64 { Int64(count) * 1_365_000 / 11_025 }

    private static func key(of frame: UInt32) -> UInt32 { frame >> keyShift }
}
