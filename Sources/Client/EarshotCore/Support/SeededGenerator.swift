import EarshotModel

/// Turns the one random number that a launch is given into ids and orders, the same on every platform.
struct SeededGenerator: Equatable, Sendable {
    private let prefix: String
    private var idsMade: Int64 = 0
    private var state: UInt64

    init(_ number: Int64 = 0) {
        state = UInt64(truncatingIfNeeded: number)
        prefix = String(state, radix: 36)
    }

    /// It differs from those of every other launch and device.
    mutating func makeID<Subject>() -> ID<Subject> {
        idsMade += 1
        return ID(rawValue: "\(prefix)-\(idsMade)")
    }

    /// Fisher and Yates's shuffle. The standard library's draws from `Int`, whose width differs in Wasm.
    mutating func shuffled<Element>(_ elements: some Sequence<Element>) -> [Element] {
        var elements = Array(elements)
        for index in elements.indices.reversed() {
            elements.swapAt(index, Int(next() % UInt64(index + 1)))
        }
        return elements
    }

    /// SplitMix64.
    private mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var mixed = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        mixed = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
        return mixed ^ (mixed >> 31)
    }
}
