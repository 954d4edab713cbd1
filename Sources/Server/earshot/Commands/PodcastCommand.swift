import Documents
import EarshotAPI
import Foundation
import Networking
import Podcasts
import ServerCore
import Studio
import Synchronization
import SystemSupport
import Text

/// `earshot podcast`: makes one episode, without a review. It takes no lock, so a server may be using the data folder.
struct PodcastCommand {
    let options: PodcastOptions
    let terminal: Terminal

    func run() async throws {
        let input = try input()
        let draftRecord = try DraftRecord(.unique(), of: input, recipe: options.recipe, isUnattended: true)
        try prepareOutput()
        // Whoever runs this can reach their own network anyway.
        let http = HTTPClient(allowsPrivateAddresses: true)
        http.contact.text = try Settings.contact(inDataFolder: options.data).address
        let services = try StudioServices(settings(), http: http)
        let localTools = try localTools(http: http)
        try await checkVoices(among: localTools.voices.all(from: services.voiceSources))

        let display = StageDisplay(terminal: terminal)
        defer { terminal.setStatus("") }
        var pipeline = EpisodePipeline(
            draftRecord, of: input, in: localTools, with: services, report: display.show)
        while true {
            do {
                let rendered = try await pipeline.run { draftRecord, material in
                    if material != nil { warn(of: draftRecord.draft.skippedSources) }
                }
                if let rendered { return try deliver(rendered, of: pipeline.draftRecord.draft) }
            } catch let trouble as Trouble where trouble.kind == .noSources {
                warn(of: pipeline.draftRecord.draft.skippedSources)
                throw trouble
            }
            warn(of: [pipeline.draftRecord.draft.status.trouble].compactMap(\.self))
            terminal.report(
                "Continuing with espeak-ng. See --voice-hub and --voice-folder in \"earshot podcast --help\"."
            )
            try await pipeline.acceptBasicVoices()
        }
    }

    private func input() throws -> EpisodeInput {
        var input = EpisodeInput()
        input.topic = options.topic?.flattened.nonEmpty
        input.sources = options.sources.map { source in
            source.contains("://")
                ? .address(source) : .file(path: source, name: FilePath(source).name.description)
        }
        for case .file(let path, _) in input.sources where !FilePath(path).exists {
            throw CommandFailure(description: "there is no file \(path). Check its spelling.")
        }
        input.script = try options.script.map {
            String(document: try $0.contents(limit: DocumentReader.textByteLimit))
        }
        return input
    }

    private func settings() throws -> StudioSettings {
        var given = StudioSettings()
        given.writer = options.writer
        given.voiceHub = options.voiceHub
        given.voiceFolder = options.voiceFolder?.description
        given = try given.checked()
        var settings = try Settings.studio(inDataFolder: options.data)
        settings.writer = given.writer ?? settings.writer
        settings.voiceHub = given.voiceHub ?? settings.voiceHub
        settings.voiceFolder = given.voiceFolder ?? settings.voiceFolder
        return settings
    }

    private func localTools(http: HTTPClient) throws -> LocalStudioTools {
        do {
            try options.data.createFolder()
            return try LocalStudioTools(
                dataFolder: options.data.resolved(), speechCache: "command-speech", pageWorker: .pageWorker,
                http: http)
        } catch let error as FileError {
            throw CommandFailure(
                description: "\(error). Choose another folder for voices and working files with --data.")
        }
    }

    private func checkVoices(among voices: [Voice]) throws {
        for voice in options.recipe.hosts.compactMap(\.voice)
        where !voices.contains(where: { $0.id == voice }) {
            throw UsageError(
                "there is no voice \"\(voice)\". Available voices: \(voices.map(\.id.rawValue).joined(separator: ", "))."
            )
        }
    }

    /// Finds out now, not after minutes of work, whether the episode can be saved.
    private func prepareOutput() throws {
        let files = FileManager.default
        let path = options.output.description
        guard (try? files.createDirectory(atPath: path, withIntermediateDirectories: true)) != nil,
            files.isWritableFile(atPath: path)
        else {
            throw CommandFailure(
                description: "cannot write to the folder \(path). Choose another with --out.")
        }
    }

    private func deliver(_ rendered: RenderedEpisode, of draft: Draft) throws {
        defer { withExtendedLifetime(rendered) {} }
        let episode = rendered.episode
        let files: [(FilePath, [UInt8])] = try [
            ("episode.mp3", episode.audio.contents(limit: .max)),
            ("transcript.json", episode.transcript.podcastingJSON()),
            ("chapters.json", episode.transcript.chaptersJSON()),
        ]
        for (name, bytes) in files {
            try Data(bytes).write(to: URL(filePath: (options.output / name).description), options: .atomic)
        }

        let seconds = episode.duration / 1000
        let cast = draft.recipe.hosts.map { "\($0.name) (\($0.voice?.rawValue ?? ""))" }.joined(
            separator: ", ")
        terminal.setStatus("")
        if !draft.isOwnScript, episode.duration < Int64(draft.recipe.minutes) * 48_000 {
            terminal.report(
                "warning: there was not enough material for \(draft.recipe.minutes) minutes. Add more sources."
            )
        }
        terminal.print(
            """
            \(episode.title.flattened): \(seconds / 60) min \(seconds % 60) s, in \(options.output / "episode.mp3")
            Written by \(draft.isOwnScript ? "you" : draft.model ?? "the built-in writer"). Spoken by \(cast).
            """)
    }

    private func warn(of troubles: [Trouble]) {
        for trouble in troubles { terminal.report("warning: \(trouble.message)") }
    }
}

/// Shows each stage as a line, which a log keeps, and the progress within it as a bar.
private final class StageDisplay: Sendable {
    private let terminal: Terminal
    private let current = Mutex<(stage: DraftStatus.Stage, bar: ProgressBar)?>(nil)

    init(terminal: Terminal) {
        self.terminal = terminal
    }

    @Sendable func show(_ stage: DraftStatus.Stage, _ progress: JobProgress) {
        current.withLock { current in
            if current?.stage != stage {
                current?.bar.remove()
                terminal.report("\(Self.label(of: stage))…")
                current = (stage, ProgressBar(label: " ", terminal: terminal))
            }
            if progress.total > 0 { current?.bar.show(done: progress.done, total: progress.total) }
        }
    }

    private static func label(of stage: DraftStatus.Stage) -> String {
        switch stage {
        case .reading: "Reading the sources"
        case .outlining: "Outlining"
        case .writing: "Writing the script"
        case .installing: "Installing the voices"
        case .speaking: "Speaking"
        case .mixing: "Mixing"
        }
    }
}
