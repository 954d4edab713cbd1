import EarshotModel
import Testing

@testable import EarshotCore

/// An output that is meant to play, but stays silent without failing.
@Suite struct StallTests {
    var device = TestDevice()
    let album = [Item].album("a", 3)

    mutating func stall(at position: Milliseconds) {
        device.play(album)
        device.tap(.seek(to: position))
        device.report(.waiting)
    }

    @Test mutating func aStuckTrackIsLoadedAgainAtItsPlaceAndKeepsItsSuccessor() throws {
        stall(at: 37_000)
        #expect(device.wait(19_000).commands.isEmpty)

        let effects = device.wait(1000)
        let load = try #require(effects.loads.first)
        #expect(effects.commands.starts(with: [.load(load, at: 37_000), .play]))
        #expect(effects.loads.map(\.item) == [album[0], album[1]])
        device.report(.playing)
        #expect(device.wait(60_000).commands.isEmpty && device.view.status == .playing)
    }

    @Test func aTrackOnTheDeviceIsLoadedAgainSooner() {
        var player = Player(decoders: Decoders(formats: [.mp3, .flac]))
        var chooser = player.playback.chooser
        let rendition = chooser.rendition(of: album[0])
        chooser.stored[album[0].id] = [RenditionChooser.Stored(rendition: rendition, isDownload: true)]
        _ = player.take(chooser, at: 0)
        _ = player.handle(.playList(album, index: 0), at: 0)
        let token = player.playback.token

        #expect(player.deadlines.compactMap { $0 } == [8000])
        _ = player.wake(at: 8000)
        #expect(player.playback.token != token && player.playback.rendition == rendition)
    }

    @Test mutating func aConversionStaysTheConversion() throws {
        device.play(album)
        let conversion = try #require(device.report(.failed(.undecodable)).loads.first)
        #expect(conversion.profile != .original)
        #expect(device.wait(20_000).loads.first?.profile == conversion.profile)
    }

    @Test mutating func afterTwoTriesItIsLeftToLoad() {
        stall(at: 5000)
        let tries = (0..<5).map { _ in !device.wait(20_000).loads.isEmpty }
        #expect(tries == [true, true, false, false, false])
        #expect(device.view.status == .loading && device.view.failure == nil)
    }

    @Test mutating func neitherProgressNorAPauseIsAStall() {
        stall(at: 5000)
        device.listen(seconds: 15)
        #expect(device.wait(15_000).commands.isEmpty)
        device.tap(.pause)
        #expect(device.wait(60_000).commands.isEmpty)
    }
}
