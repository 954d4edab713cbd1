import EarshotAPI
import Foundation
import Importing
import Library
import SystemSupport

/// `earshot scan`.
struct ScanCommand {
    let options: ScanOptions
    let terminal: Terminal

    func run() async throws {
        let music = try MusicFolders.Checked(options.library.music, dataFolder: options.library.data)
        try await LibraryServices.use(music, options.library, terminal: terminal) { library in
            let scanner = library.makeScanner()
            terminal.print(
                try await ScanWithProgress(on: terminal) { try await scanner.scan(report: $0) }.description)
            if options.fingerprints, try await fingerprint(library).needsScan { try await scanner.scan() }
            // Imports may be waiting for this music.
            try await ImportRunner(data: library.data, log: library.log).finishWork()
        }
    }

    private func fingerprint(_ library: LibraryServices) async throws -> FingerprintJob.Summary {
        let bar = ProgressBar(label: "Fingerprinting", terminal: terminal)
        let job = library.makeFingerprintJob(processes: ProcessInfo.processInfo.activeProcessorCount)
        let summary = try await job.run { bar.show(done: $0.done, total: $0.total) }
        bar.remove()
        terminal.print("Fingerprinted \(summary.count) \(summary.count == 1 ? "track" : "tracks").")
        return summary
    }
}

/// A scan that ran under a progress bar.
struct ScanWithProgress: CustomStringConvertible {
    typealias Report = @Sendable (JobProgress) -> Void

    let summary: LibraryScanner.Summary
    private let duration: Duration

    init(
        on terminal: Terminal, report: @escaping Report = { _ in },
        scan: (@escaping Report) async throws -> LibraryScanner.Summary
    ) async throws {
        let bar = ProgressBar(label: "Scanning", terminal: terminal)
        defer { bar.remove() }
        let start = ContinuousClock.now
        summary = try await scan { progress in
            bar.show(done: progress.done, total: progress.total)
            report(progress)
        }
        duration = start.duration(to: .now)
    }

    var description: String {
        let tenths = Int(duration / .milliseconds(100))
        let files = summary.files == 1 ? "1 audio file" : "\(summary.files) audio files"
        let copying = summary.unfinished > 0 ? ", \(summary.unfinished) still being copied" : ""
        return
            "Scanned \(files) in \(tenths / 10).\(tenths % 10) s: \(summary.read) read, \(summary.skipped) skipped\(copying)."
    }
}
