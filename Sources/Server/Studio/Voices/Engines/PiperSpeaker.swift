import Media
import SystemSupport
import Text

/// Keeps Piper running with one voice loaded, for as long as lines keep coming. Piper is under the GPL, and so is
/// only ever a child process.
struct PiperSpeaker: Speaker {
    private final class RunningProcess {
        let folder: WorkingFolder
        let process: ChildProcess

        init(_ piper: Command, model: FilePath, workFolder: FilePath) throws {
            folder = try WorkingFolder(in: workFolder)
            let options: [FilePath] = [
                "--model", model, "--output-dir", folder.path, "--sentence-silence", "0.2",
            ]
            var command = Command(piper.program, piper.arguments + options)
            command.joinsErrorsToOutput = true
            command.variables = ["PYTHONUTF8": "1"]
            process = try ChildProcess(command)
        }

        /// Piper writes a file for each line, and then logs that it has.
        func file(saying words: String, by deadline: Deadline) throws -> FilePath {
            var lastWords = ""
            do {
                try process.send(Array((words + "\n").utf8))
                while true {
                    lastWords = try process.receiveLine(by: deadline)
                    if lastWords.holds(":Wrote "), let file = try folder.path.entries().first {
                        return folder.path / file.name
                    }
                }
            } catch ProcessError.ended(let ending, _) {
                throw ProcessError.ended(ending, lastWords: lastWords)
            }
        }
    }

    private let voice: PiperVoice
    private let sessions: ThreadPool<RunningProcess>

    init(_ voice: PiperVoice, model: FilePath, piper: Command, workFolder: FilePath) {
        self.voice = voice
        sessions = ThreadPool(name: "piper", threads: 1) {
            try RunningProcess(piper, model: model, workFolder: workFolder)
        }
    }

    var identity: String { voice.id.rawValue }

    func speak(_ words: String) async throws -> Utterance {
        try await sessions.runCancellable { [voice] session, cancellation in
            let deadline = Deadline.toSpeak(or: cancellation)
            let file = try session.file(
                saying: voice.language == .zh ? words.withCertainReadings : words, by: deadline)
            let utterance = try Utterance(contentsOf: file, pitch: voice.pitch, by: deadline)
            try file.remove()
            return utterance
        }
    }
}
