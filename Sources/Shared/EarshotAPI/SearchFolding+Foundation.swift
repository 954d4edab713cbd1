import EarshotModel
import Foundation

extension SearchFolding {
    /// With Foundation's tables, for the server and for native clients.
    public static let foundation = SearchFolding { text, transform in
        switch transform {
        case .lowercase: text.lowercased()
        case .decompose: text.decomposedStringWithCompatibilityMapping
        case .compose: text.precomposedStringWithCanonicalMapping
        }
    }
}
