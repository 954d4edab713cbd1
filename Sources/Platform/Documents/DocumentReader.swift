import Foundation
import SystemSupport
import Text

/// Reads PDF, HTML, Markdown and plain text, telling them apart by their content.
public struct DocumentReader: Sendable {
    public enum Failure: Error, Equatable {
        /// A PDF that has pictures of pages, but no text.
        case scanned
        case empty
        /// Some other kind of file.
        case unsupported
        case tooLarge
        case unreadable(ProcessError)
    }

    /// For a PDF.
    public static let byteLimit = 50 << 20
    /// For anything else, and for a PDF's text.
    public static let textByteLimit = 8 << 20

    private static let timeLimit = Duration.seconds(60)
    private static let markup = Pattern(
        #"(?i)^\s*+(?:<\?xml[^>]*>\s*)?(?:<!--|<!doctype html|<(?:html|head|body|meta|title|section|article)\b)"#
    )
    private let pageWorker: Command
    private let workFolder: FilePath
    private let threads = BlockingPool(name: "documents", threads: 2)

    /// `pageWorker` must call `PageWorker.read` with the argument that is added to it.
    public init(pageWorker: Command, workFolder: FilePath) {
        self.pageWorker = pageWorker
        self.workFolder = workFolder
    }

    /// `name` is the file's, and `mediaType` what a server said of it.
    public func read(_ bytes: [UInt8], name: String = "", mediaType: String = "") async throws -> Document {
        try await threads.runCancellable { _, cancellation in
            let deadline = Deadline(after: Self.timeLimit, or: cancellation)
            do {
                let head = String(decoding: bytes.prefix(1024), as: UTF8.self)
                if head.drop(while: \.isWhitespace).hasPrefix("%PDF-") { return try pdf(bytes, by: deadline) }

                let text = try Self.text(of: bytes, mediaType: mediaType)
                let isPage =
                    mediaType.lowercased().contains("html") || FilePath(name).fileExtension.contains("htm")
                    || (FilePath(name).fileExtension != "md"
                        && Self.markup.occurs(in: String(text.prefix(1024))))
                let document = try isPage ? page(text, by: deadline) : Document(text: text)
                guard !document.isEmpty else { throw Failure.empty }
                return document
            } catch ProcessError.tooMuchOutput {
                throw Failure.tooLarge
            } catch let error as ProcessError {
                throw Failure.unreadable(error)
            }
        }
    }

    static func text(of bytes: [UInt8], mediaType: String) throws(Failure) -> String {
        guard bytes.count <= textByteLimit else { throw .tooLarge }
        let text = String(document: bytes, servedAs: mediaType)

        let sample = text.unicodeScalars.prefix(2000)
        let controls = sample.count { $0.value < 0x09 || (0x0E..<0x1A).contains($0.value) }
        guard controls * 100 <= sample.count, !text.hasPrefix("{\\rtf") else { throw .unsupported }
        return text
    }

    private func pdf(_ bytes: [UInt8], by deadline: Deadline) throws -> Document {
        guard bytes.count <= Self.byteLimit else { throw Failure.tooLarge }
        let output = try withFile(of: bytes) { file in
            try Command("pdftotext", ["-enc", "UTF-8", file, "-"]).run(
                by: deadline, outputLimit: Self.textByteLimit)
        }
        let document = Document(pages: String(decoding: output, as: UTF8.self))
        guard !document.isEmpty else { throw Failure.scanned }
        return document
    }

    private func page(_ html: String, by deadline: Deadline) throws -> Document {
        let output = try withFile(of: Array(html.utf8)) { file in
            try Command(pageWorker.program, pageWorker.arguments + [file])
                .run(by: deadline, outputLimit: 4 * Self.textByteLimit)
        }
        return try JSONDecoder().decode(Document.self, from: Data(output))
    }

    private func withFile(of bytes: [UInt8], _ use: (FilePath) throws -> [UInt8]) throws -> [UInt8] {
        let folder = try WorkingFolder(in: workFolder)
        defer { withExtendedLifetime(folder) {} }
        try (folder.path / "source").write(bytes)
        return try use(folder.path / "source")
    }
}
