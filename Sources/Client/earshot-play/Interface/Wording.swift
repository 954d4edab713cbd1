import EarshotKit
import Foundation

// The core's values, in words.

extension Int64 {
    /// Milliseconds, as 3:07 or 1:02:03.
    var clock: String {
        let minutes = self / 60_000
        let seconds = String(format: "%02d", Int(self / 1000 % 60))
        return minutes < 60
            ? "\(minutes):\(seconds)"
            : "\(minutes / 60):\(String(format: "%02d", Int(minutes % 60))):\(seconds)"
    }

    /// Bytes, as 312 MB or 5.0 GB.
    var size: String {
        self < 1_000_000_000
            ? "\((self + 999_999) / 1_000_000) MB" : String(format: "%.1f GB", Double(self) / 1e9)
    }
}

extension Int {
    var tracks: String { self == 1 ? "1 track" : "\(self) tracks" }
}

extension Playlist {
    var title: String { kind == .favourites ? "Favourites" : name }
}

extension RejectionReason {
    var explanation: String {
        switch self {
        case .queueFull: "The queue can have at most \(Entry.countLimit.tracks). Remove some."
        case .playlistFull: "A playlist can have at most \(Entry.countLimit.tracks). Create another playlist."
        case .tooManyPlaylists: "You can have at most \(Playlist.countLimit) playlists. Delete one first."
        case .changeRefused: "The server refused a change. It may have been edited elsewhere."
        case .notOnDevice: "That is not downloaded, and the server can't be reached."
        }
    }
}

extension EditName {
    var report: String {
        switch verb {
        case .addToPlaylist: "Added \"\(subject)\" to \(destination ?? "the playlist")."
        case .addToQueue: "Added \"\(subject)\" to the queue."
        case .clearHistory: "Cleared the history."
        case .clearSearches: "Cleared the search history."
        case .clearUpcoming: "Cleared the upcoming tracks."
        case .create: "Created \"\(subject)\"."
        case .delete: "Deleted \"\(subject)\"."
        case .edit: "Changed \"\(subject)\"."
        case .favourite: "Added \"\(subject)\" to Favourites."
        case .move: "Moved \"\(subject)\"."
        case .playNext: "\"\(subject)\" plays next."
        case .rate: "Rated \"\(subject)\"."
        case .remove: "Removed \"\(subject)\"."
        case .rename: "Renamed \"\(subject)\"."
        case .unfavourite: "Removed \"\(subject)\" from Favourites."
        }
    }
}
