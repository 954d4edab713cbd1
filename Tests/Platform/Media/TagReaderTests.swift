import Cryptography
import Foundation
import Media
import SystemSupport
import TestSupport
import Testing

@Suite struct TagReaderTests {
    let scratch: Scratch
    let reader: TagReader

    init() throws {
        scratch = try Scratch()
        reader = TagReader(worker: try Places.tagWorker, processes: 1)
    }

    func read(_ path: FilePath) async throws -> AudioFile {
        try await reader.read([path])[0].get()
    }

    @Test(arguments: [
        ("mp3", "libmp3lame", "mp3"), ("flac", "flac", "flac"), ("m4a", "aac", "aac"),
        ("m4a", "alac", "alac"), ("ogg", "libvorbis", "vorbis"), ("opus", "libopus", "opus"),
        ("wav", "pcm_s16le", "pcm"), ("wv", "wavpack", "wavpack"), ("wma", "wmav2", "wma"),
    ])
    func whatFFmpegWritesIsRead(fileExtension: String, encoder: String, codec: String) async throws {
        let path = scratch.path / "song.\(fileExtension)"
        try await Samples.encode(
            to: path, tags: ["title": "月光", "artist": "Björk"], options: ["-c:a", FilePath(encoder)])
        let file = try await read(path)
        #expect(file.codec == codec && (950...1100).contains(file.milliseconds))
        #expect(file.tags.byName["TITLE"] == ["月光"] && file.tags.byName["ARTIST"] == ["Björk"])
    }

    @Test(
        .enabled(if: Places.fixtures != nil),
        arguments: ["mp3", "flac", "m4a", "ogg", "ape", "wma"])
    func theFrontCoverIsFoundInEveryKindOfTag(fileExtension: String) async throws {
        let folder = try #require(Places.fixtures) / "audio/mediafile"
        let front = try (folder / "image-2x3.png").contents(limit: 1 << 20)
        let path = folder / "image.\(fileExtension)"
        let picture = try #require(try await reader.picture(in: path))
        // An MP4 does not say which of its pictures is the front.
        if fileExtension != "m4a" { #expect(picture == front) }
        #expect(try await read(path).pictureName == Digest.name(of: picture))
    }

    @Test func aMisnamedFileIsReadAsWhatItIs() async throws {
        try await Samples.encode(to: scratch.path / "real.flac")
        try (scratch.path / "real.flac").move(to: scratch.path / "fake.mp3")
        #expect(try await read(scratch.path / "fake.mp3").codec == "flac")
    }

    @Test func eachUnreadableFileHasItsReason() async throws {
        let paths = try [
            scratch.write([], to: "empty.mp3"), scratch.write("not music".utf8, to: "text.mp3"),
            scratch.write("#EXTM3U\n#EXTINF:1,\ngood.mp3\n".utf8, to: "list.dsf"), scratch.path / "gone.mp3",
            scratch.write(Samples.mp3([:]), to: "good.mp3"),
        ]
        let faults = try await reader.read(paths).map {
            if case .failure(let fault) = $0 { fault } else { nil } as UnreadableFile?
        }
        #expect(faults == [.empty, .notAudio, .notAudio, .cannotOpen("no such file or directory"), nil])
    }

    @Test(arguments: [("kill -SEGV $$", UnreadableFile.crashedReader), ("exec sleep 3600", .timedOut)])
    func aReaderThatCrashesOrHangsCostsOnlyItsFile(fault: String, expected: UnreadableFile) async throws {
        // The first worker fails, and later ones are real.
        let script = #"if mkdir "$0/tried"; then \#(fault); fi; exec "$1" read-tags"#
        let worker = Command("sh", ["-c", FilePath(script), scratch.path, try Places.tagWorker.program])
        let path = try scratch.write(Samples.mp3(["TIT2": "Fine"]), to: "song.mp3")
        let results = try await TagReader(worker: worker, processes: 1, waitLimit: .seconds(8)).read([
            path, path,
        ])
        #expect(results[0] == .failure(expected))
        #expect(try results[1].get().tags.byName["TITLE"] == ["Fine"])
    }

    @Test func tagsKeepTheirValuesAndDamagedBytesAreSafe() {
        forSeeds(500) { random in
            let values = (0..<random.number(1...4)).map { _ in random.text().replacing("\u{0}", with: "") }
            var tags = Tags()
            for value in values { tags.append("NAME", value) }
            tags.append("HUGE", String(repeating: "x", count: Tags.valueByteLimit))
            try #require(tags.byName == ["NAME": values])
            _ = Tags(bytes: random.damage(tags.bytes)).byName
        }
    }
}
