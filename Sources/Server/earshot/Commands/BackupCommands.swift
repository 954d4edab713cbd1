import Export
import Foundation
import ServerCore
import SystemSupport
import Text

/// `earshot backup`, `restore` and `export`, and the server's part in them. A server may be running.
struct BackupCommands {
    private static let restorePatience = Duration.seconds(30)

    let data: FilePath
    private let disk = BlockingPool(name: "backups", threads: 2)

    init(data: FilePath) {
        self.data = data
    }

    // Each command returns what to print.

    func backUp(to folder: FilePath) async throws -> String {
        let backup = try await disk.run { try Backup.make(of: data, at: folder) }
        return
            "Backed up to \(backup.path.description.flattened), and verified it. It contains the server's keys, so keep it private."
    }

    func restore(from folder: FilePath) async throws -> String {
        // Asked first: a server that finds the backup lets go of the folder to restart, and must get it back.
        let isServing = try await disk.run { try DataFolder.isInUse(data) }
        let replaced = try await disk.run { try Backup(at: folder).stage(in: data) }
        let restoration = Restoration(in: data)
        if !isServing { try await openUnlessInUse() }

        let deadline = ContinuousClock.now + Self.restorePatience
        while try await disk.run({ restoration.isWaiting }) {
            guard .now < deadline else {
                return
                    "The backup is ready, and takes effect when Earshot next starts. The log will show which sign-ins were kept."
            }
            try await Task.sleep(for: .milliseconds(100))
        }
        let (report, hasReplaced) = try await disk.run { try (restoration.report(), replaced.exists) }
        let kept = hasReplaced ? " The previous data is kept in \(replaced.description.flattened)." : ""
        return ["Restored." + kept, report?.flattened].compactMap(\.self).joined(separator: "\n")
    }

    func export(to folder: FilePath) async throws -> String {
        let tallies = try await disk.run {
            guard try DataFolder.database(in: data).isPresent() else { throw Backup.Failure.noLibrary(data) }
            guard try !folder.exists || folder.entries().isEmpty else { throw Backup.Failure.taken(folder) }
            return try Export.write(from: data, to: folder)
        }
        let lines = tallies.map {
            "\($0.user.flattened): playlists \($0.playlists), stars \($0.stars), plays \($0.plays), episodes \($0.episodes)"
                + ($0.silentEpisodes > 0 ? " (\($0.silentEpisodes) with missing audio)" : "")
        }
        return (["Exported to \(folder.description.flattened)."] + lines).joined(separator: "\n")
    }

    /// Returns when `earshot restore` has left a backup for this server.
    func waitForRestoration() async throws {
        while try await !disk.run({ Restoration(in: data).isWaiting }) {
            try await Task.sleep(for: .seconds(1))
        }
    }

    /// Opening the data folder puts a staged backup in place.
    private func openUnlessInUse() async throws {
        do {
            try await DataFolder(at: data).close()
        } catch DataFolder.Failure.inUse {
            // A server has started meanwhile, and does that itself.
        }
    }
}
