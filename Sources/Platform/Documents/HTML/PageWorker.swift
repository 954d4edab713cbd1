import Foundation
import SystemSupport

/// The child process in which a page is parsed. Gumbo can take for ever over a hostile page, or abort.
public enum PageWorker {
    private static let memoryLimit = 3 << 30

    /// Reads a page in UTF-8, and prints its `Document` as JSON.
    public static func read(_ page: FilePath) throws {
        CurrentProcess.limitMemory(to: memoryLimit)
        let html = String(decoding: try page.contents(limit: 4 * DocumentReader.textByteLimit), as: UTF8.self)
        try FileHandle.standardOutput.write(contentsOf: JSONEncoder().encode(Document(html: html)))
    }
}
