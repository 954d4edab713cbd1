/// Supplies a response's body to a network thread, and must never make it wait.
protocol BodySource: Sendable {
    /// `nil` if the body's end is not known in advance.
    var length: Int64? { get }
    /// How much to ask for at a time.
    var blockSize: Int { get }
    /// Copies the next bytes. With none at hand, it suspends the connection until there are some.
    func read(into buffer: UnsafeMutableRawBufferPointer) -> BodyRead
}

enum BodyRead {
    case bytes(Int)
    case suspended
    case ended
    case failed
}

extension ArraySlice<UInt8> {
    /// Moves as many of the first bytes as fit into `buffer`, and returns how many that was.
    mutating func move(into buffer: UnsafeMutableRawBufferPointer) -> Int {
        let moved = prefix(buffer.count)
        moved.withUnsafeBytes { buffer.copyMemory(from: $0) }
        removeFirst(moved.count)
        return moved.count
    }
}
