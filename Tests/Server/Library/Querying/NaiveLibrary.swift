import Accounts
import EarshotAPI
import EarshotModel
import Foundation
import Listening
import ServerCore
import SystemSupport
import TestSupport
import Testing
import Text

@testable import Library

/// A random library on disk, with a plain model of it that answers queries by looking at every song.
struct NaiveLibrary {
    struct Song {
        let title: String
        let artist: String
        let album: String
        let albumArtist: String
        var genres: [String] = []
        var composers: [String] = []
        var year: Int?
        var bpm: Int?
        var isLossless = false
        var isClosed = false
        var stored: Track?
        var id: String { stored?.item.id.rawValue ?? "" }
    }

    /// A song, an album or an artist, with the songs that it stands for.
    struct Row {
        let id: String
        let name: String
        let songs: [Song]
    }

    static let words = [
        "Moon", "moonlight", "Émile", "紅豆", "红豆", "100%", "a_b", "O'Neil", "Zed", "ZED", "月光",
    ]
    static let artists = ["Ann", "Bob Ray", "Çelik", "王菲", "Zoë"]
    static let genres = ["Jazz", "Pop", "K-Pop", "華語"]
    static let day: Milliseconds = 86_400_000

    let library: TestLibrary
    let viewer: Viewer
    private(set) var songs: [Song] = []
    private var ratings: [String: Int] = [:]
    private var favourites: Set<String> = []
    private var plays: [String: [Timestamp]] = [:]
    private var listed: Set<String> = []
    private let now = Timestamp(Date().timeIntervalSince1970 * 1000)

    init(seed: Int) async throws {
        var random = Seeded(seed)
        library = try await TestLibrary(rootNames: ["closed"])
        viewer = try await library.addUser("listener", hearing: "music")
        for number in 0..<16 {
            let (owner, year, isClosed) = (
                random.pick(Self.artists), random.number(1988...2012), random.chance(15)
            )
            let album = "\(random.pick(Self.words)) \(number)"
            for place in 1...random.number(1...6) {
                var song = Song(
                    title: "\(random.pick(Self.words)) \(random.pick(Self.words))",
                    artist: random.chance(20) ? random.pick(Self.artists) : owner, album: album,
                    albumArtist: owner)
                song.genres = Self.genres.filter { _ in random.chance(30) }
                song.composers = Self.artists.filter { _ in random.chance(15) }
                song.year = number % 5 == 0 ? nil : year
                song.bpm = random.chance(60) ? random.number(60...70) : nil
                song.isLossless = number == 3 || (number == 4 && place == 1)
                song.isClosed = isClosed
                try await write(song, number: place)
                songs.append(song)
            }
        }
        try await library.scanner.scan()
        let tracks = try await library.tracks()
        for (place, song) in songs.enumerated() {
            let number = songs[...place].count { $0.album == song.album }
            songs[place].stored = tracks.first { $0.item.album == song.album && $0.number == number }
        }
        songs.removeAll(where: \.isClosed)
        try await mark(&random)
    }

    private func write(_ song: Song, number: Int) async throws {
        let tags: [(frame: String, name: String, value: String?)] = [
            ("TIT2", "title", song.title), ("TPE1", "artist", song.artist), ("TALB", "album", song.album),
            ("TPE2", "albumartist", song.albumArtist), ("TRCK", "track", String(number)),
            ("TCON", "genre", song.genres.joined(separator: "; ").nonEmpty),
            ("TCOM", "composer", song.composers.joined(separator: "; ").nonEmpty),
            ("TDRC", "date", song.year.map(String.init)), ("TBPM", "bpm", song.bpm.map(String.init)),
        ].filter { $0.value != nil }
        let folder = library.scratch.path / (song.isClosed ? "closed" : "music") / FilePath(song.album)
        try folder.createFolder()
        if song.isLossless {
            let named = Dictionary(uniqueKeysWithValues: tags.map { ($0.name, $0.value ?? "") })
            try await Samples.encode(to: folder / "\(number).flac", tags: named)
        } else {
            let frames = Dictionary(uniqueKeysWithValues: tags.map { ($0.frame, $0.value ?? "") })
            try (folder / "\(number).mp3").write(Samples.mp3(frames, sound: "\(song.album)\(number)"))
        }
    }

