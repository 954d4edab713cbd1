import EarshotAPI
import SystemSupport
import Text

/// What `earshot import` prints when it is done.
struct ImportReport {
    private let account: ImportAccount
    private let summary: ImportSummary
    private let user: User
    private let isDryRun: Bool

    init(_ account: ImportAccount, summary: ImportSummary, user: User, isDryRun: Bool) {
        self.account = account
        self.summary = summary
        self.user = user
        self.isDryRun = isDryRun
    }

    var text: String {
        let source =
            summary.formats.map(\.name).joined(separator: ", ")
            + (account.name.map { ", user \($0.flattened)" } ?? "")
        let heading = "\(isDryRun ? "Would add" : "Added") for \(user.name.flattened):"
        let added = account.changes.addsAnything ? [heading, additions.table] : []
        let nothing =
            account.isNew
            ? "Nothing can be added yet." : "There is nothing new to add, so this import is not kept."
        let end =
            isDryRun
            ? "This was a dry run, so nothing was changed."
            : account.isNew ? "Undo it under You > Import." : nil
        return
            (["Read: \(source).", matches] + (added.isEmpty ? [nothing] : added) + omissions
            + [end].compactMap(\.self))
            .joined(separator: "\n")
    }

    private var matches: String {
        let total = account.matchedCount + account.doubtfulCount + account.waitingCount
        let parts = [
            "Matched \(account.matchedCount) of \(total) songs, albums and artists.",
            account.doubtfulCount > 0 ? "To review under You > Import: \(account.doubtfulCount)." : nil,
            account.waitingCount > 0
                ? "Waiting until the library has the music: \(account.waitingCount)." : nil,
        ]
        return parts.compactMap(\.self).joined(separator: " ")
    }

    private var additions: [HelpRow] {
        let changes = account.changes
        let counts: KeyValuePairs = [
            "Plays": changes.plays, "Scrobbles identified as Spotify plays": changes.streamedScrobbles,
            "Songs with play counts": changes.playCounts, "Favourites": changes.favourites,
            "Ratings": changes.ratings, "Playlists": changes.playlists,
            "Playlist entries": changes.playlistEntries,
            "Bookmarks": changes.bookmarks, "Stations": changes.stations, "Episodes": changes.episodes,
            "Dates added": changes.datesAdded,
        ]
        return counts.filter { $0.value > 0 }.map { ($0.key, "\($0.value)") }
    }

    private var omissions: [String] {
        let counts: KeyValuePairs = [
            "Already in Earshot, or newer there": account.changes.known,
            "Past the limit of favourites, playlists, bookmarks or stations": account.changes.pastLimit,
            "Plays shorter than 30 seconds": summary.shortPlays,
            "Plays without a valid date": summary.undatedPlays,
            "Podcasts, videos and other records": summary.otherRecords,
        ]
        let names: KeyValuePairs = [
            "Files in no known format": summary.unreadFiles,
            "The rules of these smart playlists": summary.fixedPlaylists,
        ]
        let rows: [HelpRow] =
            counts.filter { $0.value > 0 }.map { ($0.key, "\($0.value)") }
            + names.filter { !$0.value.isEmpty }.map { ($0.key, $0.value.joined(separator: ", ").flattened) }
        return rows.isEmpty ? [] : ["Left out:", rows.table]
    }
}

extension ImportFormat {
    fileprivate var name: String {
        switch self {
        case .navidrome: "Navidrome"
        case .iTunes: "iTunes"
        case .spotify: "Spotify"
        case .exportify: "Exportify"
        case .lastFM: "Last.fm"
        case .listenBrainz: "ListenBrainz"
        case .songList: "a list of songs"
        case .netEase: "NetEase"
        case .earshot: "Earshot"
        case .openSubsonic: "OpenSubsonic"
        case .fileTags: "tags in files"
        }
    }
}

extension ImportAccount {
    /// For several that go to one user.
    init(sumOf accounts: [ImportAccount]) {
        self.init(number: 0, name: accounts.compactMap(\.name).first, user: accounts.first?.user)
        for account in accounts {
            matchedCount += account.matchedCount
            doubtfulCount += account.doubtfulCount
            waitingCount += account.waitingCount
            changes = changes + account.changes
            isNew = isNew || account.isNew
        }
    }
}
