import EarshotAPI
import Media
import SystemSupport
import Text

/// One of espeak-ng's voices.
struct BasicVoice: Sendable {
    static let all = [Language.en, .zh].flatMap { language in
        [
            BasicVoice(language: language, name: "high", variant: "f2", pitch: 55),
            BasicVoice(language: language, name: "low", variant: "m3", pitch: 42),
        ]
    }

    let language: Language
    let name: String
    let variant: String
    let pitch: Int

    /// As `SpeakingRate` expects of any voice.
    var wordsPerMinute: Int { language == .zh ? 188 : 160 }

    var listing: Voice {
        Voice(
            id: VoiceID(rawValue: "espeak-\(language.rawValue)-\(name)"), name: "espeak-ng \(name)",
            engine: .basic,
            language: language)
    }
}

struct BasicSpeaker: Speaker {
    /// Words in Latin letters, unless they are pinyin with a tone's number.
    private static let runs = Pattern(
        #"([A-Za-z]++(?!\d)(?:[ '’.-]+[A-Za-z]++(?!\d))*)|((?:[^A-Za-z]|[a-z]+\d)+)"#)

    let voice: BasicVoice
    let workFolder: FilePath
    private let threads = BlockingPool(name: "espeak", threads: 1)

    var identity: String {
        "espeak-ng \(voice.language) \(voice.variant) \(voice.pitch) \(voice.wordsPerMinute)"
    }

    func speak(_ words: String) async throws -> Utterance {
        try await threads.runCancellable { _, cancellation in
            let deadline = Deadline.toSpeak(or: cancellation)
            guard voice.language == .zh else { return try say(words, in: "en-us", by: deadline) }
            // Its Mandarin would read English as if it were pinyin. In Debian's build, plain "cmn" is broken.
            return try Self.runs.matches(in: words.withCertainReadings).reduce(Utterance(samples: [])) {
                said, run in
                let part = try say(run[0], in: run[1].isEmpty ? "cmn-latn-pinyin" : "en-us", by: deadline)
                return said + part.trimmedAndLevelled()
                    + Utterance(silence: run[0].last?.isPunctuation == true ? 200 : 20)
            }
        }
    }

    private func say(_ words: String, in language: String, by deadline: Deadline) throws -> Utterance {
        let folder = try WorkingFolder(in: workFolder)
        defer { withExtendedLifetime(folder) {} }
        let text = folder.path / "line.txt"
        let audio = folder.path / "line.wav"
        try text.write(Array(words.utf8))
        let options: [FilePath] = [
            "-v", "\(language)+\(voice.variant)", "-p", "\(voice.pitch)", "-s", "\(voice.wordsPerMinute)",
            "-b", "1",
            "-f", text, "-w", audio,
        ]
        try Command("espeak-ng", options).run(by: deadline, outputLimit: 1 << 16)
        // It writes no file for punctuation alone.
        return audio.exists ? try Utterance(contentsOf: audio, by: deadline) : Utterance(samples: [])
    }
}
