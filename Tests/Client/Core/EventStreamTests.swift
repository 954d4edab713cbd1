import EarshotModel
import Testing

@testable import EarshotCore

@Suite struct EventStreamTests {
    private func connectedDevice() -> TestDevice {
        var device = TestDevice()
        device.stream(.visibilityChanged(isVisible: true))
        device.stream(.opened)
        return device
    }

    @Test func anOpenedStreamCatchesUpOnEverything() {
        var device = TestDevice()
        #expect(device.log.ofStream == [])
        #expect(device.stream(.visibilityChanged(isVisible: true)) == [.open])
        let effects = device.send(.eventStream(.opened))
        #expect(effects.ofStream == [.refresh(.everything)])
        #expect(effects.contains(.readCorrections(since: nil)))
    }

    @Test func itIsTriedAgainForEverAndAtLeastEveryThreeSeconds() {
        var device = connectedDevice()
        for delay: Milliseconds in [500, 1000, 2000, 3000, 3000, 3000] {
            #expect(device.stream(.unreachable) == [.close])
            #expect(device.wait(delay - 1).ofStream == [])
            #expect(device.wait(1).ofStream == [.open])
        }
        #expect(device.listener.cache.view.isOffline)

        device.stream(.opened)
        #expect(!device.listener.cache.view.isOffline)
        device.stream(.dropped)
        #expect(device.wait(500).ofStream == [.open])
    }

    @Test func aLostConnectionReplacesAStreamThatSeemsOpen() {
        var device = connectedDevice()
        #expect(device.send(.cache(.connectionLost)).ofStream == [.close])
        #expect(device.wait(500).ofStream == [.open])
    }

    @Test func aClockThatIsSetBackDoesNotHoldItUp() {
        var device = connectedDevice()
        device.stream(.dropped)
        #expect(device.wait(-60_000).ofStream == [.open])
    }

    @Test func anEndedSignInIsNotTriedAgain() {
        var device = connectedDevice()
        #expect(device.stream(.signedOut) == [.close])
        #expect(device.wait(60_000).ofStream == [])
    }

    @Test func outOfSightOnlyAPlayingAppHoldsAStream() {
        var device = connectedDevice()
        device.play(.album("a"))
        #expect(device.stream(.visibilityChanged(isVisible: false)) == [])
        #expect(device.tap(.pause).ofStream == [.close])
        #expect(device.stream(.reopen) == [])
        #expect(device.stream(.unreachable) == [])
        #expect(!device.listener.cache.view.isOffline)
        #expect(device.tap(.play).ofStream == [.open])
    }

    @Test func aScanRefreshesTheLibraryAtOnceAndThenOnceASecond() {
        var device = connectedDevice()
        #expect(device.stream(.received(.libraryChanged)) == [.refresh(.library)])
        #expect(device.stream(.received(.libraryChanged)) == [])
        #expect(device.stream(.received(.libraryChanged)) == [])
        #expect(device.wait(1000).ofStream == [.refresh(.library)])
        #expect(device.wait(1000).ofStream == [])
        #expect(device.stream(.received(.libraryChanged)) == [.refresh(.library)])
    }

    @Test func anEventRefreshesWhatItIsAbout() {
        var device = connectedDevice()
        #expect(device.stream(.received(.lyricsFound)) == [.refresh(.lyrics)])
        #expect(device.stream(.received(.playlistsChanged)) == [.refresh(.playlists)])
        #expect(device.send(.eventStream(.received(.itemsCorrected))) == [.readCorrections(since: nil)])
        let refreshed = ServerEventKind.allCases.compactMap(ServerData.init(outdatedBy:))
        #expect(Set(refreshed) == Set(ServerData.allCases).subtracting([.everything]))
    }
}

extension TestDevice {
    @discardableResult
    fileprivate mutating func stream(_ event: EventStream.Event) -> [EventStream.Effect] {
        send(.eventStream(event)).ofStream
    }
}

extension [Listener.Effect] {
    fileprivate var ofStream: [EventStream.Effect] {
        compactMap { if case .eventStream(let effect) = $0 { effect } else { nil } }
    }
}
