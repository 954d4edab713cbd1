import EarshotModel
import Testing

@testable import EarshotCore

@Suite struct RedoTests {
    var device = TestDevice()

    var notices: NoticesView { device.listener.notices }

    @Test mutating func editsAreRedoneInTheirOrderAndNamed() {
        device.play(.album("a", 1))
        device.send(.addToQueue([.track("x")], subject: "x"))
        device.send(.playNext([.track("y")], subject: "y"))
        #expect(notices.lastUndoneEdit == nil && device.send(.redo).isEmpty)
        device.send(.undo)
        device.send(.undo)
        #expect(notices.lastUndoneEdit == EditName(.addToQueue, "x"))
        #expect(device.send(.redo).contains(.redone(EditName(.addToQueue, "x"))))
        #expect(device.titles == "a1 x" && notices.lastEdit == EditName(.addToQueue, "x"))
        device.send(.redo)
        #expect(device.titles == "a1 y x" && notices.lastUndoneEdit == nil)
    }

    @Test mutating func whatIsAddedAgainIsStillToComeHoweverFarTheQueueHasMoved() {
        device.play(.album("a", 2))
        device.send(.addToQueue([.track("x")], subject: "x"))
        device.send(.playNext([.track("y")], subject: "y"))
        device.send(.undo)
        device.send(.undo)
        device.play(.album("b", 2))
        device.send(.redo)
        device.send(.redo)
        #expect(device.queue.upcoming.map(\.item.title) == ["y", "b2", "x"])
    }

    @Test mutating func aStepThatTheShellCouldNotTakeCanBeAskedForAgain() {
        device.send(.edited(subject: "tags", 7))
        device.send(.undo)
        device.send(.shellStepFailed(7, wasUndo: true))
        #expect(notices.lastUndoneEdit == nil)
        #expect(device.send(.undo).contains(.revert(7)))
        device.send(.redo)
        device.send(.shellStepFailed(7, wasUndo: false))
        #expect(notices.lastEdit == nil)
        #expect(device.send(.redo).contains(.reapply(7)))
    }

    @Test mutating func aNewEditLeavesNothingToRedo() {
        device.send(.addToQueue([.track("x")], subject: "x"))
        device.send(.undo)
        device.send(.addToQueue([.track("y")], subject: "y"))
        device.send(.redo)
        #expect(device.titles == "y" && notices.lastUndoneEdit == nil)
    }

    @Test mutating func aNewPlaylistIsRestoredWithItsTracks() throws {
        device.send(.read(.list([])))
        device.send(.playlists(.create(name: "P", items: .album("a"))))
        let playlist = try #require(device.listener.playlists.list?.first)
        device.send(.undo)
        #expect(device.send(.redo).changes == [.restorePlaylist(playlist.id)])
        #expect(device.listener.playlists.list == [playlist])
    }

    @Test mutating func aRatingIsGivenAgain() {
        device.send(.marks(.rate([Mark(id: "a", rating: 2)], rating: 5, subject: "")))
        device.send(.undo)
        #expect(device.send(.redo).changes == [.rate(["a"], rating: 5)])
        #expect(device.send(.undo).changes == [.rate(["a"], rating: 2)])
    }

    @Test mutating func theShellIsToldToRepeatItsOwnEdit() {
        device.send(.edited(subject: "tags", 7))
        #expect(device.send(.undo).contains(.revert(7)))
        #expect(device.send(.redo).contains(.reapply(7)))
        #expect(device.send(.undo).contains(.revert(7)))
    }
}
