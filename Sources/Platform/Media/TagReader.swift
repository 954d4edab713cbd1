import Files
import Processes
import Threading

/// Reads audio files through a pool of child processes, so that no file can crash or hang the server.
public final class TagReader: Sendable {
    /// The extensions of the files that it reads, in lower case.
    public static let extensions = TagLibFile.extensions.union(Probe.extensions)

    public let processes: Int
    private let workers: ThreadPool<Worker>

    /// - Parameters:
    ///   - worker: Starts a process that calls `TagWorker.serve()`.
    ///   - processes: How many files are read at once.
    ///   - patience: How long one file may take.
    public init(worker: Command, processes: Int, patience: Duration = .seconds(30)) {
        self.processes = processes
        workers = ThreadPool(name: "tags", threads: processes, idleTimeout: .seconds(5)) {
            Worker(command: worker, patience: patience)
        }
    }

    /// Reads the files in order, in one worker. Throws only for a fault that is not a file's.
    public func read(_ paths: [FilePath]) async throws -> [Result<AudioFile, UnreadableFile>] {
        try await workers.runCancellable(urgency: .background) { worker, cancellation in
            try paths.map { path in
                do {
                    return .success(try worker.audio(in: path, or: cancellation))
                } catch let fault as UnreadableFile {
                    return .failure(fault)
                }
            }
        }
    }

    /// The embedded cover, if the file has one.
    public func picture(in path: FilePath) async throws -> [UInt8]? {
        let bytes = try await workers.runCancellable { try $0.picture(in: path, or: $1) }
        return bytes.isEmpty ? nil : bytes
    }

    /// Returns when every child process has ended.
    public func close() async {
        await workers.drain()
    }
}

/// One thread's child process, started again after a file has ended it.
private final class Worker {
    private let command: Command
    private let patience: Duration
    private var process: ChildProcess?

    init(command: Command, patience: Duration) {
        self.command = command
        self.patience = patience
    }

    func audio(in path: FilePath, or cancellation: Cancellation) throws -> AudioFile {
        let deadline = Deadline(after: patience, or: cancellation)
        if Probe.extensions.contains(path.fileExtension) { return try Probe.audio(in: path, by: deadline) }
        guard let audio = AudioFile(bytes: try ask(Frame(.audio, path.bytes), by: deadline)[...]) else {
            throw UnreadableFile.crashedReader
        }
        return audio
    }

    func picture(in path: FilePath, or cancellation: Cancellation) throws -> [UInt8] {
        let deadline = Deadline(after: patience, or: cancellation)
        if Probe.extensions.contains(path.fileExtension) { return try Probe.picture(in: path, by: deadline) }
        return try ask(Frame(.picture, path.bytes), by: deadline)
    }

    private func ask(_ question: Frame, by deadline: Deadline) throws -> [UInt8] {
        let answer = try exchange(question, by: deadline)
        switch answer.kind {
        case .audio, .picture: return answer.body
        case .cannotOpen: throw UnreadableFile.cannotOpen(String(decoding: answer.body, as: UTF8.self))
        case .empty: throw UnreadableFile.empty
        case .notAudio: throw UnreadableFile.notAudio
        }
    }

    private func exchange(_ question: Frame, by deadline: Deadline) throws -> Frame {
        // The child is kept only if it answers: otherwise it is killed as it goes out of scope.
        let child = try process.take() ?? ChildProcess(command)
        do {
            try child.send(question.bytes)
            let header = try child.receive(Frame.headerLength, by: deadline)
            guard let answer = try Frame(header: header, readBody: { try child.receive($0, by: deadline) })
            else {
                throw UnreadableFile.crashedReader
            }
            process = child
            return answer
        } catch ProcessError.timedOut {
            throw UnreadableFile.timedOut
        } catch ProcessError.ended {
            throw UnreadableFile.crashedReader
        }
    }
}
