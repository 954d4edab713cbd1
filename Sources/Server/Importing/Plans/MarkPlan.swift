import EarshotAPI
import EarshotModel
import Library

/// Which of an import's favourites, ratings, counts, bookmarks and dates are to be stored. None replaces a newer one.
struct MarkPlan {
    /// All that an import says about one track, album or artist of the library.
    struct Target: Sendable {
        let id: String
        let isTrack: Bool
        let marks: SourceMarks
        /// The items whose first target it is.
        let items: [MatchedItem]
    }

    /// A count's last play may be stamped a little before its scrobble.
    private static let lastPlayError: Milliseconds = 10 * 60_000

    private(set) var changes = ImportChanges()
    private let savedAt: Timestamp
    private let favouriteRoom: Int
    private let bookmarkRoom: Int
    private var favouriteTracks: [(id: String, time: Timestamp)] = []
    private var stars: [(id: String, time: Timestamp)] = []
    private var ratings: [(id: String, rating: Int, time: Timestamp)] = []
    private var counts: [(id: String, place: Int, count: ImportWriter.PlayCount)] = []
    private var bookmarks: [(id: String, position: Milliseconds, comment: String?, time: Timestamp)] = []
    private var datesAdded: [(id: String, time: Timestamp)] = []

    /// In the order in which favourites are to be listed.
    static func targets(of items: [MatchedItem]) -> [Target] {
        let mentions = items.flatMap { item in item.targets.map { (id: $0, item: item) } }
        let targets = mentions.grouped(by: \.id).map { mentions in
            let id = mentions[0].id
            var marks = SourceMarks(format: mentions[0].item.marks.format)
            for mention in mentions { marks.merge(mention.item.marks) }
            let items = mentions.map(\.item).filter { $0.targets[0] == id }
            if items.isEmpty { marks.bookmark = nil }
            return Target(id: id, isTrack: mentions[0].item.subject == .track, marks: marks, items: items)
        }
        func rank(_ target: Target) -> (Int, Timestamp) {
            (target.marks.favouritePlace ?? .max, -(target.marks.favourite?.time ?? 0))
        }
        return targets.filter { $0.marks.favourite != nil }.sorted { rank($0) < rank($1) }
            + targets.filter { $0.marks.favourite == nil }
    }

    /// `savedAt` stands in for the date of a mark that has none.
    init(_ targets: [Target], savedAt: Timestamp, in library: LibraryReader) throws {
        self.savedAt = savedAt
        favouriteRoom = try Entry.countLimit - library.entryCount(of: .favourites)
        bookmarkRoom = try ItemBookmark.countLimit - library.bookmarkCount()
        let marked = targets.filter { $0.marks.hasListening || $0.marks.addedAt != nil }
        let histories = try library.markHistories(of: marked.map(\.id))
        for target in marked {
            let history = histories[target.id] ?? MarkHistory()
            planFavourite(of: target, after: history)
            planRating(of: target, after: history)
            planCounts(of: target, after: history)
            planBookmark(in: target, after: history)
            if let time = target.marks.addedAt, let own = history.addedAt, time < own {
                datesAdded.append((target.id, time))
            }
        }
        changes.favourites = favouriteTracks.count + stars.count
        changes.ratings = ratings.count
        changes.bookmarks = bookmarks.count
        changes.datesAdded = datesAdded.count
    }

    func write(with writer: ImportWriter) throws {
        try writer.addFavourites(favouriteTracks)
        for star in stars { try writer.star(star.id, at: star.time) }
        for rated in ratings { try writer.rate(rated.id, rated.rating, at: rated.time) }
        for counted in counts { try writer.add(counted.count, to: counted.id, place: counted.place) }
        try writer.outdateTotals(of: counts.map(\.id))
        for bookmark in bookmarks {
            try writer.setBookmark(
                in: bookmark.id, at: bookmark.position, comment: bookmark.comment, time: bookmark.time)
        }
        try writer.setDatesAdded(datesAdded)
    }

    /// A mark with no date may be of any age, so it replaces only one from an earlier export.
    private func isNewer(_ time: Timestamp?, than change: MarkHistory.Change?) -> Bool {
        guard let change else { return true }
        return time ?? (change.isImported ? savedAt : .min) > change.time
    }

    private mutating func planFavourite(of target: Target, after history: MarkHistory) {
        guard let favourite = target.marks.favourite else { return }
        guard !history.isFavourite, isNewer(favourite.time, than: history.favouriteChange) else {
            return changes.known += 1
        }
        guard target.isTrack else { return stars.append((target.id, favourite.time ?? savedAt)) }
        guard favouriteTracks.count < favouriteRoom else { return changes.pastLimit += 1 }
        favouriteTracks.append((target.id, favourite.time ?? savedAt))
    }

    private mutating func planRating(of target: Target, after history: MarkHistory) {
        guard let rating = target.marks.rating else { return }
        // Release 0.1.0 did not note when a rating was given.
        let isUndated = history.rating != nil && history.ratingChange == nil
        guard rating.value != history.rating, !isUndated, isNewer(rating.time, than: history.ratingChange)
        else {
            return changes.known += 1
        }
        ratings.append((target.id, rating.value, rating.time ?? savedAt))
    }

    /// Every count is stored, since `PlayTotals` decides what it adds.
    private mutating func planCounts(of target: Target, after history: MarkHistory) {
        var sum = 0
        for item in target.items {
            guard let count = item.marks.playCount else { continue }
            let stored = ImportWriter.PlayCount(
                count: count.value, playedAt: count.time,
                countedUntil: count.time.map { $0 + Self.lastPlayError } ?? savedAt,
                hasAllPlays: item.marks.format == .earshot)
            counts.append((target.id, item.place, stored))
            sum += count.value
        }
        guard sum > 0 else { return }
        let isOwnCount = target.marks.format == .earshot && sum <= history.playCount
        if sum > history.importedCount, !isOwnCount { changes.playCounts += 1 } else { changes.known += 1 }
    }

    /// A listener's own bookmark always stays, since it could not be given back.
    private mutating func planBookmark(in target: Target, after history: MarkHistory) {
        guard let bookmark = target.marks.bookmark else { return }
        let isOwn = history.bookmark != nil && history.bookmarkChange?.isImported == false
        guard !isOwn, bookmark.value != history.bookmark, isNewer(bookmark.time, than: history.bookmarkChange)
        else {
            return changes.known += 1
        }
        guard bookmarks.count < bookmarkRoom else { return changes.pastLimit += 1 }
        bookmarks.append((target.id, bookmark.value, target.marks.bookmarkComment, bookmark.time ?? savedAt))
    }
}
