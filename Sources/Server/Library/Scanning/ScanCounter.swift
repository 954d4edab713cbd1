import EarshotAPI
import Synchronization

/// Counts a scan's audio files from several threads, and reports each change.
final class ScanCounter: Sendable {
    private let counts = Mutex((summary: LibraryScanner.Summary(), done: 0))
    private let report: @Sendable (JobProgress) -> Void

    init(report: @escaping @Sendable (JobProgress) -> Void) {
        self.report = report
    }

    var summary: LibraryScanner.Summary { counts.withLock { $0.summary } }

    func found(_ files: [FoundFile], toRead: [FoundFile]) {
        let audio = files.count { $0.kind == .audio }
        advance(by: audio - toRead.count { $0.kind == .audio }) { $0.files += audio }
    }

    func finished(_ update: FolderUpdate) {
        advance(by: update.files.count { $0.found.kind == .audio }) { summary in
            for (_, content) in update.files {
                switch content {
                case .audio: summary.read += 1
                case .skipped(.stillCopying, _): summary.unfinished += 1
                case .skipped: summary.skipped += 1
                case .picture, .text: break
                }
            }
        }
    }

    private func advance(by done: Int, updating: (inout LibraryScanner.Summary) -> Void) {
        counts.withLock { counts in
            updating(&counts.summary)
            counts.done += done
            report(JobProgress(done: counts.done, total: counts.summary.files))
        }
    }
}
