import EarshotAPI
import Media
import SystemSupport
import Text
import WebServices

/// One voice, ready to speak.
protocol Speaker: Sendable {
    /// Differs whenever the same words could sound different.
    var identity: String { get }

    /// `words` are already in their spoken form.
    func speak(_ words: String) async throws -> Utterance
}

extension Deadline {
    /// For one line, on a slow machine.
    static func toSpeak(or cancellation: Cancellation) -> Deadline {
        Deadline(after: .seconds(600), or: cancellation)
    }
}

/// A voice of the owner's speech service.
struct ServiceSpeaker: Speaker {
    let service: SpeechService
    let voice: String
    let workFolder: FilePath
    private let threads = BlockingPool(name: "speech", threads: 1)

    var identity: String { "\(service.address) \(service.model) \(voice)" }

    /// A line that is full of numbers can grow past what the service takes.
    func speak(_ words: String) async throws -> Utterance {
        var rest = words[...]
        var said = Utterance(samples: [])
        while !rest.isEmpty {
            let most = rest.prefix(SpeechService.textLengthLimit)
            let pause =
                most.endIndex == rest.endIndex ? nil : most.dropFirst().lastIndex(where: " ，。".contains)
            let end = pause ?? most.endIndex
            said = try await said + speak(part: String(rest[..<end]))
            rest = rest[end...]
        }
        return said
    }

    private func speak(part words: String) async throws -> Utterance {
        let audio = try await service.speak(words, as: voice)
        return try await threads.runCancellable { _, cancellation in
            let folder = try WorkingFolder(in: workFolder)
            defer { withExtendedLifetime(folder) {} }
            try (folder.path / "line").write(audio)
            return try Utterance(contentsOf: folder.path / "line", by: .toSpeak(or: cancellation))
        }
    }
}
