import EarshotModel

/// The songs, albums or artists on the device, sorted and filtered with no server.
///
/// An album or an artist is judged by those of their songs that are stored.
public struct StoredList: Equatable, Sendable {
    /// The ids of those that pass the filters, in order.
    public let rows: [String]
    /// What the list can be filtered by.
    public let genres: [String]
    public let years: [Int]

    /// `songs` come in order of album, which those that tie keep. Albums and artists that tie are in order of name.
    public init(of subject: QuerySubject, songs: [StoredSong], choice: ListChoice, usualOrder: SortTerm) {
        let all = songs.grouped { $0.row }.map { StoredRow(subject: subject, songs: $0) }
        var shown = all.filter { $0.passes(choice) }
        let sort = choice.sort ?? usualOrder
        if subject != .track { shown = Self.sort(shown, by: SortTerm(.title)) }
        if sort.field == .random {
            var generator = SeededGenerator(choice.seed ?? 0)
            rows = generator.shuffled(shown.map { $0.id })
        } else {
            rows = Self.sort(shown, by: sort).map { $0.id }
        }
        genres = songs.flatMap { $0.genres }.uniqued { $0 }
        years = songs.compactMap { $0.year }.uniqued { $0 }.ordered(by: >)
    }

    /// A row with no value comes last in either direction.
    private static func sort(_ rows: [StoredRow], by term: SortTerm) -> [StoredRow] {
        let keys = rows.map { $0.value(of: term.field) }
        let places = Array(rows.indices).ordered { left, right in
            guard let left = keys[left] else { return false }
            guard let right = keys[right] else { return true }
            return term.isDescending ? left > right : left < right
        }
        return places.map { rows[$0] }
    }
}

/// One row of a `StoredList`, with the songs that it stands for.
private struct StoredRow {
    let subject: QuerySubject
    /// At least one.
    let songs: [StoredSong]

    var id: String { first.row }
    private var first: StoredSong { songs[0] }

    func passes(_ choice: ListChoice) -> Bool {
        if let genre = choice.genre, !songs.contains(where: { $0.genres.contains(genre) }) { return false }
        if let region = choice.region, !songs.contains(where: { $0.region == region }) { return false }
        if let decade = choice.decade, !years.contains(where: { $0 - $0 % 10 == decade }) { return false }
        return choice.flags.allSatisfy(has)
    }

    func value(of field: QueryField) -> Int64? {
        switch field {
        case .album where subject == .track: Int64(first.albumRank)
        case .duration: first.duration
        case .artist: Int64(first.artistRank)
        case .year: years.max().map { Int64($0) }
        case .dateAdded: songs.compactMap { $0.addedAt }.max()
        case .lastPlayed: songs.compactMap { $0.lastPlayedAt }.max() ?? 0
        case .playCount: playCount
        case .rating: Int64(first.rating)
        default: Int64(first.nameRank)
        }
    }

    private var playCount: Int64 { songs.reduce(0) { $0 &+ Int64($1.playCount ?? 0) } }

    /// An album has only that of its latest song.
    private var years: [Int] {
        let all = songs.compactMap { $0.year }
        return subject == .artist ? all : all.max().map { [$0] } ?? []
    }

    private func has(_ flag: ListChoice.Flag) -> Bool {
        switch flag {
        case .favourite: first.isFavourite
        case .unplayed: playCount == 0
        case .downloaded: true
        case .lossless where subject == .artist: songs.contains { $0.isLossless }
        case .lossless: songs.allSatisfy { $0.isLossless }
        }
    }
}
