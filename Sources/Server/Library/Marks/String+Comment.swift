import EarshotAPI
import EarshotModel
import Text

extension String {
    /// For a listener's note on a playlist or a bookmark. `nil` if it is empty.
    func checkedAsComment() throws -> String? {
        guard unicodeScalars.count <= Playlist.commentLengthLimit else {
            throw APIError(.commentTooLong(limit: Playlist.commentLengthLimit))
        }
        return nonEmpty
    }
}
