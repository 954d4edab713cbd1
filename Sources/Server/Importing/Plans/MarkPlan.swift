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
    private var ratings: [(id: String, rating: SourceMarks.Dated<Int>)] = []
    private var counts: [(id: String, item: MatchedItem, count: ImportWriter.PlayCount)] = []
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
        for (id, rating) in ratings {
            try writer.rate(id, rating.value, at: rating.time ?? savedAt, isUndated: rating.time == nil)
        }
        for (id, item, count) in counts {
            try writer.add(count, to: id, place: item.place, source: item.marks.source)
        }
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
        guard rating.value != history.rating,
            mayReplaceRating(with: rating, from: target.marks.format, after: history)
        else { return changes.known += 1 }
        ratings.append((target.id, rating))
    }

    /// A rating with no date may be of any age. It replaces only another such from an earlier export, which tags are not.
    private func mayReplaceRating(
        with rating: SourceMarks.Dated<Int>, from format: ImportFormat, after history: MarkHistory
    ) -> Bool {
        // Release 0.1.0 did not note when a rating was given.
        guard let change = history.ratingChange else { return history.rating == nil }
        guard let time = rating.time else {
            return history.isRatingUndated && format != .fileTags && savedAt > change.time
        }
        return history.isRatingUndated || time > change.time
    }

    /// Every count is stored, since `PlayTotals` decides what it adds.
    private mutating func planCounts(of target: Target, after history: MarkHistory) {
        var sums: [String: Int] = [:]
        for item in target.items {
            guard let count = item.marks.playCount else { continue }
            let stored = ImportWriter.PlayCount(
                count: count.value, playedAt: count.time,
                countedUntil: count.time.map { $0 + Self.lastPlayError } ?? savedAt,
                hasAllPlays: item.marks.format == .earshot)
            counts.append((target.id, item, stored))
            sums[item.marks.source, default: 0] += count.value
        }
        guard let sum = sums.values.max() else { return }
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
