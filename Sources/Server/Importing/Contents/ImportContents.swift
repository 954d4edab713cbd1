import EarshotAPI
import EarshotModel
import Library
import Text

/// All that has been read from another program. Readers add to it, and it holds them to the limits.
final class ImportContents {
    static let itemLimit = 1_000_000
    /// For plays, playlists' entries and stations together.
    static let recordLimit = 5_000_000
    /// A playlist, a station or an episode counts as so many records.
    static let weightOfExtra = 100
    private static let accountLimit = 200
    private static let listedNameLimit = 20

    private(set) var accounts: [SourceAccount] = []
    var summary = ImportSummary()
    let now = Timestamp.now
    private(set) var variant = 0
    private var copyCounts: [String: Int] = [:]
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

    /// Call it before reading a file. Files of one format and `variant` are parts of one whole, such as a history's years.
    /// Any others may overlap, and are compared as two imports would be.
    func begin(_ format: ImportFormat, variant: Int = 0) {
        self.variant = variant
        if !summary.formats.contains(format) { summary.formats.append(format) }
    }

    /// The same for a file that is whole by itself, so that a second one with the same `content` is another copy.
    func beginCopy(in format: ImportFormat, of content: String = "") {
        let key = "\(format) \(content)"
        begin(format, variant: copyCounts[key, default: 0])
        copyCounts[key, default: 0] += 1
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
