import Foundation

/// A stretch of a track, in pieces, which is fetched only a little ahead of its reader. Letting go of it, or
/// cancelling the task that reads it, stops the fetching.
///
/// Reading throws a `TransferFault` if the rest cannot be had.
public struct AudioBytes: AsyncSequence, AsyncIteratorProtocol, Sendable {
    typealias Source = StreamedReply<(edition: Edition, range: Range<ByteCount>)>

    let source: Source
    let askForMore: @Sendable () async -> Void

    /// The type and the length of the whole.
    public var edition: Edition { source.head.edition }
    /// Those of the bytes asked for that exist.
    public var range: Range<ByteCount> { source.head.range }

    public func makeAsyncIterator() -> Self { self }

    /// `nil` at the end of `range`.
    public func next() async throws -> Data? {
        guard let bytes = try await source.next() else { return nil }
        await askForMore()
        return bytes
    }
}
