import Cryptography
import EarshotAPI
import EarshotModel
import Media
import SystemSupport
import Text

/// Speaks a script, line by line. Each line's sound is kept, so that only what has changed is spoken again.
public struct ScriptSynthesizer: Sendable {
    /// About thirteen hours of speech.
    public static let cacheByteLimit: Int64 = 2 << 30

    private let voices: VoiceCatalog
    private let cache: FileCache
    private let disk = BlockingPool(name: "speech", threads: 2)

    public init(voices: VoiceCatalog, cache: FileCache) {
        self.voices = voices
        self.cache = cache
    }

    /// Writes the bytes of `Utterance`s to `file`, and returns when each line of each section is heard in it.
    /// The times come from counting samples, so no error builds up.
    public func record(
        _ sections: [[ScriptLine]], cast: [VoiceID], in language: Language, from sources: VoiceSources,
        to file: FilePath, report: (JobProgress) -> Void
    ) async throws -> (lines: [[Range<Milliseconds>]], length: Milliseconds) {
        var speakers: [(voice: Voice, speaker: any Speaker)] = []
        for voice in cast { speakers.append(try await voices.speaker(for: voice, from: sources)) }

        var samples: Int64 = 0
        var now: Milliseconds { samples * 1000 / Int64(Utterance.rate) }
        func append(_ utterance: Utterance) async throws {
            try await disk.run { [samples] in try file.write(utterance.bytes, at: samples * 2) }
            samples += Int64(utterance.samples.count)
        }

        var times: [[Range<Milliseconds>]] = []
        var progress = JobProgress(total: sections.joined().count)
        for section in sections {
            times.append([])
            for (place, line) in section.enumerated() {
                try Task.checkCancellation()
                report(progress)
                let pause =
                    place > 0 ? Self.pause(between: section[place - 1], and: line) : samples > 0 ? 950 : 350
                try await append(Utterance(silence: pause))
                let start = now
                try await append(utterance(of: line.text, in: language, by: speakers[line.speaker]))
                times[times.count - 1].append(start..<now)
                progress.done += 1
            }
        }
        try await append(Utterance(silence: 800))
        return (times, now)
    }

    /// A sentence in that voice, as a WAV file.
    public func sample(
        of voice: VoiceID, in language: Language?, from sources: VoiceSources
    ) async throws -> [UInt8] {
        let speaker = try await voices.speaker(for: voice, from: sources)
        let language = speaker.voice.language ?? language ?? .en
        let text =
            language == .zh ? "你好，这是我的声音。今天想听点什么？" : "Hello, this is my voice. What shall we explore today?"
        return try await utterance(of: text, in: language, by: speaker).wave
    }

    private func utterance(
        of text: String, in language: Language, by actor: (voice: Voice, speaker: any Speaker)
    ) async throws -> Utterance {
        let words = text.spoken(in: language)
        guard words.contains(where: \.isLetter) else { return Utterance(silence: 400) }
        let file = try await cache.file(named: Digest.name(of: "\(actor.speaker.identity)\n\(words)".utf8)) {
            draft in
            do {
                let speech = try await actor.speaker.speak(words)
                try await disk.run {
                    let utterance = speech.trimmedAndLevelled()
                    guard !utterance.samples.isEmpty else {
                        throw Trouble(
                            .voiceFailed, actor.voice.name,
                            cause: .noSoundForLine(text: text.shortened(to: 40)))
                    }
                    try draft.write(utterance.bytes)
                }
            } catch let error as ProcessError {
                throw Trouble(.voiceFailed, actor.voice.name, cause: error.failureCause)
            }
        }
        return try await disk.run { Utterance(bytes: try file.read(upTo: Int(file.stamp.size), at: 0)) }
    }

    /// In milliseconds. An answer comes sooner than a new thought does, and no two pauses are quite alike.
    private static func pause(between earlier: ScriptLine, and later: ScriptLine) -> Int {
        let isAnswer = earlier.speaker != later.speaker && earlier.text.last.map("?？".contains) == true
        return (isAnswer ? 300 : 430) + later.text.utf8.count * 37 % 120
    }
}
