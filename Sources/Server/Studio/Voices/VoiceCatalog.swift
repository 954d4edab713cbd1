import EarshotAPI
import EarshotModel
import Networking
import SystemSupport
import WebServices

/// Where the owner has voices come from.
public struct VoiceSources: Sendable {
    public static let usualHub = "https://huggingface.co"

    let service: SpeechService?
    let hub: WebAddress
    let folder: FilePath?

    public init(service: SpeechService?, hub: WebAddress, folder: FilePath?) {
        self.service = service
        self.hub = hub
        self.folder = folder
    }
}

/// Knows which voices there are, and installs them on first use.
public actor VoiceCatalog {
    /// A voice, with what it takes to make it speak.
    struct Entry: Sendable {
        enum Engine: Sendable {
            case service(SpeechService, voice: String)
            case piper(PiperVoice, model: FilePath?, program: Command?)
            case basic(BasicVoice)
        }

        var listing: Voice
        let engine: Engine
    }

    let installation: PiperInstallation
    let workFolder: FilePath
    private let disk = BlockingPool(name: "voices", threads: 1)
    private let onChange: @Sendable () -> Void
    private var progress: [VoiceID: JobProgress] = [:]
    private var troubles: [VoiceID: Trouble] = [:]
    /// What the speech service last said of its voices.
    private var listed: (service: String, names: [String], expiresAt: ContinuousClock.Instant)?

    /// `onChange` is called when the list of voices would read differently.
    public init(
        modelsFolder: FilePath, workFolder: FilePath, http: HTTPClient,
        onChange: @escaping @Sendable () -> Void
    ) {
        installation = PiperInstallation(folder: modelsFolder, http: http)
        self.workFolder = workFolder
        self.onChange = onChange
    }

    /// The best first.
    public func all(from sources: VoiceSources) async throws -> [Voice] {
        try await entries(from: sources).map(\.listing)
    }

    /// Returns at once if there is nothing to install. Throws a `Trouble` with the cause.
    public func install(
        _ id: VoiceID, from sources: VoiceSources,
        report: @escaping @Sendable (JobProgress) -> Void = { _ in }
    ) async throws {
        let entry = try await entry(id, from: sources)
        guard case .piper(let voice, let model, let program) = entry.engine, entry.listing.bytesToFetch > 0
        else {
            return
        }
        let total = entry.listing.bytesToFetch
        let (steps, stepper) = AsyncStream.makeStream(of: Int64.self, bufferingPolicy: .bufferingNewest(1))
        stepper.yield(0)
        async let work: Void = { [installation] in
            defer { stepper.finish() }
            if model == nil {
                try await installation.installModel(of: voice, from: sources.hub) { stepper.yield($0) }
            }
            if program == nil { try await installation.installProgram() }
        }()

        for await bytes in steps {
            let percent = JobProgress(done: Int(min(bytes, total) * 100 / total), total: 100)
            guard progress.updateValue(percent, forKey: id) != percent else { continue }
            report(percent)
            onChange()
        }
        do {
            try await work
            note(nil, for: id)
        } catch {
            note(error, for: id)
            throw troubles[id] ?? error
        }
    }

    /// Returns at once. The list of voices shows how it goes.
    public func startInstalling(_ id: VoiceID, from sources: VoiceSources) async throws {
        guard try await entry(id, from: sources).listing.bytesToFetch > 0, progress[id] == nil else { return }
        progress[id] = JobProgress()
        troubles[id] = nil
        Task {
            if case .success = await Result(awaiting: { try await install(id, from: sources) }) {
                note(nil, for: id)
            }
        }
    }

    /// Says that voices may now be had that could not be before.
    public func noteNewSources() {
        troubles = [:]
        listed = nil
        onChange()
    }

    /// Has the voices that would be an episode's hosts say a word, in each language. Throws a `Trouble` unless each
    /// can be heard.
    public func tryOut(_ service: SpeechService) async throws {
        let voices = service.voices(given: try await service.listedVoices())
        guard !voices.isEmpty else {
            throw Trouble(.voiceFailed, service.model, cause: .noVoiceForLanguage)
        }
        for (language, words) in [(Language.en, "Hello."), (.zh, "你好。")] {
            for voice in voices.filter({ $0.language ?? language == language }).prefix(2) {
                let speaker = ServiceSpeaker(service: service, voice: voice.name, workFolder: workFolder)
                do {
                    guard try await speaker.speak(words).trimmedAndLevelled().samples.isEmpty else {
                        continue
                    }
                    throw Trouble(.voiceFailed, voice.name, cause: .voiceSilent)
                } catch let error as ProcessError {
                    throw Trouble(.voiceFailed, voice.name, cause: error.failureCause)
                }
            }
        }
    }

    /// Why a voice cannot be had, if it cannot. The hub is asked only for one that is not here yet.
    func obstacle(to entry: Entry, from sources: VoiceSources) async throws -> Trouble? {
        guard case .piper(let voice, let model, _) = entry.engine, entry.listing.bytesToFetch > 0 else {
            return nil
        }
        do {
            try await installation.checkObtainable(voice, from: sources.hub, hasModel: model != nil)
            if troubles.removeValue(forKey: voice.id) != nil { onChange() }
            return nil
        } catch let failure as PiperInstallation.Failure {
            note(failure, for: voice.id)
            return troubles[voice.id]
        }
    }

    func entry(_ id: VoiceID, from sources: VoiceSources) async throws -> Entry {
        guard let entry = try await entries(from: sources).first(where: { $0.listing.id == id }) else {
            throw APIError(.voiceNotFound(voice: id.rawValue))
        }
        return entry
    }

    func entries(from sources: VoiceSources) async throws -> [Entry] {
        var served: [Entry] = []
        if let service = sources.service {
            served = service.voices(given: await listedVoices(of: service)).map { voice in
                let listing = Voice(
                    id: VoiceID(rawValue: "service-\(voice.name)"), name: voice.name, engine: .service,
                    language: voice.language)
                return Entry(listing: listing, engine: .service(service, voice: voice.name))
            }
        }
        let piper = try await disk.run { [installation] in
            try Self.piperEntries(in: installation, and: sources.folder)
        }
        let basic = BasicVoice.all.map { Entry(listing: $0.listing, engine: .basic($0)) }
        return (served + piper + basic).map { entry in
            var entry = entry
            entry.listing.progress = progress[entry.listing.id]
            entry.listing.trouble = entry.listing.bytesToFetch > 0 ? troubles[entry.listing.id] : nil
            return entry
        }
    }

    /// A service that is down keeps the voices that it had, and says what is wrong when one is to speak.
    private func listedVoices(of service: SpeechService) async -> [String] {
        let identity = "\(service.address) \(service.model)"
        let known = listed?.service == identity ? listed : nil
        if let known, .now < known.expiresAt { return known.names }
        let names = try? await service.listedVoices()
        listed = (identity, names ?? known?.names ?? [], .now + .seconds(names == nil ? 30 : 3600))
        return listed?.names ?? []
    }

    private static func piperEntries(in installation: PiperInstallation, and own: FilePath?) throws -> [Entry]
    {
        let folders = [own, installation.voicesFolder].compactMap(\.self).filter(\.exists)
        var voices = PiperVoice.offered
        for voice in try folders.flatMap({ try $0.entries() }).compactMap({ PiperVoice(file: $0.name) })
        where !voices.contains(where: { $0.model == voice.model }) {
            voices.append(voice)
        }

        let program = installation.program
        return voices.compactMap { voice in
            let home = folders.first { folder in voice.fileNames.allSatisfy { (folder / $0).exists } }
            guard home != nil || voice.size > 0 else { return nil }
            var listing = Voice(id: voice.id, name: voice.name, engine: .piper, language: voice.language)
            listing.bytesToFetch =
                (home == nil ? voice.size : 0) + (program == nil ? PiperInstallation.programSize : 0)
            return Entry(
                listing: listing,
                engine: .piper(voice, model: home.map { $0 / voice.fileNames[0] }, program: program))
        }
    }

    private func note(_ error: (any Error)?, for id: VoiceID) {
        progress[id] = nil
        troubles[id] = error.flatMap {
            $0 is CancellationError
                ? nil : Trouble(.onlyBasicVoices, cause: FailureCause(of: $0), detail: "\($0)")
        }
        onChange()
    }
}
