import EarshotAPI
import EarshotModel
import SystemSupport
import Text

/// What has been read from another program, for one listener to import.
public struct ReadImport: Sendable {
    public struct Account: Sendable {
        public let name: String?
        let isAdministrator: Bool
        let savedAt: Timestamp
        let items: [SourceItem]
        let playlists: [SourcePlaylist]
        let stations: [SourceStation]
        let episodes: [SourceEpisode]
    }

    public private(set) var summary: ImportSummary
    public private(set) var accounts: [Account]
    /// Better than that of its file, which only held a link.
    var name: String?
    /// It holds the files of the episodes.
    private let folder: WorkingFolder?

    /// Leaves out what the importer's rights do not cover. Throws if nothing is left.
    init(
        _ contents: ImportContents, named name: String, by importer: Member,
        keeping folder: WorkingFolder? = nil
    ) throws {
        let all = contents.accounts.map { Account($0, rights: importer.rights, readAt: contents.now) }
        let active = all.filter { !$0.items.isEmpty || !$0.playlists.isEmpty || !$0.episodes.isEmpty }
        accounts = active.isEmpty ? all.filter { !$0.stations.isEmpty } : active
        summary = contents.summary
        self.folder = folder
        guard !accounts.isEmpty else { throw APIError(.importEmpty(file: name)) }
        if !importer.rights.mayCreate {
            summary.otherRecords += contents.accounts.map(\.episodes.count).reduce(0, +)
        }
    }

    /// Who gets each account's data, unless the importer chooses otherwise: the user of the same name. If that leaves
    /// the importer with nothing, they get the only account or, if they are the owner, the only administrator's.
    public func likelyUsers(among users: [User], importer: User) -> [UserID?] {
        var chosen = accounts.map { account in
            users.first { $0.name.identityKey == account.name?.identityKey }?.id
        }
        let named = accounts.indices.filter { accounts[$0].name != nil }
        let likely = named.filter { named.count == 1 || (importer.isOwner && accounts[$0].isAdministrator) }
        if !chosen.contains(importer.id), likely.count == 1, chosen[likely[0]] == nil {
            chosen[likely[0]] = importer.id
        }
        // Files that name nobody are the importer's own.
        return zip(accounts, chosen).map { $0.name == nil ? importer.id : $1 }
    }

    /// With only that user's data, and the files that name nobody.
    public func keepingAccount(named name: String?) -> ReadImport {
        var kept = self
        kept.accounts = accounts.filter { $0.name == nil || $0.name == name }
        return kept
    }
}

extension ReadImport.Account {
    fileprivate init(_ source: SourceAccount, rights: Rights, readAt now: Timestamp) {
        let listed = Set(source.playlists.flatMap(\.entries).map(\.place))
        let items = source.items.compactMap { item -> SourceItem? in
            var item = item
            item.marks.sortPlays()
            // The date on which a track was added is the same for everyone.
            if !rights.mayEdit { item.marks.addedAt = nil }
            return item.marks.hasListening || item.marks.addedAt != nil || listed.contains(item.place)
                ? item : nil
        }
        self.init(
            name: source.name, isAdministrator: source.isAdministrator, savedAt: source.savedAt ?? now,
            items: items,
            playlists: source.playlists, stations: source.stations.uniqued(by: \.address),
            episodes: rights.mayCreate ? source.episodes : [])
    }
}
