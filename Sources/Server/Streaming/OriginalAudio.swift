import EarshotAPI
import EarshotModel
import Media
import SystemSupport

/// An item's file, opened for one request.
struct OriginalAudio: Sendable {
    /// With the version that the open file has.
    let item: Item
    let file: OpenFile
    var span: Transcoder.Span
    /// False for a copy in a cache, whose time only says when it was last used.
    var mayChange = true
    /// How much of the item's start the span leaves out.
    var skipped: Milliseconds = 0

    func skipping(_ offset: Milliseconds) throws -> OriginalAudio {
        guard offset > 0 else { return self }
        // The length that a feed gives is often too short.
        let length = item.is(.relayed) ? nil : item.duration
        guard offset < length ?? .max else {
            throw APIError(.badRequest, "The offset must be before the item's end.")
        }
        var rest = self
        rest.span = Transcoder.Span(start: span.start + offset, end: span.end)
        rest.skipped = offset
        return rest
    }

    var rendition: Rendition {
        Rendition(
            content: [Piece(file)], mediaType: item.format.mediaType, edition: "\(item.audioVersion)-original"
        )
    }
}

extension APIError {
    static let audioChanged = APIError(.audioChanged)
}
