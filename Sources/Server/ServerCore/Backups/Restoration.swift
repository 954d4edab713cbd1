import Foundation
import SystemSupport

/// A backup that waits in a data folder to take the place of what is there. Every call blocks.
///
/// Only the process that holds the folder may do that, so a running server starts again for it.
public struct Restoration: Sendable {
    /// Holds the end of the name for what is replaced, so that a second attempt adds to the same folder.
    private static let labelFile: FilePath = "label"

    /// Says what has become of the sign-ins. Once it is in the backup that waits, that has the current credentials.
    private static let reportFile: FilePath = "last-restore.txt"

    private let data: FilePath

    public init(in data: FilePath) {
        self.data = data
    }

    public var isWaiting: Bool { staged.exists }

    /// What is replaced becomes a backup of its own, whose name begins so.
    var replaced: FilePath { data / "replaced-" }

    private var staged: FilePath { data / "restore" }

    /// Makes a checked backup the one that waits. Returns the folder that will hold what it replaces.
    func stage(_ backup: FilePath) throws(FileError) -> FilePath {
        let time = Date.now.formatted(.iso8601.timeSeparator(.omitted))
        try (backup / Self.labelFile).replace(with: Array("\(time)-\(UInt16.random(in: 0 ... .max))".utf8))
        let aside = try replacedFolder(for: backup)
        try staged.removeAll()
        try backup.move(to: staged)
        return aside
    }

    private func replacedFolder(for backup: FilePath) throws(FileError) -> FilePath {
        replaced.withSuffix(try (backup / Self.labelFile).contents(limit: 100))
    }

    /// What the last restore has done to sign-ins and passwords.
    public func report() throws -> String? {
        guard try (data / Self.reportFile).isPresent() else { return nil }
        return String(decoding: try (data / Self.reportFile).contents(limit: 1 << 20), as: UTF8.self)
    }

    /// In milliseconds since 1970.
    func lastDoneAt() throws -> Int64? {
        let report = data / Self.reportFile
        return try report.isPresent() ? report.status().stamp.modified / 1_000_000 : nil
    }

    /// Returns the report, if a backup was waiting. After a crash at any step, doing it again finishes it.
    func finish() throws -> String? {
        guard isWaiting else { return nil }
        guard (staged / Self.labelFile).exists else {
            try staged.removeAll()
            return nil
        }
        let aside = try replacedFolder(for: staged)
        let database = DataFolder.database(in: "")
        if (staged / database).exists, !(staged / Self.reportFile).exists {
            let report = try CredentialTransfer(from: data, to: staged).run()
            try (staged / Self.reportFile).replace(with: Array(report.utf8))
            try staged.syncFolder()
        }
        for part in [database] + Backup.parts where (staged / part).exists {
            // A log that stayed would be replayed into the wrong database.
            let companions = part == database ? ["-wal", "-shm"].map { part.withSuffix($0.utf8) } : []
            for old in companions + [part] where (data / old).exists {
                try aside.createFolder()
                try (data / old).move(to: aside / old)
            }
            try (staged / part).move(to: data / part)
        }
        if (staged / Self.reportFile).exists {
            try (staged / Self.reportFile).move(to: data / Self.reportFile)
        }
        try data.syncFolder()
        try staged.removeAll()
        return try report()
    }
}
