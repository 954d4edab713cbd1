import EarshotModel
import TestSupport
import Testing

@testable import EarshotCore

@Suite struct QueryEditingTests {
    @Test func namesStartFromAAndCountsFromTheMostAndASecondChoiceReverses() {
        var choice = ListChoice()
        let fields: [QueryField] = [.title, .playCount, .playCount, .artist, .random, .random]
        let orders = fields.enumerated().map { seed, field in
            choice.sort(by: field, usualOrder: SortTerm(.title), seed: Int64(seed))
            return choice.sort?.isDescending
        }
        #expect(orders == [true, true, false, false, false, false])
        #expect(choice.seed == 5)
    }

    @Test func aThirdChoiceGivesAListItsOwnOrderBack() {
        var choice = ListChoice()
        let fields: [QueryField] = [.title, .title, .title, .title, .playCount, .playCount, .playCount]
        let orders = fields.map { field in
            choice.cycleSort(by: field)
            return choice.sort?.isDescending
        }
        #expect(orders == [false, true, nil, false, true, false, nil])
    }

    @Test func favouriteArtistsIncludeGuests() {
        var choice = ListChoice()
        choice.flags = [.favourite]
        choice.decade = 1990
        let artists = LibraryQuery(where: [QueryRule(.hasAlbums, .equals, "true")])
        #expect(
            choice.applied(to: artists, downloads: QueryRule(.id, .equals)).rules == [
                QueryRule(.favourite, .equals, "true"), QueryRule(.year, .between, "1990", "1999"),
            ])
    }

    @Test(arguments: [
        ("1995", true), (" １９９５ ", true), ("-4.5", true), ("", false), ("199x", false), ("4,5", false),
        ("-", false),
    ])
    func aNumberMustBeOneBeforeItIsSaved(typed: String, isFinished: Bool) {
        var editor = RuleEditor()
        editor.handle(.changeRule(0, group: 0, change: .field(.year)))
        editor.handle(.changeRule(0, group: 0, change: .value(typed, place: 0)))
        #expect((editor.unfinishedRule == nil) == isFinished)
        #expect(editor.finishedPart.rules.isEmpty != isFinished)
    }

    @Test func removingAGroupTakesThoseWithinItAndKeepsTheOthersInPlace() {
        var editor = RuleEditor()
        for parent in [0, 1, 0, 3] { editor.handle(.addGroup(parent: parent)) }
        editor.handle(.removeGroup(1))
        #expect(editor.query.groups.map(\.parent) == [nil, 0, 1])
        #expect(editor.query.groups.map(\.match) == [.all, .any, .all])
    }

    @Test(arguments: 1...20)
    func anyEditsLeaveGroupsThatHangTogetherAndRulesWithTheirValues(seed: Int) {
        var random = Seeded(seed)
        var editor = RuleEditor()
        for _ in 0..<200 {
            let group = random.number(-1...4)
            let rule = random.number(-1...2)
            editor.handle(
                random.pick([
                    .addGroup(parent: group), .removeGroup(group), .addRule(group: group),
                    .removeRule(rule, group: group),
                    .changeRule(rule, group: group, change: .field(random.pick(QueryField.allCases))),
                    .changeRule(
                        rule, group: group, change: .comparison(random.pick(RuleComparison.allCases))),
                    .changeRule(rule, group: group, change: .value("7", place: random.number(-1...2))),
                ]))
            let groups = editor.query.groups
            #expect(groups.indices.allSatisfy { groups[$0].parent.map((0..<$0).contains) ?? ($0 == 0) })
            #expect(editor.query.rules.allSatisfy { $0.values.count == $0.comparison.valueCount })
        }
    }
}
