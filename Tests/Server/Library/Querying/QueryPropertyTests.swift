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

@Suite struct QueryPropertyTests {
    private static let ruleFields: [QueryField] = [
        .title, .artist, .albumArtist, .album, .genre, .composer, .year, .bpm, .lossless, .rating, .favourite,
        .playCount, .lastPlayed, .playlist,
    ]
    private static let sortFields: [QueryField] = [.title, .artist, .year, .rating, .playCount, .lastPlayed]

    @Test(arguments: 1...repetitions(usually: 2, thoroughly: 20))
    func aQueryGivesWhatLookingAtEverySongGives(librarySeed: Int) async throws {
        let model = try await NaiveLibrary(seed: librarySeed)
        let partial = try await model.library.musicLibrary.read(for: model.viewer) { reader in
            var partial = 0
            forSeeds(400) { random in
                let subject = random.pick([.track, .track, .album, .artist] as [QuerySubject])
                var query = Self.query(on: subject, &random)
                let all = model.rows(subject)
                let expected = all.filter { model.matches($0, query, on: subject) ?? true }
                if (1..<all.count).contains(expected.count) { partial += 1 }
                func ids(_ page: PageRequest = .everything) throws -> [String] {
                    switch subject {
                    case .track: try reader.tracks(matching: query, page).map(\.item.id.rawValue)
                    case .album: try reader.albums(matching: query, page).map(\.id.rawValue)
                    case .artist: try reader.artists(matching: query, page).map(\.id.rawValue)
                    }
                }

                let found = try ids()
                try #require(found.sorted() == expected.map(\.id).sorted(), "\(subject) \(query)")
                let rows = found.compactMap { id in all.first { $0.id == id } }
                for (one, next) in zip(rows, rows.dropFirst()) {
                    try #require(
                        Self.isInOrder(one, next, by: query.order, on: subject, in: model),
                        "\(subject) \(query)")
                }
                let outline = try reader.outline(of: subject, matching: query)
                try #require(outline.total == found.count)
                for section in outline.sections where query.order.first?.field == .year && subject != .artist
                {
                    let years = rows[section.offset...].prefix(section.count).map {
                        $0.songs[0].year.map(String.init) ?? "#"
                    }
                    try #require(Set(years) == [section.label])
                }

                let page = PageRequest(
                    offset: random.number(0...(found.count + 1)), limit: random.number(1...9))
                try #require(try ids(page) == Array(found.dropFirst(page.offset).prefix(page.limit)))
                let offset = random.number(0...3)
                let limit = random.number(1...12)
                query.offset = offset
                query.limit = limit
                let window = found.dropFirst(offset).prefix(limit)
                try #require(try ids(page) == Array(window.dropFirst(page.offset).prefix(page.limit)))
                try #require(try reader.count(of: subject, matching: query) == window.count)
            }
            return partial
        }
        #expect(partial > 150, "Too few of the queries tell any rows apart.")
    }

    private static func query(on subject: QuerySubject, _ random: inout Seeded) -> LibraryQuery {
        let groups = (0..<random.number(1...3)).map { place in
            RuleGroup(
                random.pick(RuleGroup.Match.allCases),
                rules: (0..<random.number(0...3)).map { _ in rule(on: subject, &random) },
                parent: place == 0 ? nil : random.number(0...(place - 1)))
        }
        let fields =
            random.chance(10) ? [.random] : (0..<random.number(0...2)).map { _ in random.pick(sortFields) }
        var query = LibraryQuery(
            groups: groups, order: fields.map { SortTerm($0, isDescending: random.chance(50)) })
        query.seed = Int64(random.number(0...1000))
        // As Home's shelves ask, which is run in a way of its own.
        if let first = fields.first, [.rating, .playCount, .lastPlayed].contains(first), random.chance(40) {
            query.groups[0].rules.append(QueryRule(first, .isPresent))
        }
        return query
    }

    private static func rule(on subject: QuerySubject, _ random: inout Seeded) -> QueryRule {
        let field = random.pick(ruleFields)
        let comparison = random.pick(
            field == .lastPlayed
                ? [.inTheLast, .notInTheLast, .isPresent, .isMissing] : field.kind.comparisons)
        let values = (0..<comparison.valueCount).map { _ in
            switch field {
            case .title, .album: random.pick(NaiveLibrary.words + ["%", "_", "oo"])
            case .genre: random.pick(NaiveLibrary.genres + ["pop", "华语"])
            case .artist, .albumArtist, .composer:
                random.pick(NaiveLibrary.artists + ["BOB", "ray", "çELIK"])
            case .year: String(random.number(1988...2012))
            case .bpm: String(random.number(60...70))
            case .lastPlayed: String(random.number(0...40))
            case .rating, .playCount: random.pick(["0", "1", "2", "2.5", "3", "5"])
            case .playlist: random.pick(["list", "list", "none"])
            default: String(random.chance(50))
            }
        }
        let isMark = [.rating, .favourite, .playCount, .lastPlayed].contains(field)
        return QueryRule(
            field, of: subject == .track && isMark && random.chance(25) ? .album : nil, comparison,
            values: values)
    }

    private static func isInOrder(
        _ one: NaiveLibrary.Row, _ next: NaiveLibrary.Row, by order: [SortTerm], on subject: QuerySubject,
        in model: NaiveLibrary
    ) -> Bool {
        for term in order.isEmpty ? [SortTerm(.title)] : order where term.field != .random {
            let keys = [one, next].map { row -> String? in
                let values = model.values(of: term.field, for: row, on: subject)
                if term.field == .artist || (term.field == .title && subject == .artist) {
                    return values[0].nameSortKey()
                }
                if term.field == .title { return values[0].sortKey() }
                let number = values.compactMap { Int64($0) }.max() ?? (term.field == .year ? nil : 0)
                return number.map { String(1_000_000_000_000_000 + $0) }
            }
            guard keys[0] != keys[1] else { continue }
            guard let first = keys[0], let second = keys[1] else { return keys[1] == nil }
            return first.utf8.lexicographicallyPrecedes(second.utf8) != term.isDescending
        }
        return true
    }
}
