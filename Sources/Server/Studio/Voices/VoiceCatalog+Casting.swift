import EarshotAPI

extension VoiceCatalog {
    /// Gives each host who lacks one the best voice that can be had, each a different one where there are enough.
    ///
    /// Throws a `Trouble` rather than fall back on a basic voice that the listener has not chosen.
    public func cast(
        _ hosts: [Host], in language: Language, from sources: VoiceSources
    ) async throws -> [Host] {
        let fitting = try await entries(from: sources).filter { $0.listing.language ?? language == language }
        let chosen = hosts.map { host in fitting.first { $0.listing.id == host.voice } }
        for entry in chosen.compactMap(\.self) {
            if let obstacle = try await obstacle(to: entry, from: sources) { throw obstacle }
        }

        var free: [VoiceID] = []
        var firstObstacle: Trouble?
        let needed = chosen.count { $0 == nil }
        for entry in fitting where entry.listing.engine != .basic && free.count < needed {
            guard !hosts.contains(where: { $0.voice == entry.listing.id }) else { continue }
            let obstacle = try await obstacle(to: entry, from: sources)
            if obstacle == nil { free.append(entry.listing.id) }
            firstObstacle = firstObstacle ?? obstacle
        }
        guard free.count >= min(needed, 2) else { throw firstObstacle ?? Trouble(.onlyBasicVoices) }
        return Self.assign(free, to: hosts) { chosen[$0] == nil }
    }

    /// Gives a basic voice to each host whose own is not installed.
    public func substitutingBasicVoices(
        for hosts: [Host], in language: Language, from sources: VoiceSources
    ) async throws -> [Host] {
        let usable = try await all(from: sources).filter {
            $0.language ?? language == language && $0.bytesToFetch == 0
        }
        let free = usable.map(\.id).filter { id in !hosts.contains { $0.voice == id } }
        return Self.assign(free.isEmpty ? usable.map(\.id) : free, to: hosts) { place in
            !usable.contains { $0.id == hosts[place].voice }
        }
    }

    private static func assign(_ voices: [VoiceID], to hosts: [Host], where needsOne: (Int) -> Bool) -> [Host]
    {
        var hosts = hosts
        for (turn, place) in hosts.indices.filter(needsOne).enumerated() {
            hosts[place].voice = voices[turn % voices.count]
        }
        return hosts
    }

    /// Throws a `Trouble` for a voice that is not installed.
    func speaker(
        for id: VoiceID, from sources: VoiceSources
    ) async throws -> (voice: Voice, speaker: any Speaker) {
        let entry = try await entry(id, from: sources)
        switch entry.engine {
        case .service(let service, let voice):
            return (entry.listing, ServiceSpeaker(service: service, voice: voice, workFolder: workFolder))
        case .basic(let voice):
            return (entry.listing, BasicSpeaker(voice: voice, workFolder: workFolder))
        case .piper(let voice, let model?, let program?):
            return (entry.listing, PiperSpeaker(voice, model: model, piper: program, workFolder: workFolder))
        case .piper:
            throw Trouble(.voiceFailed, entry.listing.name, cause: .voiceNotInstalled)
        }
    }
}
