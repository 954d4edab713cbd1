import Files
import Processes
import Threading

/// Runs Chromaprint, as a part of FFmpeg. Linking it instead would load FFmpeg's libraries into the server.
public final class Fingerprinter: Sendable {
    /// No file is at fault, so there is no point in trying another.
    public struct Unavailable: Error, CustomStringConvertible {
        public let description =
            "fingerprints need an FFmpeg that was built with Chromaprint, as Debian's is. Install one"
    }

    private static let patience = Duration.seconds(5 * 60)
    private static let outputLimit = 64 * 1024

    public let processes: Int
    private let threads: BlockingPool
    private let urgency: Urgency

    /// In the `background`, its processes yield the processor to all others.
    public init(processes: Int, urgency: Urgency) {
        self.processes = processes
        self.urgency = urgency
        threads = BlockingPool(name: "chromaprint", threads: processes)
    }

    /// Throws `UnreadableFile` or `Unavailable`.
    public func fingerprint(of path: FilePath, span: Transcoder.Span = .whole) async throws -> Fingerprint {
        Fingerprint(bytes: try await output(in: "raw", of: path, span: span))
    }

    /// In the compressed form that AcoustID takes.
    public func text(of path: FilePath, span: Transcoder.Span) async throws -> String {
        String(decoding: try await output(in: "base64", of: path, span: span), as: UTF8.self)
    }

    private func output(in form: FilePath, of path: FilePath, span: Transcoder.Span) async throws -> [UInt8] {
        var command = FFmpeg.conversion(
            of: path, with: span.options,
            [
                "-t", "\(Fingerprint.seconds)", "-ac", "1", "-ar", "11025", "-f", "chromaprint", "-fp_format",
                form,
                "pipe:1",
            ])
        command.urgency = urgency
        return try await threads.runCancellable { [command] _, cancellation in
            do {
                _ = try OpenFile(path)
                return try command.run(
                    by: Deadline(after: Self.patience, or: cancellation), outputLimit: Self.outputLimit)
            } catch let error as FileError {
                throw UnreadableFile.cannotOpen("\(error.code)")
            } catch ProcessError.cannotStart {
                throw Unavailable()
            } catch ProcessError.ended(.exited(let status), let lastWords) {
                // It was told to stop, or the disk failed. Neither is the file's fault.
                if status == 255 || lastWords.contains("Input/output error") {
                    throw UnreadableFile.cannotOpen("reading was interrupted")
                }
                // An FFmpeg without Chromaprint does not know its option.
                if lastWords.contains("Option not found") { throw Unavailable() }
                throw UnreadableFile.notAudio
            } catch is ProcessError {
                throw UnreadableFile.timedOut
            }
        }
    }
}
