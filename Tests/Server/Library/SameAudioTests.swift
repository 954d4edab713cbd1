import Database
import EarshotAPI
import EarshotModel
import Library
import SystemSupport
import TestSupport
import Testing

/// What counts as the same audio, when no tag says that two files are one song.
@Suite struct SameAudioTests {
    let library: TestLibrary

    init() async throws {
        library = try await TestLibrary()
    }

    @discardableResult
    private func record(
        _ sound: String, as name: FilePath, _ options: [FilePath] = []
    ) async throws -> FilePath {
        let path = library.music / name
        try await run(
            "ffmpeg", ["-v", "error", "-y", "-f", "lavfi", "-i", FilePath(sound)] + options + [path])
        return path
    }

    /// Scans, and returns the path of the track that the id leads to.
    private func holder(of track: Track) async throws -> String? {
        try await library.scanner.scan()
        guard case .track(let found) = try await library.read({ try $0.entry(track.item.id.rawValue) }) else {
            return nil
        }
        return found.file.path
    }

    @Test(arguments: [["红豆"], ["红豆", "Track 01"]])
    func aSongThatIsRenamedAndRetaggedIsKnownUnlessItsAudioCameUnderThreeTitles(others: [String]) async throws
    {
        func write(_ title: String) throws -> FilePath {
            try library.write(ReturningFileTests.song("1", ["TIT2": title]), to: "\(title)/1.mp3")
        }
        let path = try write("Red Bean")
        for title in others { _ = try write(title) }
        try await library.scanner.scan()
        let original = try await library.track("Red Bean")
        try path.remove()
        _ = try write("Corrected")
        #expect(try await holder(of: original) == (others.count == 1 ? "Corrected/1.mp3" : nil))
    }

    @Test func aWAVThatWentMissingUnderTheFirstFormatIsNotAnyOtherThatStartsWithSilence() async throws {
        let path = try await record("sine=440:duration=4,adelay=300", as: "first.wav")
        try await library.scanner.scan()
        let original = try await library.track("first")
        try path.remove()
        _ = try await library.data.database.write { try $0.execute("UPDATE file SET audio_samples = NULL") }
        try await record("sine=660:duration=4,adelay=300", as: "second.wav")
        #expect(try await holder(of: original) == nil)
    }

    @Test func aWAVIsNotReplacedByALongerSongWithTheSameSecondsOfSilence() async throws {
        let format: [FilePath] = ["-ar", "96000", "-ac", "2", "-c:a", "pcm_s24le"]
        try await record("sine=440:duration=2,adelay=1200", as: "1.wav", format)
        try await library.scanner.scan()
        let original = try await library.track("1")
        try await record("sine=660:duration=9,adelay=1200", as: "1.wav", format)
        #expect(try await holder(of: original) == nil)
    }

    @Test(arguments: ["wav", "mp3"])
    func aMixWithAnotherEndingIsOtherAudio(format: String) async throws {
        let options: [FilePath] = ["-b:a", "320k"]
        let path = try await record("anoisesrc=d=40:seed=1", as: "first.\(format)", options)
        try await library.scanner.scan()
        let original = try await library.track("first")
        try path.remove()
        try await record(
            "anoisesrc=d=40:seed=1,volume=0.5:enable='gte(t,34)'", as: "second.\(format)", options)
        #expect(try await holder(of: original) == nil)
    }

    @Test(arguments: ["wav", "mp3", "m4a"])
    func aLongFileIsKnownAfterARenameAndARetag(format: String) async throws {
        let path = try await record("anoisesrc=d=40", as: "first.\(format)", ["-b:a", "320k", "-ac", "2"])
        try await library.scanner.scan()
        let original = try await library.track("first")
        let comment: FilePath = "comment=\(String(repeating: "x", count: 100_000))"
        let retagged = library.music / "second.\(format)"
        try await run("ffmpeg", ["-v", "error", "-i", path, "-c", "copy", "-metadata", comment, retagged])
        try path.remove()
        #expect(try await holder(of: original) == "second.\(format)")
    }
}