    /// The owner plays and rates too, which must never show.
    private mutating func mark(_ random: inout Seeded) async throws {
        var own: [(Change, Timestamp)] = [(.createPlaylist(PlaylistID(rawValue: "list"), name: "List"), now)]
        var others: [Change] = []
        for subject in QuerySubject.allCases {
            for row in rows(subject) {
                let item = ItemID(rawValue: row.id)
                if random.chance(40) { ratings[row.id] = random.number(1...5) }
                if let rating = ratings[row.id] { own.append((.rate([row.id], rating: rating), now)) }
                if random.chance(30) { others += [.rate([row.id], rating: 2), .played(item)] }
                if random.chance(30) {
                    favourites.insert(row.id)
                    let entry = Change.addEntries(
                        [Slot(id: item.asFavourite, item: item)], to: .favourites, before: nil)
                    own.append((subject == .track ? entry : .setFavourite([row.id], isFavourite: true), now))
                }
                guard subject == .track else { continue }
                plays[row.id] = (0..<max(random.number(-3...3), 0)).map { _ in
                    now - Milliseconds(random.number(0...40)) * Self.day - Self.day / 2
                }
                own += plays[row.id, default: []].map { (.played(item), $0) }
                guard random.chance(30) else { continue }
                listed.insert(row.id)
                own.append(
                    (
                        .addEntries(
                            [Slot(id: .unique(), item: item)], to: PlaylistID(rawValue: "list"), before: nil),
                        now
                    ))
            }
        }
        let receipt = try await library.apply(
            own.map { .init(id: .unique(), madeAt: $1, change: $0) }, as: viewer)
        try #require(receipt.refused.isEmpty)
        try await library.apply(others.map { .init(id: .unique(), madeAt: now, change: $0) })
    }

    func rows(_ subject: QuerySubject) -> [Row] {
        switch subject {
        case .track:
            return songs.map { Row(id: $0.id, name: $0.title, songs: [$0]) }
        case .album:
            return songs.grouped(by: \.album).map {
                Row(id: $0[0].stored?.albumID.rawValue ?? "", name: $0[0].album, songs: $0)
            }
        case .artist:
            return songs.compactMap(\.stored).flatMap { $0.artists + $0.albumArtists }.uniqued(by: \.id).map {
                artist in
                Row(
                    id: artist.id.rawValue, name: artist.name,
                    songs: songs.filter { $0.albumArtist == artist.name })
            }
        }
    }

    func matches(_ row: Row, _ query: LibraryQuery, on subject: QuerySubject, group place: Int = 0) -> Bool? {
        let group = query.groups[place]
        let inner = query.groups.indices.filter { query.groups[$0].parent == place }
        let answers =
            group.rules.map { holds($0, for: row, on: subject) }
            + inner.compactMap { matches(row, query, on: subject, group: $0) }
        return answers.isEmpty ? nil : group.match == .all ? !answers.contains(false) : answers.contains(true)
    }

    private func holds(_ rule: QueryRule, for row: Row, on subject: QuerySubject) -> Bool {
        var row = row
        var subject = subject
        if rule.subject == .album {
            row = rows(.album).first { $0.name == row.songs[0].album } ?? row
            subject = .album
        }
        let wanted = rule.values
        let found = values(of: rule.field, for: row, on: subject).contains { value in
            let number = Double(value) ?? .nan
            let bounds = wanted.compactMap(Double.init).sorted()
            return switch rule.comparison.negated ?? rule.comparison {
            case .equals: value.nameKey == wanted[0].nameKey
            case .contains: value.nameKey.contains(wanted[0].nameKey)
            case .startsWith: value.nameKey.hasPrefix(wanted[0].nameKey)
            case .endsWith: value.nameKey.hasSuffix(wanted[0].nameKey)
            case .greaterThan: number > bounds[0]
            case .lessThan: number < bounds[0]
            case .between: bounds[0] <= number && number <= bounds[1]
            case .inTheLast: number > Double(now) - bounds[0] * Double(Self.day)
            default: value != "0"
            }
        }
        return found != (rule.comparison.negated != nil)
    }

    func values(of field: QueryField, for row: Row, on subject: QuerySubject) -> [String] {
        let times = row.songs.flatMap { plays[$0.id] ?? [] }
        let albums = row.songs.grouped(by: \.album)
        return switch field {
        case .title: [row.name]
        case .artist:
            subject == .artist ? [row.name] : row.songs.map(subject == .track ? \.artist : \.albumArtist)
        case .albumArtist: subject == .artist ? [row.name] : row.songs.map(\.albumArtist)
        case .album: row.songs.map(\.album)
        case .genre: row.songs.flatMap(\.genres)
        case .composer: row.songs.flatMap(\.composers)
        case .year: row.songs.compactMap(\.year).map(String.init)
        case .bpm: row.songs.compactMap(\.bpm).map(String.init)
        case .lossless: albums.map { String($0.allSatisfy(\.isLossless)) }
        case .rating: [String(ratings[row.id] ?? 0)]
        case .favourite: [String(favourites.contains(row.id))]
        case .playCount: [String(times.count)]
        case .lastPlayed: times.max().map { [String($0)] } ?? []
        case .playlist: row.songs.contains { listed.contains($0.id) } ? ["list"] : []
        default: []
        }
    }
}
