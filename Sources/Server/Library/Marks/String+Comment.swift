import EarshotAPI
import Text

extension String {
    private static let commentLengthLimit = 2000

    /// For a listener's note on a playlist or a bookmark. `nil` if it is empty.
    func checkedAsComment() throws -> String? {
        guard unicodeScalars.count <= Self.commentLengthLimit else {
            throw APIError(.badRequest, "A comment may have at most \(Self.commentLengthLimit) characters.")
        }
        return nonEmpty
    }
}
