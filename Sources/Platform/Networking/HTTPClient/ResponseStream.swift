import Dispatch
import SystemSupport

/// An answer whose body is read as it comes, and only as fast as it is taken. It ends when it is dropped.
public struct ResponseStream: Sendable {
    enum Arrival: Sendable {
        case head(Fetched)
        case bytes([UInt8])
    }

    /// How many of libcurl's pieces, of up to 16 KB, may wait to be taken.
    private static let backlogLimit = 16

    /// Without its body.
    public let head: Fetched
    private let arrivals: AsyncThrowingStream<Arrival, any Error>
    private let room = DispatchSemaphore(value: 0)

    init(
        on threads: BlockingPool, _ makeTransfer: @escaping @Sendable (Cancellation) -> Transfer
    ) async throws {
        for _ in 0..<Self.backlogLimit { room.signal() }
        let (arrivals, inlet) = AsyncThrowingStream.makeStream(of: Arrival.self)
        let reading = Task { [room] in
            do {
                try await threads.runCancellable { _, cancellation in
                    let transfer = makeTransfer(cancellation)
                    let answer = try transfer.perform { bytes, offset in
                        if offset == 0 { inlet.yield(.head(transfer.answer)) }
                        while room.wait(timeout: .now() + .milliseconds(250)) == .timedOut {
                            try cancellation.check()
                        }
                        inlet.yield(.bytes(bytes))
                    }
                    inlet.yield(.head(answer))
                }
                inlet.finish()
            } catch {
                inlet.finish(throwing: error)
            }
        }
        inlet.onTermination = { _ in reading.cancel() }

        var iterator = arrivals.makeAsyncIterator()
        guard case .head(let head) = try await iterator.next() else { throw CancellationError() }
        self.head = head
        self.arrivals = arrivals
    }

    /// `nil` at the end. One task at a time may call it.
    public func next() async throws -> [UInt8]? {
        for try await case .bytes(let bytes) in arrivals {
            room.signal()
            return bytes
        }
        try Task.checkCancellation()
        return nil
    }
}
