import Testing

/// SplitMix64: the same seed always gives the same numbers.
public struct Seeded: RandomNumberGenerator {
    private var state: UInt64

    public init(_ seed: Int) {
        state = UInt64(seed)
    }

    public mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var mixed = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        mixed = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
        return mixed ^ (mixed >> 31)
    }

    public mutating func number(_ range: ClosedRange<Int>) -> Int {
        Int.random(in: range, using: &self)
    }

    public mutating func chance(_ percent: Int) -> Bool {
        number(1...100) <= percent
    }

    public mutating func pick<Element>(_ elements: [Element]) -> Element {
        elements[number(0...(elements.count - 1))]
    }

    /// Text with what trips parsers up: quotes, escapes, separators, controls and several scripts.
    public mutating func text(upTo length: Int = 12) -> String {
        let pieces = [
            "a", "Z", "7", " ", "\"", "\\", "/", "%", "+", "&", "=", "?", "#", "'", "<", "\n", "\u{0}",
            "\u{1F}", "é",
            "e\u{301}", "周", "倫", "ヒ", "ｶﾞ", "한", "Ж", "🎧",
        ]
        return (0..<number(0...length)).map { _ in pick(pieces) }.joined()
    }

    /// `bytes` with a few changed, dropped or repeated.
    public mutating func damage(_ bytes: some Collection<UInt8>) -> [UInt8] {
        var bytes = Array(bytes)
        for _ in 0..<number(1...3) where !bytes.isEmpty {
            let place = number(0...(bytes.count - 1))
            switch number(0...3) {
            case 0: bytes[place] = UInt8(number(0...255))
            case 1: bytes.remove(at: place)
            case 2: bytes.insert(pick(bytes), at: place)
            default: bytes.removeLast(bytes.count - place)
            }
        }
        return bytes
    }
}

/// Checks a property for each of `count` seeds. It stops at the first `#require` that fails, and names the seed.
public func forSeeds(
    _ count: Int, sourceLocation: SourceLocation = #_sourceLocation,
    _ check: (inout Seeded) throws -> Void
) {
    for seed in 1...count {
        guard holds(for: seed, sourceLocation: sourceLocation, check) else { return }
    }
}

/// The same for a run that takes many seconds, which would otherwise keep other tests off Swift's few threads.
public func simulate(
    seeds: ClosedRange<Int>, sourceLocation: SourceLocation = #_sourceLocation,
    _ check: (inout Seeded) throws -> Void
) async {
    for seed in seeds {
        guard holds(for: seed, sourceLocation: sourceLocation, check) else { return }
        await Task.yield()
    }
}

private func holds(
    for seed: Int, sourceLocation: SourceLocation, _ check: (inout Seeded) throws -> Void
) -> Bool {
    var random = Seeded(seed)
    do {
        try check(&random)
        return true
    } catch {
        Issue.record(error, "with seed \(seed)", sourceLocation: sourceLocation)
        return false
    }
}
