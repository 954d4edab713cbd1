import EarshotAPI
import Foundation
import Library
import SystemSupport
import Text
import WebServices

/// A file that is to be imported, and is no archive. Every call blocks.
struct SourceFile: Sendable {
    /// As the listener knows it, with the folders that it was in.
    let name: FilePath
    /// Where it is now.
    let path: FilePath

    /// For a message.
    var shownName: String { name.name.readable.asName ?? "" }

    /// Names the playlist that it holds. A browser numbers a second download, as in "Mix (1).csv".
    var stem: String { FilePath(shownName).stem.replacing(/\s\(\d\)$/, with: "") }

    var damaged: APIError { damaged(atLine: nil) }

    func damaged(atLine line: Int?) -> APIError {
        APIError(.importDamaged(file: shownName, line: line))
    }

    func head(_ count: Int) throws -> [UInt8] {
        try OpenFile(path).read(upTo: count, at: 0)
    }

    /// In UTF-8. `nil` if it is not text.
    func text() throws -> Data? {
        let start = TextFile(try head(512)).text(in: .western)
        guard start.utf8.count(where: { $0 < 9 }) < 2, !start.hasPrefix("%PDF") else { return nil }
        return TextFile.utf8(of: try OpenFile(path).mapped())
    }
}
