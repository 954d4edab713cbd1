import EarshotModel
import Media
import Networking
import SystemSupport

/// An item, and the way to its audio.
public struct ItemAudio: Sendable {
    /// Asks where the audio is now. It is called again when that address has stopped working.
    public typealias Locate = @Sendable () async throws -> RemoteAudio

    /// The ways in which audio can be had.
    public enum Location: Sendable {
        /// A file on this machine, or a part of one.
        case file(OpenFile, span: Transcoder.Span)
        /// A file on another server.
        case remote(Locate)
        /// Audio that has no end, and is never stored.
        case live(connect: @Sendable () async throws -> LiveAudio)
    }

    /// For a file on this machine, with the version that the open file has. Otherwise as it was last known.
    public let item: Item
    public let location: Location
    /// `nil` if neither the source nor the item's size and length tell it.
    public let kilobitsPerSecond: Int?

    public init(_ item: Item, at location: Location, kilobitsPerSecond: Int? = nil) {
        self.item = item
        self.location = location
        self.kilobitsPerSecond =
            kilobitsPerSecond
            ?? item.size.flatMap { size in item.duration.map { Int(size * 8 / max($0, 1)) } }
    }

    /// Whether a cue sheet gives other parts of its file to other items.
    public var isPartOfFile: Bool {
        guard case .file(_, let span) = location else { return false }
        return span != .whole
    }
}

/// Where an item's audio is on another server, for now.
public struct RemoteAudio: Sendable {
    /// As it is offered there.
    public let item: Item
    public var fetch: Fetch
    public let expiresAt: ContinuousClock.Instant
    /// Tells these bytes from others of the same length, if the service can.
    public var digest: String?

    public init(of item: Item, at fetch: Fetch, for life: Duration, digest: String? = nil) {
        self.item = item
        self.fetch = fetch
        self.expiresAt = .now + life
        self.digest = digest
    }
}

/// Audio that is fetched as it is read, until the stream is dropped.
public struct LiveAudio: Sendable {
    public let mediaType: String
    public let chunks: AsyncThrowingStream<[UInt8], any Error>

    public init(mediaType: String, chunks: AsyncThrowingStream<[UInt8], any Error>) {
        self.mediaType = mediaType
        self.chunks = chunks
    }
}
