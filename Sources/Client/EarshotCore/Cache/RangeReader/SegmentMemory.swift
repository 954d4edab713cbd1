import EarshotModel

/// Names a buffer of one segment's length, which the shell keeps.
public typealias BufferID = Int64

/// The first tier: which bytes are in which of the shell's buffers.
struct SegmentMemory: Sendable {
    struct Segment: Sendable {
        let buffer: BufferID
        let rendition: RenditionID
        let index: Int
        /// Whether the disk has yet to say what it has of it.
        var isLoading = false
        var spans = ByteRangeSet()
        /// How much of it the disk has been given, whether it took that or not.
        var offered: ByteCount = 0

        var start: ByteCount { .start(ofSegment: index) }
        var bytes: Range<ByteCount> { start..<(.start(ofSegment: index + 1)) }
        var isUnsaved: Bool { spans.size > offered }
    }

    let capacity: Int
    /// The least recently used comes first.
    var segments: [Segment] = []

    init(limit: ByteCount) {
        capacity = limit.segment
    }

    var isFull: Bool { segments.count >= capacity }

    func place(of index: Int, in rendition: RenditionID) -> Int? {
        segments.lastIndex { $0.index == index && $0.rendition == rendition }
    }

    subscript(index: Int, of rendition: RenditionID) -> Segment? {
        place(of: index, in: rendition).map { segments[$0] }
    }

    /// Makes it the last to go, and returns its new place.
    mutating func use(_ index: Int, of rendition: RenditionID) -> Int? {
        guard let place = place(of: index, in: rendition) else { return nil }
        segments.append(segments.remove(at: place))
        return segments.count - 1
    }
}
