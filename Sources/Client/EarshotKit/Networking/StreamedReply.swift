import Foundation

/// Something that arrives as a head and then bytes. Letting go of it stops whatever is sending.
struct StreamedReply<Head: Sendable>: Sendable {
    enum Part: Sendable {
        case head(Head)
        case bytes(Data)
    }

    typealias Parts = AsyncThrowingStream<Part, any Error>

    let head: Head
    private let parts: Parts

    /// Waits for the head.
    init(_ parts: Parts) async throws {
        var iterator = parts.makeAsyncIterator()
        guard case .head(let head) = try await iterator.next() else { throw CancellationError() }
        self.head = head
        self.parts = parts
    }

    /// `nil` at the end. Only one task at a time may ask.
    func next() async throws -> Data? {
        var iterator = parts.makeAsyncIterator()
        if case .bytes(let bytes) = try await iterator.next() { return bytes }
        // A stream that is cancelled simply ends, which must not pass for all of it.
        try Task.checkCancellation()
        return nil
    }

    func collect(atMost limit: Int) async throws -> Data {
        var all = Data()
        while let bytes = try await next() {
            all.append(bytes)
            guard all.count <= limit else { throw URLError(.dataLengthExceedsMaximum) }
        }
        return all
    }
}
