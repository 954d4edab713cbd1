import EarshotAPI
import EarshotModel
import Files
import Media

/// An item's file, opened for one request.
struct Original: Sendable {
    /// With the version that the open file has.
    let item: Item
    let file: OpenFile
    let span: Transcoder.Span
    /// False for a copy in a cache, whose time only says when it was last used.
    var mayChange = true

    var rendition: Rendition {
        Rendition(
            content: [Piece(file)], mediaType: item.format.mediaType, edition: "\(item.audioVersion)-original"
        )
    }
}

extension APIError {
    static let audioChanged = APIError(
        .audioChanged, "The file has changed. Read the item again for its new version.")
}
