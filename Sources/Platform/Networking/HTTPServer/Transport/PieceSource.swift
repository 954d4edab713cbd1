import Synchronization
import SystemSupport

/// Sends files. Bytes in the page cache are copied at once; any others are read on a disk thread,
/// so that a sleeping disk or a slow network mount holds up only its own listener.
final class PieceSource: BodySource {
    private static let diskReadLength: Int64 = 256 * 1024

    let length: Int64?
    let blockSize = 64 * 1024

    private let line: SuspendedConnections.Handle
    private let suspended: SuspendedConnections
    private let disk: BlockingPool
    /// What is left to send, last piece first. `nil` after a failure.
    private let remaining: Mutex<[Piece]?>
    private let hasDeferredPieces: Bool
    /// Each deferred piece, as the client gets to it.
    private let reached = AsyncStream.makeStream(of: Piece.self)

    init(
        _ pieces: [Piece], on line: SuspendedConnections.Handle, suspended: SuspendedConnections,
        disk: BlockingPool
    ) {
        self.length = pieces.length
        self.line = line
        self.suspended = suspended
        self.disk = disk
        self.remaining = Mutex(pieces.reversed())
        self.hasDeferredPieces = pieces.contains { if case .deferred = $0 { true } else { false } }
    }

    /// Runs in the request's own task until that is cancelled, so no file is made for a client that has left.
    func openDeferredFiles() async {
        guard hasDeferredPieces else { return }
        for await case .deferred(let open, let range) in reached.stream {
            guard case .success(let file) = await Result(awaiting: { try await open() }) else { break }
            remaining.withLock { $0?.append(.file(file, range)) }
            suspended.resume(line)
        }
        remaining.withLock { $0 = nil }
        suspended.resume(line)
    }

    func read(into buffer: UnsafeMutableRawBufferPointer) -> BodyRead {
        remaining.withLock { pieces in
            while pieces?.last?.length == 0 { pieces?.removeLast() }
            switch pieces?.popLast() {
            case nil:
                return pieces == nil ? .failed : .ended
            case .bytes(var bytes):
                let count = bytes.move(into: buffer)
                pieces?.append(.bytes(bytes))
                return .bytes(count)
            case .file(let file, let range):
                let window = UnsafeMutableRawBufferPointer(rebasing: buffer.prefix(range.count))
                guard let count = file.readCached(into: window, at: range.lowerBound) else {
                    return readFromDisk(file, range)
                }
                pieces?.append(.file(file, range.dropFirst(count)))
                return .bytes(count)
            case .deferred(let open, let range):
                guard suspended.suspend(line) else { return .failed }
                reached.continuation.yield(.deferred(open, range))
                return .suspended
            }
        }
    }

    private func readFromDisk(_ file: OpenFile, _ range: Range<Int64>) -> BodyRead {
        guard suspended.suspend(line) else { return .failed }
        Task {
            let count = min(range.count, Int(Self.diskReadLength))
            let result = await Result(awaiting: {
                try await disk.run { try file.read(upTo: count, at: range.lowerBound) }
            })
            remaining.withLock { pieces in
                // The headers have gone, so dropping the connection is the only way left to report a fault.
                guard case .success(let bytes) = result, !bytes.isEmpty else { return pieces = nil }
                pieces? += [.file(file, range.dropFirst(bytes.count)), .bytes(bytes[...])]
            }
            suspended.resume(line)
        }
        return .suspended
    }
}
