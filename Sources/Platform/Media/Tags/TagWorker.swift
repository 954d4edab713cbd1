import Glibc
import SystemSupport

/// The child process that reads tags for a `TagReader`, one file after another.
public enum TagWorker {
    private static let memoryLimit = 1 << 30

    /// Answers questions on standard input until it closes.
    public static func serve() throws {
        CurrentProcess.limitMemory(to: memoryLimit)
        CurrentProcess.yieldToOthers()
        guard let input = fdopen(STDIN_FILENO, "r"), let output = fdopen(STDOUT_FILENO, "w") else {
            throw SystemError.last
        }
        func read(_ count: Int) -> [UInt8]? {
            var bytes = [UInt8](repeating: 0, count: count)
            return fread(&bytes, 1, count, input) == count ? bytes : nil
        }
        while let question = read(Frame.headerLength).flatMap({ Frame(header: $0, readBody: read) }) {
            // Each answer goes at once, so that a crash is blamed on the file that caused it.
            let bytes = answer(question).bytes
            guard fwrite(bytes, 1, bytes.count, output) == bytes.count, fflush(output) == 0 else {
                throw SystemError.last
            }
        }
    }

    private static func answer(_ question: Frame) -> Frame {
        do {
            let file = try TagLibFile(FilePath(bytes: question.body))
            if question.kind == .picture { return Frame(.picture, file.picture ?? []) }
            return Frame(file.isComplete ? .audio : .incompleteAudio, file.audio.bytes)
        } catch {
            return Frame(error)
        }
    }
}

/// A message between reader and worker: a kind, a 32-bit length, and that many bytes.
struct Frame {
    /// A question is `audio` or `picture`, with a path. Its answer has the same kind, or names a fault.
    enum Kind: UInt8 {
        case audio, picture
        /// FFmpeg must be asked about the file too.
        case incompleteAudio
        case cannotOpen, empty, locked, unsupported
    }

    static let headerLength = 5

    let kind: Kind
    let body: [UInt8]

    init(_ kind: Kind, _ body: [UInt8]) {
        self.kind = kind
        self.body = body
    }

    init(_ fault: UnreadableFile) {
        switch fault {
        case .cannotOpen(let cause): self.init(.cannotOpen, Array(cause.utf8))
        case .empty: self.init(.empty, [])
        case .locked: self.init(.locked, [])
        default: self.init(.unsupported, [])
        }
    }

    init?(header: [UInt8], readBody: (Int) throws -> [UInt8]?) rethrows {
        let length = header.dropFirst().reduce(0) { $0 << 8 | Int($1) }
        guard let kind = header.first.flatMap(Kind.init), length <= Thumbnailer.byteLimit,
            let body = length == 0 ? [] : try readBody(length)
        else { return nil }
        self.init(kind, body)
    }

    var fault: UnreadableFile? {
        switch kind {
        case .audio, .picture, .incompleteAudio: nil
        case .cannotOpen: .cannotOpen(String(decoding: body, as: UTF8.self))
        case .empty: .empty
        case .locked: .locked
        case .unsupported: .unsupported
        }
    }

    var bytes: [UInt8] {
        [kind.rawValue] + withUnsafeBytes(of: UInt32(body.count).bigEndian, Array.init) + body
    }
}
