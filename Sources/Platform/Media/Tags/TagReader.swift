import SystemSupport

/// Reads audio files through a pool of child processes, so that no file can crash or hang the server.
public final class TagReader: Sendable {
    public let processes: Int
    private let workers: ThreadPool<Worker>

    /// - Parameters:
    ///   - worker: Starts a process that calls `TagWorker.serve()`.
    ///   - processes: How many files are read at once.
    ///   - waitLimit: How long one file may take.
    public init(worker: Command, processes: Int, waitLimit: Duration = .seconds(30)) {
        self.processes = processes
        workers = ThreadPool(name: "tags", threads: processes, idleTimeout: .seconds(5)) {
            Worker(command: worker, waitLimit: waitLimit)
        }
    }

    /// Reads the files in order, in one worker. Throws only for a fault that is not a file's.
    public func read(_ paths: [FilePath]) async throws -> [Result<AudioFile, UnreadableFile>] {
        try await workers.runCancellable(urgency: .background) { worker, cancellation in
            try worker.audio(in: paths, or: cancellation)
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
    /// This many of the longest paths fit in the system's buffer.
    private static let questionsAtOnce = 16

    private let command: Command
    private let waitLimit: Duration
    private var process: ChildProcess?
    private var unanswered = 0

    init(command: Command, waitLimit: Duration) {
        self.command = command
        self.waitLimit = waitLimit
    }

    /// The child is asked about several files ahead, so that it need not wait between them.
    func audio(
        in paths: [FilePath], or cancellation: Cancellation
    ) throws -> [Result<AudioFile, UnreadableFile>] {
        // Answers that nobody will read would be taken for those to later questions.
        defer {
            if unanswered > 0 {
                process = nil
                unanswered = 0
            }
        }
        return try paths.indices.map { place in
            let deadline = Deadline(after: waitLimit, or: cancellation)
            do {
                let ahead = unanswered > 0 ? [] : paths[place...].prefix(Self.questionsAtOnce)
                let answer = try answer(asking: ahead.map { Frame(.audio, $0.bytes) }, by: deadline)
                guard let audio = AudioFile(bytes: answer.body[...]) else { return .failure(.crashedReader) }
                if answer.kind == .audio { return .success(audio) }
                let probe = Probe(paths[place], by: Deadline(after: Probe.waitLimit, or: cancellation))
                return .success(try probe.audio(completing: audio))
            } catch let fault as UnreadableFile {
                return .failure(fault)
            }
        }
    }

    func picture(in path: FilePath, or cancellation: Cancellation) throws -> [UInt8] {
        let deadline = Deadline(after: waitLimit, or: cancellation)
        let picture = try answer(asking: [Frame(.picture, path.bytes)], by: deadline).body
        return picture.isEmpty ? try Probe(path, by: deadline).picture() : picture
    }

    /// The next answer, after any further questions have been put.
    private func answer(asking questions: [Frame], by deadline: Deadline) throws -> Frame {
        let answer = try exchange(questions, by: deadline)
        if let fault = answer.fault { throw fault }
        return answer
    }

    private func exchange(_ questions: [Frame], by deadline: Deadline) throws -> Frame {
        // The child is kept only if it answers: otherwise it is killed as it goes out of scope.
        let child = try process.take() ?? ChildProcess(command)
        let asked = Swift.exchange(&unanswered, with: 0) + questions.count
        do {
            if !questions.isEmpty { try child.send(questions.flatMap(\.bytes)) }
            let header = try child.receive(Frame.headerLength, by: deadline)
            guard let answer = try Frame(header: header, readBody: { try child.receive($0, by: deadline) })
            else {
                throw UnreadableFile.crashedReader
            }
            process = child
            unanswered = asked - 1
            return answer
        } catch ProcessError.timedOut {
            throw UnreadableFile.timedOut
        } catch ProcessError.ended {
            throw UnreadableFile.crashedReader
        }
    }
}
