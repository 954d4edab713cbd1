import EarshotModel

extension RangeReader {
    /// The shell makes these up.
    public typealias ReadID = Int64

    /// `loaded` and `received` come with bytes, which the shell holds on to until it has performed the effects.
    public enum Event: Sendable {
        /// A player wants these bytes. It gets the first without a `pull`.
        case play(_ read: ReadID, _ rendition: RenditionID, _ range: RangeRequest)
        /// These bytes are to be on the disk. Nothing is delivered.
        case store(_ read: ReadID, _ rendition: RenditionID, _ bytes: Range<ByteCount>)
        case pull(_ read: ReadID)
        case close(_ read: ReadID)
        // codec: for as read
        case lookedUp(_ copy: CachedCopy?, for: ReadID)
        /// The bytes are those of the runs, one after another.
        case loaded(_ buffer: BufferID, _ edition: Edition, runs: [Range<ByteCount>])
        /// If it `isLost`, the segment is gone or does not match its checksum. Otherwise the disk did not answer.
        case notLoaded(_ buffer: BufferID, isLost: Bool)
        case saved(_ token: RequestToken, _ fault: TransferFault?)
        /// The server is sending bytes, from `start` on.
        case answered(_ token: RequestToken, _ edition: Edition, start: ByteCount)
        case received(_ token: RequestToken, count: ByteCount)
        /// No more will come. With no fault, that may be too early too.
        case ended(_ token: RequestToken, _ fault: TransferFault?)
        case woke
    }

    /// The disk must perform and answer `lookUp`, `load`, `save` and `change` in their order.
    public enum Effect: Equatable, Sendable {
        /// Begin the reply. If `bytes` is empty, none of those asked for exist.
        case respond(_ read: ReadID, _ edition: Edition, bytes: Range<ByteCount>, isPartial: Bool)
        /// These places in the buffer hold the next bytes of the reply.
        case deliver(_ read: ReadID, _ buffer: BufferID, _ bytes: Range<ByteCount>)
        case end(_ read: ReadID, _ fault: TransferFault?)
        /// Copy these of the event's bytes to that place in the buffer.
        // codec: in as buffer, at as place
        case hold(_ bytes: Range<ByteCount>, in: BufferID, at: ByteCount)
        case release(_ buffer: BufferID)
        // codec: for as read
        case lookUp(_ rendition: RenditionID, for: ReadID)
        // codec: into as buffer
        case load(_ rendition: RenditionID, segment: Int, into: BufferID)
        case save(_ save: Save, for: RequestToken)
        case change(_ change: CopyChange)
        /// It uses the credentials of that read.
        // codec: by as read
        case fetch(_ bytes: Range<ByteCount>, by: ReadID, for: RequestToken)
        case abort(_ token: RequestToken)
        // codec: after as milliseconds
        case wake(after: Milliseconds)
    }

    /// Replaces one segment on the disk, and its size in the copy, in one transaction.
    public struct Save: Equatable, Sendable {
        /// To start from if the disk has no copy of this edition, once it has removed any other.
        public let blank: CachedCopy
        public let segment: Int
        public let buffer: BufferID
        /// Places in the buffer.
        public let runs: [Range<ByteCount>]
        /// The save fails with `noRoom` rather than take the temporary tier past this.
        public let temporaryLimit: ByteCount
    }
}
