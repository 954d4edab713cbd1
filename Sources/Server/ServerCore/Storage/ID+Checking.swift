import EarshotAPI
import EarshotModel

extension ID {
    private static var lengths: ClosedRange<Int> { 1...100 }

    /// For an id that a client has made up, before it is stored.
    public func check(as what: String) throws {
        guard Self.lengths.contains(rawValue.utf8.count) else {
            throw APIError(.badRequest, "The ID of \(what) must have 1 to \(Self.lengths.upperBound) bytes.")
        }
    }
}
