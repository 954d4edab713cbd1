import Files
import Foundation

/// A backup that waits in a data folder to take the place of what is there. Every call blocks.
///
/// Only the process that holds the folder may do that, so a running server starts again for it.
public struct Restoration: Sendable {
    /// Holds the end of the name for what is replaced, so that a second attempt adds to the same folder.
    private static let labelFile: FilePath = "label"

    private let data: FilePath

    public init(in data: FilePath) {
        self.data = data
    }

    public var isWaiting: Bool { staged.exists }

    /// What is replaced becomes a backup of its own, whose name begins so.
    public var replaced: FilePath { data / "replaced-" }

    private var staged: FilePath { data / "restore" }

    /// Makes a checked backup the one that waits.
    func stage(_ backup: FilePath) throws(FileError) {
        let time = Date.now.formatted(.iso8601.timeSeparator(.omitted))
        try (backup / Self.labelFile).replace(with: Array("\(time)-\(UInt16.random(in: 0 ... .max))".utf8))
        try staged.removeAll()
        try backup.move(to: staged)
    }

    /// After a crash at any step, doing it again finishes it.
    func finish() throws(FileError) {
        guard isWaiting else { return }
        guard (staged / Self.labelFile).exists else { return try staged.removeAll() }
        let aside = FilePath(bytes: try replaced.bytes + (staged / Self.labelFile).contents(limit: 100))
        let database = DataFolder.database(in: "")
        for part in [database] + Backup.parts where (staged / part).exists {
            // A log that stayed would be replayed into the wrong database.
            let companions = part == database ? ["-wal", "-shm"].map { FilePath("\(part)\($0)") } : []
            for old in companions + [part] where (data / old).exists {
                try aside.createFolder()
                try (data / old).move(to: aside / old)
            }
            try (staged / part).move(to: data / part)
        }
        try staged.removeAll()
    }
}
