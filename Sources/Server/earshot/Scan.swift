import Console
import EarshotAPI
import Library

/// `earshot scan`.
struct Scan {
    let options: LibraryOptions
    let terminal: Terminal

    func run() async throws {
        let music = try MusicFolders.Checked(options.music)
        try await OpenLibrary.use(music: music, data: options.data, terminal: terminal) { library in
            terminal.print(try await library.scanner.scan(showingOn: terminal))
        }
    }
}

extension Scanner {
    /// Scans under a progress bar, and returns a line that says what happened.
    func scan(
        showingOn terminal: Terminal, report: @escaping @Sendable (JobProgress) -> Void = { _ in }
    ) async throws -> String {
        let bar = ProgressBar(label: "Scanning", terminal: terminal)
        defer { bar.remove() }
        let start = ContinuousClock.now
        let summary = try await scan { progress in
            bar.show(done: progress.done, total: progress.total)
            report(progress)
        }
        let tenths = Int(start.duration(to: .now) / .milliseconds(100))
        let files = summary.files == 1 ? "1 audio file" : "\(summary.files) audio files"
        return
            "Scanned \(files) in \(tenths / 10).\(tenths % 10) s: \(summary.read) read, \(summary.skipped) skipped."
    }
}
