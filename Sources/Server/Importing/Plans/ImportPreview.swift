import EarshotAPI
import EarshotModel
import Library

/// The playlists, stations and episodes of one account.
struct AccountExtras: Sendable {
    let playlists: [StoredExtra<SourcePlaylist>]
    let stations: [StoredExtra<SourceStation>]
    let episodes: [StoredExtra<SourceEpisode>]

    init(_ account: ReadImport.Account) {
        playlists = StoredExtra.numbering(account.playlists)
        stations = StoredExtra.numbering(account.stations)
        episodes = StoredExtra.numbering(account.episodes)
    }

    init(of account: Int64, in table: ExtraTable) throws {
        playlists = try table.all(SourcePlaylist.self, in: account)
        stations = try table.all(SourceStation.self, in: account)
        episodes = try table.all(SourceEpisode.self, in: account)
    }
}

extension LibraryReader {
    /// What importing would change for the viewer. It is worked out by the same plans that the import then follows.
    func preview(_ items: [MatchedItem], _ extras: AccountExtras, savedAt: Timestamp) throws -> ImportChanges
    {
        let targets = Dictionary(uniqueKeysWithValues: items.map { ($0.place, $0.targets) })
        let parts = try [
            PlayPlan(items, in: self).changes,
            MarkPlan(MarkPlan.targets(of: items), savedAt: savedAt, in: self).changes,
            PlaylistPlan(extras.playlists, targets: targets, in: self).changes,
            ExtraPlan(extras.stations, in: self).changes,
            ExtraPlan(extras.episodes, in: self).changes,
        ]
        return parts.reduce(ImportChanges(), +)
    }

    /// The same for an account that is not stored.
    public func preview(_ account: ReadImport.Account) throws -> ImportAccount {
        let encoded = try EncodedItem.encode(account.items)
        let questions = zip(account.items, encoded).map { item, stored in
            ItemTable.Question(
                place: item.place, subject: item.subject, query: item.query, encoded: stored.query)
        }
        let answers = try answers(to: questions)
        let matched = zip(account.items, answers).filter { $1.outcome == .matched }.map { item, answer in
            MatchedItem(place: item.place, subject: item.subject, targets: answer.ids, marks: item.marks)
        }

        var status = ImportAccount(number: 0, name: account.name, user: viewer.user.id)
        status.matchedCount = matched.count
        status.doubtfulCount = answers.count { $0.outcome == .doubtful }
        status.waitingCount = answers.count { $0.outcome == .waiting }
        status.changes = try preview(matched, AccountExtras(account), savedAt: account.savedAt)
        let digest = EncodedItem.digest(of: encoded)
        status.noteWhetherNew(
            isRepeat: try AccountTable(db: db).hasImported(digest: digest, for: viewer.user.id))
        return status
    }
}
