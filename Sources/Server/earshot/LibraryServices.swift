import Foundation
import Library
import Media
import ServerCore
import SystemSupport

/// The part of the object graph that scanning and serving share.
struct LibraryServices: Sendable {
    let data: DataFolder
    let folders: MusicFolders
    let tags: TagReader
    let events = EventHub()
    let log: Log

    func makeScanner() -> LibraryScanner {
        LibraryScanner(
            database: data.database, folders: folders, dataFolder: data.path, tags: tags, events: events,
            log: log)
    }

    func makeFingerprintJob(processes: Int) -> FingerprintJob {
        FingerprintJob(database: data.database, folders: folders, events: events, processes: processes)
    }

    /// Opens the library for the length of `body`, then ends every child process and closes the database.
    static func use(
        _ music: MusicFolders.Checked, _ options: LibraryOptions, terminal: Terminal,
        _ body: (LibraryServices) async throws -> Void
    ) async throws {
        let data = try await DataFolder(at: options.data)
        // Readers spend much of their time waiting for the disk, so even two cores keep four busy.
        let tags = TagReader(
            worker: .tagWorker,
            processes: max(ProcessInfo.processInfo.activeProcessorCount, 4))
        let log = Log(level: options.logLevel, isJournal: options.logsToJournal, write: terminal.report)

        let outcome = await Result(awaiting: {
            let folders = try await MusicFolders(music, in: data.database, log: log)
            try await body(LibraryServices(data: data, folders: folders, tags: tags, log: log))
        })
        await tags.close()
        await data.database.close()
        try outcome.get()
    }
}
