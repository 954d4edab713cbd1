import EarshotModel
import Library
import Podcasts

// To an OpenSubsonic app, an episode's resume point is a bookmark like a track's.

extension LibraryReader {
    /// The latest first.
    public func bookmarks() throws -> [ItemBookmark] {
        let inEpisodes = try podcasts.resumePoints.all().filter { $0.position > 0 }.map(ItemBookmark.init)
        let all = try trackBookmarks() + inEpisodes
        return Array(all.sorted { $0.changedAt > $1.changedAt }.prefix(ItemBookmark.countLimit))
    }
}

extension LibraryReader {
    /// In episodes and in audiobooks, the latest first.
    public func resumePoints() throws -> [ResumePoint] {
        try (podcasts.resumePoints.all() + audiobookResumePoints()).sorted { $0.changedAt > $1.changedAt }
    }
}

extension LibraryEditor {
    public func setBookmark(in item: Item, at position: Milliseconds, comment: String?) throws {
        guard !item.isEpisode else { return try resumePoints.reportPosition(position, in: item.id) }
        let end = item.duration ?? ResumePointTable.longestEpisode
        try setBookmark(inTrack: item.id, at: min(position, end), comment: comment)
    }

    public func removeBookmark(in item: Item) throws {
        guard !item.isEpisode else { return try resumePoints.reportPosition(0, in: item.id) }
        try removeBookmark(inTrack: item.id)
    }
}
