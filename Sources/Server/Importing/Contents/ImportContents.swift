import EarshotAPI
import EarshotModel
import Library
import Text

/// All that has been read from another program. Readers add to it, and it holds them to the limits.
final class ImportContents {
    static let itemLimit = 1_000_000
    /// For plays, playlists' entries and stations together.
    static let recordLimit = 5_000_000
    private static let accountLimit = 200
    private static let listedNameLimit = 20

    private(set) var accounts: [SourceAccount] = []
    var summary = ImportSummary()
    let now = Timestamp.now
    private var itemCount = 0
    private var recordCount = 0

    /// Most formats name nobody.
    func account(named name: String? = nil) throws -> SourceAccount {
        if let known = accounts.first(where: { $0.name == name }) { return known }
        guard accounts.count < Self.accountLimit else { throw Self.tooLong }
        let account = SourceAccount(name: name, in: self)
        accounts.append(account)
        return account
    }

    func noteFormat(_ format: ImportFormat) {
        if !summary.formats.contains(format) { summary.formats.append(format) }
    }

    func noteUnread(_ file: String) {
        if summary.unreadFiles.count < Self.listedNameLimit { summary.unreadFiles.append(file) }
    }

    func noteFixedPlaylist(_ name: String) {
        if summary.fixedPlaylists.count < Self.listedNameLimit { summary.fixedPlaylists.append(name) }
    }

    func countItem() throws {
        itemCount += 1
        guard itemCount <= Self.itemLimit else { throw Self.tooLong }
    }

    func countRecords(_ count: Int) throws {
        recordCount += count
        guard recordCount <= Self.recordLimit else { throw Self.tooLong }
    }

    /// `nil` for a date in the future, and for what programs write when they have none.
    func plausible(_ time: Timestamp?) -> Timestamp? {
        let day: Milliseconds = 86_400_000
        return time.flatMap { (366 * day...now + day).contains($0) ? min($0, now) : nil }
    }

    static let tooLong = APIError(.importTooLong(songs: itemLimit, plays: recordLimit))
}
