import EarshotModel
import Testing

@testable import EarshotCore

@Suite struct DecodersTests {
    let formats: [AudioFormat] = [.mp3, .flac, .aac, .vorbis]

    @Test(arguments: [
        (AudioFormat.mp3, Profile.remux), (.aac, .remux), (.flac, .remux), (.ape, .remux),
        (.vorbis, .original),
        (.wma, .aac256),
    ])
    func theSourceIsRemuxedWhereThatLosesNothing(format: AudioFormat, profile: Profile) {
        let decoders = Decoders(formats: formats, joinable: [.mp3, .aac, .flac])
        #expect(decoders.profile(for: .track("a", format), at: .source) == profile)
    }

    @Test func whatCannotBeJoinedIsNotRemuxed() {
        let decoders = Decoders(formats: formats, joinable: [.aac])
        #expect(decoders.profile(for: .track("a", .mp3), at: .source) == .original)
        #expect(decoders.profile(for: .track("a", .ape), at: .source) == .flac)
    }

    @Test func aLowerQualityIsTakenOnlyIfItSavesData() {
        let decoders = Decoders(formats: formats, joinable: [.mp3, .aac, .flac])
        var item = Item.track("a", .mp3)
        item.size = item.length * 128 / 8
        #expect(decoders.profile(for: item, at: .kbps128) == .remux)
        #expect(decoders.profile(for: item, at: .kbps96) == .aac96)
    }
}
