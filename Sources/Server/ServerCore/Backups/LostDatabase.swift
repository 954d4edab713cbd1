import SystemSupport

/// A database that the data folder once had, and of which only a nightly backup is left. Every call blocks.
public struct LostDatabase {
    private let lastBackup: Backup

    /// `nil` if every nightly backup is of the server with this id, or if the owner has restored a backup since.
    init?(in data: FilePath, replacedBy serverID: String?) throws {
        // A backup that cannot be read is no way back, and `NightlyBackups.survey` reports it.
        let last = try NightlyBackups(of: data, keeping: 0).all().last { backup in
            (try? backup.serverID()).map { $0 != serverID } ?? false
        }
        guard let last, try last.madeAt() > Restoration(in: data).lastDoneAt() ?? .min else { return nil }
        lastBackup = last
    }

    /// For a data folder that a server may be using, or that has no database.
    public init?(in data: FilePath) throws {
        let hasDatabase = try DataFolder.database(in: data).isPresent()
        try self.init(in: data, replacedBy: hasDatabase ? Backup(at: data).serverID() : nil)
    }

    public var advice: String {
        """
        the database is missing, and \(lastBackup.path) is its last backup. Restore it with earshot restore, \
        or delete that backup to start with an empty library.
        """
    }
}
