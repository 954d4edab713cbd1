import EarshotAPI
import EarshotModel
import Foundation
import SystemSupport

/// Looks after a running server's data: keeps space free, makes the nightly backups, and checks the database.
public actor DataMonitor {
    private static let spaceInterval = Duration.seconds(5)
    /// The first backup is not at once, so that it does not slow a start.
    private static let backupInterval = Duration.seconds(15 * 60)
    /// A check reads the whole database and a whole backup, so its result is used for this long.
    private static let checkLifetime = Duration.seconds(6 * 3600)

    private struct Findings {
        var damage: String?
        var lastBackupAt: Int64?
    }

    private let data: FilePath
    private let space: DiskSpace
    private let backups: NightlyBackups
    private let log: Log
    private let disk = BlockingPool(name: "data-monitor", threads: 3)
    private var check: (task: Task<Findings, Never>, expiry: ContinuousClock.Instant)?
    private var isDamageKnown = false
    private var verifiedBackup: FilePath?
    private var backupFailure: FailureDetail?

    /// - Parameter backupCount: How many nightly backups to keep.
    public init(data: DataFolder, backupCount: Int, log: Log) {
        self.data = data.path
        self.space = data.space
        self.backups = NightlyBackups(of: data.path, keeping: backupCount)
        self.log = log
    }

    /// Runs until the task is cancelled.
    public func run() async throws {
        async let _: Void = keepSpaceFree()
        if backups.count == 0 { await record(failure: nil) }
        while true {
            try await Task.sleep(for: Self.backupInterval)
            await backUp(now: .now)
            _ = await findings()
        }
    }

    public func health() async throws -> DataHealth {
        let findings = await findings()
        let drive = try await disk.run { [space, data] in
            try space.makeRoom()
            return try data.driveSpace()
        }
        let failure = await currentBackupFailure()
        return DataHealth(
            databaseDamage: findings.damage, makesBackups: backups.count > 0,
            backupFailure: failure?.description, backupFailureCause: failure?.cause,
            lastBackupAt: findings.lastBackupAt,
            freeBytes: drive.free, isLowOnSpace: drive.isLow)
    }

    /// A statement has met damage, which the last check may have come too early to see.
    public func suspectDamage() {
        if !isDamageKnown { check = nil }
    }

    /// Makes the backup that is due, unless a good one is there.
    func backUp(now: Date) async {
        let due = backups.due(at: now).path
        guard backups.count > 0 else { return }
        do {
            let isDone = due == verifiedBackup
            let made = try await disk.run { [backups, space] () -> Backup? in
                if isDone, due.exists { return nil }
                try space.makeRoom()
                return try backups.catchUp(now: now)
            }
            verifiedBackup = due
            await record(failure: nil)
            guard let made else { return }
            log.info("Backed up to \(made.path), and verified it.")
            check = nil
        } catch {
            let failure = Self.detail(of: error)
            if failure != backupFailure { log.error("the nightly backup failed: \(failure)") }
            await record(failure: failure)
            if case Backup.Failure.damagedSource = error { suspectDamage() }
        }
    }

    /// With a way out, which the system's errors lack.
    public static func describe(_ error: any Error) -> String {
        error is Backup.Failure ? "\(error)" : "\(error). Check the data folder's permissions and its drive."
    }

    private static func detail(of error: any Error) -> FailureDetail {
        FailureDetail(describe(error), cause: FailureCause(of: error))
    }

    private func currentBackupFailure() async -> FailureDetail? {
        guard backups.count > 0 else { return nil }
        do {
            return try await disk.run { [backups, backupFailure] in
                try backups.checkPossible()
                return try backupFailure ?? backups.lastFailure().map { FailureDetail($0) }
            }
        } catch {
            return Self.detail(of: error)
        }
    }

    private func record(failure: FailureDetail?) async {
        let isNews = failure != backupFailure
        backupFailure = failure
        do {
            try await disk.run { [backups] in try backups.record(failure: failure?.description) }
        } catch {
            if isNews { log.warning("cannot save the backup result for earshot doctor: \(error)") }
        }
    }

    private func findings() async -> Findings {
        if let check, .now < check.expiry { return await check.task.value }
        let task = Task { await inspect() }
        check = (task, .now + Self.checkLifetime)
        return await task.value
    }

    private func inspect() async -> Findings {
        var findings = Findings()
        do {
            try await disk.run { [data] in try Backup(at: data).verify() }
        } catch  where Backup.showsDamage(error) {
            findings.damage = "\(error)"
            log.error("\(error). Restore a backup with earshot restore.")
        } catch {
            log.warning("cannot check the database now: \(error)")
            check = nil
        }
        isDamageKnown = findings.damage != nil
        do {
            findings.lastBackupAt = try await disk.run { [backups] in
                try backups.survey().latestGood?.madeAt()
            }
        } catch {
            log.warning("cannot check the backups: \(error)")
        }
        return findings
    }

    /// Other programs fill the drive too, so the caches cannot wait until they next grow.
    private func keepSpaceFree() async throws {
        var lastProblem: String?
        while true {
            var problem: String?
            do {
                let hasRoom = try await disk.run { [space, data] in
                    try space.makeRoom()
                    guard try !data.driveSpace().isLow else { return false }
                    try space.fillReserve()
                    return true
                }
                if !hasRoom { problem = "the disk that holds \(data) is nearly full. Free some space." }
            } catch {
                problem = "cannot keep space free in \(data): \(error)"
            }
            if let problem, problem != lastProblem { log.warning(problem) }
            lastProblem = problem
            try await Task.sleep(for: Self.spaceInterval)
        }
    }
}
