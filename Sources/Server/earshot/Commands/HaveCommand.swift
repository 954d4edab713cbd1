import EarshotAPI
import Foundation
import Library
import Media
import ServerCore
import SystemSupport
import Tidy

/// `earshot have`. It only reads the data folder, so a server may be using that.
struct HaveCommand {
    /// The raw value is the exit status. Of several files, the worst counts.
    enum Verdict: Int32, Comparable {
        case present
        case absent
        case failed

        static func < (left: Verdict, right: Verdict) -> Bool { left.rawValue < right.rawValue }
    }

    /// One line of `--json`.
    private struct Answer: Encodable {
        let file: String
        let copies: [Track]
        /// In the index and in comparing, without the time to fingerprint the file.
        let lookupMilliseconds: Double
    }

    let options: HaveOptions
    let terminal: Terminal

    func run() async -> Verdict {
        let tags = TagReader(worker: .tagWorker, processes: 1)
        var verdict = Verdict.present
        do {
            let unfingerprinted = try countUnfingerprinted()
            let fingerprinter = Fingerprinter(processes: 1, urgency: .interactive)
            for file in options.files {
                verdict = max(verdict, try await judge(file, tags: tags, fingerprinter: fingerprinter))
            }
            if verdict == .absent, unfingerprinted > 0 {
                terminal.report("Tracks that were not compared: \(unfingerprinted). \(Self.advice)")
            }
        } catch {
            if !(error is CancellationError) { terminal.report("earshot: \(error)") }
            verdict = .failed
        }
        await tags.close()
        return verdict
    }

    private static let advice = "Run \"earshot scan --fingerprint\", or let the server fingerprint them."

    private func countUnfingerprinted() throws -> Int {
        guard DataFolder.database(in: options.data).exists else {
            throw CommandFailure(
                description: "there is no library in \(options.data). Specify its folder with --data.")
        }
        let (unfingerprinted, shown) = try MusicLibrary.peek(at: options.data) {
            try ($0.countOfUnfingerprinted(), $0.summary().tracks)
        }
        guard unfingerprinted == 0 || unfingerprinted < shown else {
            throw CommandFailure(description: "the library's tracks have no fingerprints yet. \(Self.advice)")
        }
        return unfingerprinted
    }

    private func judge(
        _ file: FilePath, tags: TagReader, fingerprinter: Fingerprinter
    ) async throws -> Verdict {
        let externalFile: ExternalFile
        do {
            externalFile = try await ExternalFile(reading: file, tags: tags, fingerprinter: fingerprinter)
        } catch let fault as UnreadableFile {
            terminal.report("earshot: cannot read the audio in \(file): \(fault).")
            return .failed
        }
        let answer = try MusicLibrary.peek(at: options.data) { library in
            let start = ContinuousClock.now
            let copies = try externalFile.copies(in: library)
            return Answer(
                file: file.description, copies: copies,
                lookupMilliseconds: start.duration(to: .now) / .milliseconds(1))
        }
        terminal.print(
            options.printsJSON
                ? String(decoding: try JSONEncoder().encode(answer), as: UTF8.self) : Self.text(of: answer))
        return answer.copies.isEmpty ? .absent : .present
    }

    private static func text(of answer: Answer) -> String {
        let copies = answer.copies.map { track in
            let names = [track.item.artist, track.item.title].compactMap(\.self).joined(separator: " - ")
            return "  \(names) (\(track.file.path.flattened), \(track.file.kilobitsPerSecond) kbit/s)"
        }
        let verdict = copies.isEmpty ? "not in the library" : "in the library"
        return (["\(answer.file.flattened): \(verdict)"] + copies).joined(separator: "\n")
    }
}
