import EarshotModel
import TestSupport
import Testing

@testable import EarshotCore

@Suite struct QueueTests {
    var device = TestDevice()

    init() {
        device.send(.outline(.show(first: 0, count: 100)))
        device.play(.album("a"))
    }

    /// A heading is its album's letter, with + if it is folded.
    var rows: String {
        device.listener.outline.view.rows.map { row in
            row.group.map { (row.entry.item.album ?? "") + ($0.isOpen ? "" : "+") } ?? row.entry.item.title
        }.joined(separator: " ")
    }

    func key(_ title: String, isGroup: Bool = false) -> QueueOutline.Key {
        QueueOutline.Key(entry: device.entry(title), isGroup: isGroup)
    }

    @Test mutating func playingAnAlbumKeepsTheOldQueue() {
        device.play(.album("b"), at: 1)
        #expect(device.titles == "a1 a2 a3 b1 b2 b3" && device.view.item?.title == "b2")
        device.play(.album("a"), at: 2)
        #expect(device.titles == "a1 a2 a3 b1 b2 b3 a1 a2 a3")
    }

    @Test mutating func anotherTrackOfTheListJustAddedOnlyJumpsHoweverItHasBeenEdited() {
        device.send(.playNext([.track("x")], subject: "x"))
        device.send(.addToQueue([.track("y")], subject: "y"))
        device.send(.outline(.remove(key("a2"))))
        device.play(.album("a"), at: 2)
        #expect(device.titles == "a1 a3 x y" && device.view.item?.title == "a3")
        device.play(.album("a"), at: 1)
        #expect(device.titles == "a1 a3 y a1 a2 x a3", "what was removed can still be played")
    }

    @Test mutating func repeatLeavesTheHistoryOut() {
        device.play(.album("b"), at: 2)
        #expect(device.tap(.cycleRepeat).loads.map(\.item.title) == ["b1"])
        #expect(device.tap(.cycleRepeat).loads.map(\.item.title) == ["b3"])
        device.tap(.next)
        #expect(device.view.item?.title == "b1" && device.view.repeatMode == .one)
    }

    @Test mutating func aShuffleLeavesTheHistoryOutAndCanBeUndone() {
        device.play(.album("b", 9), at: 1)
        let before = device.titles
        device.tap(.toggleShuffle)
        #expect(device.titles != before && device.titles.hasPrefix("a1 a2 a3 b1 b2 "))
        device.send(.playNext([.track("x")], subject: "x"))
        device.send(.addToQueue([.track("y")], subject: "y"))
        device.tap(.toggleShuffle)
        #expect(device.titles == before.replacing("b2", with: "b2 x") + " y")
    }

    @Test mutating func afterAShuffleATapLosesNothingAndPlayIsInOrder() {
        let album = [Item].album("b", 9)
        device.tap(.shuffleList(album))
        let last = device.queue.entries[11].item
        device.play(album, at: album.firstIndex(of: last) ?? 0)
        #expect(device.view.item == last && device.queue.upcoming.count == 7)
        device.tap(.playInOrder(album))
        #expect(device.queue.upcoming.map(\.item) == Array(album[1...]) && !device.view.isShuffled)
    }

    @Test mutating func thePageGroupsByAlbumAndFoldsTheHistory() {
        device.play(.album("b", 2))
        device.send(.addToQueue([.track("x"), .track("c1")], subject: ""))
        #expect(rows == "A+ B b1 b2 x c1")
        device.send(.outline(.toggle(key("a1", isGroup: true))))
        device.send(.outline(.toggle(key("b1", isGroup: true))))
        #expect(rows == "A a1 a2 a3 B+ x c1")

        device.send(.navigation(.arrived(.queue, isPlayerOpen: false, isReturn: false)))
        #expect(device.send(.navigation(.choose(.queue))).destinations == [.queueRow(5)])
        #expect(rows == "A a1 a2 a3 B b1 b2 x c1")
    }

