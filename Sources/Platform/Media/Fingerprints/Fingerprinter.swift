import SystemSupport

/// Runs Chromaprint, as a part of FFmpeg. Linking it instead would load FFmpeg's libraries into the server.
public final class Fingerprinter: Sendable {
    /// No file is at fault, so there is no point in trying another.
    public struct Unavailable: Error, CustomStringConvertible {
        public let description =
            "fingerprinting needs FFmpeg with Chromaprint. Install a build that has it, such as Debian's"
    }

    /// How much of a track is listened to.
    private struct Extent {
        static let start = Extent(seconds: Fingerprint.seconds, filters: [], waitLimit: .seconds(5 * 60))
        /// Whatever is below -60 dB counts as silence, so that a rip's hiss after the music is no difference.
        static let whole = Extent(
            seconds: WholeFingerprint.hourLimit * 3600,
            filters: ["-af", "agate=threshold=0.001:ratio=9000:range=0:knee=1"], waitLimit: .seconds(60 * 60))

        let seconds: Int
        let filters: [FilePath]
        let waitLimit: Duration
    }

    private static let outputLimit = 1 << 20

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

    /// Decodes all of it. `milliseconds` is the length that the scan found. Throws `UnreadableFile` or `Unavailable`.
    public func wholeFingerprint(
        of path: FilePath, span: Transcoder.Span, milliseconds: Int64
    ) async throws -> WholeFingerprint {
        let whole = Fingerprint(bytes: try await output(in: "raw", of: path, span: span, extent: .whole))
        let expected = min(milliseconds, Int64(Extent.whole.seconds) * 1000)
        return WholeFingerprint(
            whole, isIncomplete: try await isIncomplete(path, span: span, heard: whole, expected: expected))
    }

    /// Whether the file's headers, or the fingerprint of its first two minutes, suggest that a part is missing.
    public func seemsIncomplete(
        _ path: FilePath, span: Transcoder.Span, milliseconds: Int64, start: Fingerprint
    ) async throws -> Bool {
        let expected = min(milliseconds, Int64(Fingerprint.seconds) * 1000)
        return try await isIncomplete(path, span: span, heard: start, expected: expected)
    }

    /// In the compressed form that AcoustID takes.
    public func text(of path: FilePath, span: Transcoder.Span) async throws -> String {
        String(decoding: try await output(in: "base64", of: path, span: span), as: UTF8.self)
    }

    private func isIncomplete(
        _ path: FilePath, span: Transcoder.Span, heard: Fingerprint, expected: Int64
    ) async throws -> Bool {
        do {
            let file = try await threads.run { try FileCompleteness(of: path) }
            return (file.isCutOff && span.end == nil)
                || (file.statesLength && heard.isShorter(thanMilliseconds: expected))
        } catch let error as FileError {
            throw UnreadableFile.cannotOpen("\(error.code)")
        }
    }

    private func output(
        in form: FilePath, of path: FilePath, span: Transcoder.Span, extent: Extent = .start
    ) async throws -> [UInt8] {
        let options: [FilePath] = [
            "-t", "\(extent.seconds)", "-ac", "1", "-ar", "11025", "-f", "chromaprint", "-fp_format", form,
            "pipe:1",
        ]
        return try await threads.runCancellable { [urgency] _, cancellation in
            do {
                var command = try FFmpeg.conversion(of: path, with: span.options, extent.filters + options)
                command.urgency = urgency
                return try command.run(
                    by: Deadline(after: extent.waitLimit, or: cancellation), outputLimit: Self.outputLimit)
            } catch let error as FileError {
                throw UnreadableFile.cannotOpen("\(error.code)")
            } catch ProcessError.cannotStart {
                throw Unavailable()
            } catch ProcessError.ended(.exited(let status), let lastWords) {
                // It was told to stop, or the disk failed. Neither is the file's fault.
                if status == 255 || lastWords.contains("Input/output error") {
                    throw UnreadableFile.cannotOpen("reading was interrupted")
                }
                // An FFmpeg without Chromaprint does not know its option, and a small build lacks filters.
                if ["Option not found", "No such filter"].contains(where: lastWords.contains) {
                    throw Unavailable()
                }
                throw UnreadableFile.notAudio
            } catch is ProcessError {
                throw UnreadableFile.timedOut
            }
        }
    }
}
