import EarshotAPI
import EarshotModel

extension String {
    /// Text from another server, fit to be a title. `nil` if nothing is left.
    public var asName: String? {
        String(unicodeScalars.prefix(2000)).flattened.shortened(to: 300).nonEmpty
    }

    /// For a search that goes to a service.
    public func checkedAsQuery() throws -> String {
        guard unicodeScalars.count <= SearchResults.queryLengthLimit else {
            throw APIError(.searchTooLong(limit: SearchResults.queryLengthLimit))
        }
        return flattened
    }
}
