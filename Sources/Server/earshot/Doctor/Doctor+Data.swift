import Database
import Foundation
import ServerCore
import SystemSupport

extension Doctor {
    private static let comfortableSpace: Int64 = 1_000_000_000

    /// The data folder, its database and its backups. Blocks.
    var data: [Finding] {
        [dataFolder, database, lostDatabase, lostKey, backups].compactMap(\.self)
    }

    private var databaseFile: FilePath { DataFolder.database(in: options.data) }

    private var dataFolder: Finding {
        Finding("Data", advice: "Fix its permissions or its drive, or choose another folder with --data.") {
            let nearest =
                sequence(first: options.data) { $0.parent == $0 ? nil : $0.parent }.first(where: \.exists)
                ?? "."
            try nearest.checkWritable()
            if nearest == options.data, let owner = try nearest.otherOwner() {
                return (
                    .lacking,
                    "it belongs to \(owner), who may have different permissions. Check with: sudo -u '\(owner)'"
                )
            }
            let space = try nearest.freeSpace()
            let text = "\(options.data) has \(space / 1_000_000) MB free."
            if space >= Self.comfortableSpace { return (.fine, text) }
            return (space < 1_000_000 ? .broken : .lacking, "\(text) Free some space on its drive.")
        }
    }

    private var database: Finding {
        Finding("Database", advice: "Restore a backup with earshot restore.") {
            guard try databaseFile.isPresent() else {
                return (.lacking, "it does not exist yet. earshot serve creates it.")
            }
            do {
                try Database.check(at: databaseFile, migrations: Migration.all)
            } catch DatabaseError.fromNewerRelease {
                return (.broken, "it was written by a newer release. Upgrade Earshot.")
            } catch let error as DatabaseError where error.isBusy || error.obstacle == .diskFull {
                return (.broken, "it cannot be checked: \(error). Free some space, and restart the server.")
            }
            return (.fine, "it passes its integrity check.")
        }
    }

    // A database that cannot be read has a finding of its own, so these two say nothing about it.

    private var lostDatabase: Finding? {
        (try? LostDatabase(in: options.data)).map { Finding(.lacking, "Database", $0.advice) }
    }

    private var lostKey: Finding? {
        let lost = try? Database.peek(at: databaseFile) {
            try UndecryptableAppPasswords(in: $0, of: options.data)
        }
        return lost.map { Finding(.broken, "Key", $0.advice) }
    }

    private var backups: Finding {
        Finding("Backups", advice: "Fix its permissions.") {
            let nightly = NightlyBackups(of: options.data, keeping: 0)
            let (latest, unusable) = try nightly.survey()
            let state = latest.map { "The latest good backup is \($0.path)." } ?? "There is no good backup."
            if let failure = try failure(of: nightly) {
                return (.broken, "the nightly backup fails: \(failure) \(state)")
            }
            let advice = "A running server makes one each night, and earshot backup DIR makes one now."
            if let bad = unusable.first {
                return (.broken, "\(bad.path) is damaged, or cannot be read. \(state) \(advice)")
            }
            guard let latest else { return (.lacking, "there is no nightly backup yet. \(advice)") }
            let age = try Date.now.timeIntervalSince1970 - Double(latest.madeAt()) / 1000
            return age < 3 * Self.day
                ? (.fine, "the latest is \(latest.path), and passes its check.")
                : (.lacking, "\(latest.path) is old. \(advice)")
        }
    }

    /// Without their folder, nightly backups may be off.
    private func failure(of nightly: NightlyBackups) throws -> String? {
        do {
            if NightlyBackups.folder(in: options.data).exists { try nightly.checkPossible() }
        } catch {
            return DataMonitor.describe(error)
        }
        return try nightly.lastFailure()
    }
}
