extension [UInt8] {
    /// The low `width` bytes of each number, most significant first.
    static func big(_ width: Int, _ numbers: Int...) -> [UInt8] {
        numbers.flatMap { little(width, $0).reversed() }
    }

    /// The low `width` bytes of each number, least significant first.
    static func little(_ width: Int, _ numbers: Int...) -> [UInt8] {
        numbers.flatMap { number in (0..<width).map { UInt8(truncatingIfNeeded: number >> (8 * $0)) } }
    }

    static func zeros(_ count: Int) -> [UInt8] {
        [UInt8](repeating: 0, count: count)
    }

    static func text(_ text: String) -> [UInt8] {
        [UInt8](text.utf8)
    }

    static func joining(_ fields: [UInt8]...) -> [UInt8] {
        [UInt8](fields.joined())
    }
}

extension Int {
    func dividedRoundingUp(by divisor: Int) -> Int {
        (self + divisor - 1) / divisor
    }
}

extension Range<Int> {
    /// In runs of `size`, of which the last may be shorter.
    func runs(of size: Int) -> [Range<Int>] {
        stride(from: lowerBound, to: upperBound, by: size).map { $0..<Swift.min($0 + size, upperBound) }
    }
}
