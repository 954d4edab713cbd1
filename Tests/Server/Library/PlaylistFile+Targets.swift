@testable import Library

extension PlaylistFile {
    var targets: [String] { entries.compactMap(\.path) }
}
