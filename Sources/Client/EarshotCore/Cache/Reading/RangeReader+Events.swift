import EarshotModel

extension RangeReader {
    /// The shell makes these up.
    public typealias ReadID = Int64

    /// `loaded` and `received` come with bytes, which the shell holds on to until it has performed the effects.
    public enum Event: Sendable {
        /// A player wants these bytes. It gets the first without a `pull`.
        case play(ReadID, RenditionID, RangeRequest)
        /// These bytes are to be on the disk. Nothing is delivered.
        case store(ReadID, RenditionID, Range<ByteCount>)
        case pull(ReadID)
        case close(ReadID)
        case lookedUp(Copy?, for: ReadID)
        /// The bytes are those of the runs, one after another.
        case loaded(BufferID, Edition, runs: [Range<ByteCount>])
        /// If it `isLost`, the segment is gone or does not match its checksum. Otherwise the disk did not answer.
        case notLoaded(BufferID, isLost: Bool)
        case saved(RequestToken, TransferFault?)
        /// The server is sending bytes, from `start` on.
        case answered(RequestToken, Edition, start: ByteCount)
        case received(RequestToken, count: ByteCount)
        /// No more will come. With no fault, that may be too early too.
        case ended(RequestToken, TransferFault?)
        case woke
    }

    /// The disk must perform and answer `lookUp`, `load`, `save` and `change` in their order.
    public enum Effect: Equatable, Sendable {
        /// Begin the reply. If `bytes` is empty, none of those asked for exist.
        case respond(ReadID, Edition, bytes: Range<ByteCount>, isPartial: Bool)
        /// These places in the buffer hold the next bytes of the reply.
        case deliver(ReadID, BufferID, Range<ByteCount>)
        case end(ReadID, TransferFault?)
        /// Copy these of the event's bytes to that place in the buffer.
        case hold(Range<ByteCount>, in: BufferID, at: ByteCount)
        case release(BufferID)
        case lookUp(RenditionID, for: ReadID)
        case load(RenditionID, segment: Int, into: BufferID)
        case save(Save, for: RequestToken)
        case change(CopyChange)
        /// It uses the credentials of that read.
        case fetch(Range<ByteCount>, by: ReadID, for: RequestToken)
        case abort(RequestToken)
        case wake(after: Milliseconds)
    }

    /// Replaces one segment on the disk, and its size in the copy, in one transaction.
    public struct Save: Equatable, Sendable {
        /// To start from if the disk has no copy of this edition, once it has removed any other.
        public let blank: Copy
        public let segment: Int
        public let buffer: BufferID
        /// Places in the buffer.
        public let runs: [Range<ByteCount>]
        /// The save fails with `noRoom` rather than take the temporary tier past this.
        public let temporaryLimit: ByteCount
    }
}
