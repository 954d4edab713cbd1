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
            let scanner = library.makeScanner()
            terminal.print(
                try await ShownScan(on: terminal) { try await scanner.scan(report: $0) }.description)
        }
    }
}

/// A scan that ran under a progress bar.
struct ShownScan: CustomStringConvertible {
    typealias Report = @Sendable (JobProgress) -> Void

    let summary: Scanner.Summary
    private let duration: Duration

    init(
        on terminal: Terminal, report: @escaping Report = { _ in },
        scan: (@escaping Report) async throws -> Scanner.Summary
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
