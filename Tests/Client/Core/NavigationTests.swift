import EarshotModel
import Testing

@testable import EarshotCore

@Suite struct NavigationTests {
    var device = TestDevice()

    /// What comes of a finger that lands at (300, 300), passes these points, rests and lifts.
    mutating func stroke(
        on kinds: [Gestures.Kind], through points: [(Int, Int)] = [], resting time: Milliseconds = 0
    ) -> [Listener.Effect] {
        device.send(.gesture(.touch(x: 300, y: 300, on: kinds)))
        for (x, y) in points { device.send(.gesture(.move(x: x, y: y))) }
        return (device.wait(time) + device.send(.gesture(.lift))).filter {
            if case .wake = $0 { false } else { true }
        }
    }

    @Test mutating func aPressTakesHalfASecondOfHoldingStill() {
        #expect(stroke(on: [.press], resting: 499).isEmpty)
        #expect(
            stroke(on: [.press], through: [(305, 292)], resting: 500) == [
                .gesture(.takeOver), .gesture(.pressed),
            ])
        #expect(stroke(on: [.press], through: [(300, 280)], resting: 900).isEmpty)
    }

    @Test mutating func aSwipeOnlyRevealsHoweverFarItGoes() {
        let opened: [Listener.Effect] = [.gesture(.settle(isRevealed: true))]
        let closed: [Listener.Effect] = [.gesture(.settle(isRevealed: false))]
        #expect(stroke(on: [.reveal], through: [(280, 300), (-900, 300)]) == opened)
        #expect(stroke(on: [.reveal], through: [(280, 300)]) == closed)
        #expect(stroke(on: [.conceal], through: [(0, 300)]) == opened)
        #expect(stroke(on: [.conceal]) == [.gesture(.takeOver)] + closed)
        #expect(
            stroke(on: [.reveal], through: [(298, 250), (100, 250)]).isEmpty, "scrolling stays scrolling")
    }

    @Test mutating func onlyTheTitleTurnsAndOnlyAFullPullRefreshes() {
        device.send(.navigation(.arrived(.home, isPlayerOpen: false, isReturn: false)))
        #expect(stroke(on: [.turn, .pull], through: [(200, 305)]).destinations == [.section(.library)])
        #expect(stroke(on: [.turn], through: [(390, 305)]).destinations.isEmpty)
        #expect(stroke(on: [.press, .pull], through: [(100, 300)]).isEmpty)
        #expect(stroke(on: [.pull], through: [(300, 380)]) == [.gesture(.pull(percent: 0))])
        #expect(stroke(on: [.pull], through: [(300, 420)]).last == .gesture(.pulled))
    }

    @Test mutating func theQueueOpensAtThePlayingTrack() {
        device.play(.album("a"), at: 2)
        let arrival = Listener.Event.navigation(.arrived(.queue, isPlayerOpen: false, isReturn: false))
        #expect(device.send(arrival).destinations == [.queueRow(3)])
        #expect(device.send(arrival).destinations.isEmpty)
    }

    @Test mutating func theMiniPlayerLeadsToTheAlbumAndThenToThePlayer() {
        device.play(.album("a"))
        #expect(device.send(.navigation(.tapMiniPlayer)).destinations == [.album(of: .track("a1"))])
        device.send(.navigation(.showingAlbum(AlbumID(rawValue: "A"))))
        #expect(device.send(.navigation(.tapMiniPlayer)).destinations == [.fullPlayer])
        device.play([.track("x")])
        #expect(device.send(.navigation(.tapMiniPlayer)).destinations == [.fullPlayer])
    }

    @Test mutating func thePageBehindTheFullPlayerCatchesUpWhenThatCloses() {
        device.send(.navigation(.showingAlbum(AlbumID(rawValue: "A"))))
        device.play(.album("a", 1) + .album("b"))
        device.send(.navigation(.arrived(nil, isPlayerOpen: true, isReturn: false)))
        #expect((device.tap(.next) + device.tap(.next)).destinations.isEmpty)
        let effects = device.send(.navigation(.arrived(nil, isPlayerOpen: false, isReturn: true)))
        #expect(effects.destinations == [.follow(.track("b2"))])
    }

    @Test mutating func onlyThePageOfWhatWasPlayingFollows() {
        device.send(.navigation(.showingAlbum(AlbumID(rawValue: "A"))))
        device.play(.album("a", 2))
        device.send(.addToQueue(.album("b"), subject: "B"))
        #expect(device.tap(.playList(.album("b"), index: 0)).destinations.isEmpty)
        device.tap(.jump(to: device.entry("a1")))
        #expect(device.tap(.next).destinations == [.follow(.track("a2"))])
        #expect(device.tap(.next).destinations == [.follow(.track("b1"))])
        #expect(device.tap(.next).destinations.isEmpty)
    }
}
