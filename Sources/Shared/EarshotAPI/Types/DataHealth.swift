import EarshotModel

/// The state of the server's database, backups and disk.
public struct DataHealth: Codable, Equatable, Sendable {
    /// What the integrity check has found, if the database is damaged.
    public let databaseDamage: String?
    /// Whether nightly backups are on.
    public let makesBackups: Bool
    /// Why the nightly backup fails, with the way out.
    public let backupFailure: String?
    /// The same for translating, if it is known.
    public let backupFailureCause: FailureCause?
    /// When the latest nightly backup that passes its check was made.
    public let lastBackupAt: Timestamp?
    public let freeBytes: Int64
    /// Whether the disk is nearly full, even with the caches emptied.
    public let isLowOnSpace: Bool

    public init(
        databaseDamage: String?, makesBackups: Bool, backupFailure: String?,
        backupFailureCause: FailureCause?, lastBackupAt: Timestamp?,
        freeBytes: Int64, isLowOnSpace: Bool
    ) {
        self.databaseDamage = databaseDamage
        self.makesBackups = makesBackups
        self.backupFailure = backupFailure
        self.backupFailureCause = backupFailureCause
        self.lastBackupAt = lastBackupAt
        self.freeBytes = freeBytes
        self.isLowOnSpace = isLowOnSpace
    }
}