    @Test mutating func tracksAndGroupsAreDraggedAndStepped() {
        device.send(.addToQueue(.album("b", 2), subject: "B"))
        #expect(device.send(.outline(.drop(key("a3"), above: 2))).loads.map(\.item.title) == ["a3"])
        #expect(rows == "A a1 a3 a2 B b1 b2")
        device.send(.outline(.step(key("b1", isGroup: true), by: -1)))
        device.send(.outline(.step(key("a3"), by: 1)))
        #expect(rows == "B b1 b2 A a1 a2 a3" && device.view.item?.title == "a1")
        device.send(.outline(.drop(key("b1", isGroup: true), above: 2)))
        #expect(
            device.listener.notices.lastEdit == EditName(.move, "a3"), "a group cannot be dropped into itself"
        )
    }

    @Test mutating func aTrackOfAFoldedGroupCanBeMovedAndRemoved() {
        device.send(.addToQueue(.album("b"), subject: "B"))
        device.send(.outline(.toggle(key("b1", isGroup: true))))
        device.send(.outline(.step(key("b3"), by: -1)))
        device.send(.outline(.remove(key("b1"))))
        #expect(device.queue.upcoming.map(\.item.title) == ["a2", "a3", "b3", "b2"])
        device.send(.outline(.place(key("b2"), before: key("a3").entry)))
        device.send(.outline(.place(key("a2"), before: nil)))
        #expect(device.queue.upcoming.map(\.item.title) == ["b2", "a3", "b3", "a2"])
    }

    @Test mutating func removingWhatPlaysGoesOnAndUndoComesBackToTheSecond() {
        device.send(.addToQueue(.album("b"), subject: "B"))
        device.listen(seconds: 42)
        device.send(.outline(.remove(key("a1", isGroup: true))))
        #expect(device.view.item?.title == "b1" && device.view.status == .loading)
        #expect(device.listener.notices.lastEdit == EditName(.remove, "A"))
        device.send(.undo)
        #expect(
            device.titles == "a1 a2 a3 b1 b2 b3" && device.view.item?.title == "a1"
                && device.position == 42_000)
    }

    @Test mutating func removingEverythingStopsTheSound() throws {
        #expect(device.send(.outline(.remove(key("a1", isGroup: true)))).commands.first == .pause)
        #expect(try device.view.status == .idle && device.relaunched().titles == "")
        #expect(device.send(.undo).commands.contains(.play))
    }

    @Test(arguments: [0, 3, Entry.countLimit + 4])
    mutating func aFullQueueDropsHistoryAndStillPlaysTheChosenItem(index: Int) {
        device.tap(.playList((0..<(Entry.countLimit + 5)).map { .track("-\($0)") }, index: index))
        #expect(device.queue.entries.count == Entry.countLimit && device.view.item?.title == "-\(index)")
        device.send(.playNext([.track("x")], subject: "x"))
        #expect(device.queue.entries.count == Entry.countLimit && device.view.item?.title == "-\(index)")
        #expect((device.listener.notices.trouble == .queueFull) == (index < 4))
    }

    @Test mutating func undoingAndRedoingEveryEditGivesTheQueueBack() {
        device.play(.album("b", 4), at: 1)
        device.send(.addToQueue(.album("c") + [.track("x")], subject: "the start"))
        let start = device
        forSeeds(500) { random in
            var device = start
            for _ in 0..<random.number(1...12) {
                let rows = device.listener.outline.view.rows
                guard !rows.isEmpty else { break }
                let row = random.pick(rows)
                let key = QueueOutline.Key(entry: row.entry.id, isGroup: row.group != nil)
                device.send(
                    random.pick([
                        .outline(.remove(key)), .outline(.drop(key, above: random.number(0...rows.count))),
                        .outline(.step(key, by: random.pick([-1, 1]))), .outline(.toggle(key)),
                        .playNext(.album("d", 2), subject: ""), .addToQueue([.track("y")], subject: ""),
                    ]))
            }
            try #require(try device.relaunched().queue.entries == device.queue.entries)
            let edited = device.queue
            for _ in 0..<2 {
                while device.listener.notices.lastEdit?.subject != "the start" { device.send(.undo) }
                try #require(device.queue.entries == start.queue.entries)
                try #require(
                    device.queue.current == start.queue.current && device.queue.start == start.queue.start)
                while device.listener.notices.lastUndoneEdit != nil { device.send(.redo) }
                try #require(device.queue.entries == edited.entries)
                try #require(device.queue.current == edited.current && device.queue.start == edited.start)
            }
        }
    }
}
