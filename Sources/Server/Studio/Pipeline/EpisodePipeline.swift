import EarshotAPI

/// Takes an episode from the step that it has reached to the next stop: a review, a question or the finished audio.
public struct EpisodePipeline {
    public typealias Report = @Sendable (DraftStatus.Stage, JobProgress) -> Void
    /// Is given each finished step, with the material if that is new.
    public typealias Checkpoint = @Sendable (DraftRecord, SourceMaterial?) async throws -> Void

    public internal(set) var production: DraftRecord
    let brief: EpisodeInput
    var material: SourceMaterial
    let localTools: LocalStudioTools
    let services: StudioServices
    let report: Report

    public init(
        _ production: DraftRecord, of brief: EpisodeInput, material: SourceMaterial = SourceMaterial(),
        in localTools: LocalStudioTools,
        with services: StudioServices, report: @escaping Report
    ) {
        self.production = production
        self.brief = brief
        self.material = material
        self.localTools = localTools
        self.services = services
        self.report = report
    }

    /// Returns `nil` when the production waits for the listener. After an error, it can be run again.
    public mutating func run(checkpoint: Checkpoint = { _, _ in }) async throws -> RenderedEpisode? {
        try production.begin()
        do {
            if production.stage == .reading {
                try await gather()
                try await checkpoint(production, material)
            }
            // As far as it can be foreseen, the listener hears of a poor voice before anything is spent on the script.
            production.draft.recipe.hosts = try await localTools.voices.cast(
                production.draft.recipe.hosts, in: production.language, from: services.voiceSources)
            if production.stage == .outlining || production.stage == .writing {
                try await write(checkpoint: checkpoint)
            }
            return production.state == .working ? try await record() : nil
        } catch let trouble as Trouble where trouble.kind == .onlyBasicVoices {
            production.halt(with: trouble)
            return nil
        }
    }

    /// Answers the question about voices with yes.
    public mutating func acceptBasicVoices() async throws {
        production.draft.recipe.hosts = try await localTools.voices.makeDo(
            for: production.draft.recipe.hosts, in: production.language, from: services.voiceSources)
    }

    private mutating func write(checkpoint: Checkpoint) async throws {
        report(production.stage, JobProgress())
        let evidence = try await localTools.threads.run { [material, brief] in
            Evidence(material, topic: brief.topic)
        }
        let writer = services.writer(for: production)
        if production.stage == .outlining {
            try await outline(from: evidence, with: writer)
            production.revise(with: evidence)
            guard production.state == .working else { return }
            try await checkpoint(production, nil)
        }

        let total = production.hasScript ? production.unwritten.count : production.draft.sections.count
        while let next = production.unwritten.first {
            try Task.checkCancellation()
            report(.writing, JobProgress(done: total - production.unwritten.count, total: total))
            if let place = production.draft.sections.firstIndex(where: { $0.id == next }) {
                let assignment = SectionRequest(
                    evidence: evidence, draft: production.draft, place: place,
                    isUnattended: production.isUnattended)
                let lines = try await writer.write(assignment)
                // A writer with nothing new to say leaves the section as it was.
                if !lines.isEmpty { production.draft.sections[place].lines = lines }
                production.draft.model = writer.model ?? production.draft.model
            }
            production.unwritten.removeFirst()
            production.revise(with: evidence)
            try await checkpoint(production, nil)
        }

        guard production.draft.sections.contains(where: { $0.role == .body && !$0.lines.isEmpty }) else {
            production.planWriting()
            throw writer.model.map { Trouble(.emptyOutput, $0) }
                ?? Trouble(.emptySource, production.draft.status.title)
        }
        production.finishScript()
        if production.state == .working { try await checkpoint(production, nil) }
    }

    private mutating func outline(from evidence: Evidence, with writer: any Writer) async throws {
        let language = production.language
        let minutes = production.draft.recipe.minutes
        var (sections, subject) = try await localTools.threads.run {
            let outline = Outline(of: evidence, in: language)
            return (outline.sections(forMinutes: minutes), outline.subject)
        }
        var title = production.draft.status.title.nonEmpty ?? subject ?? material.sources[0].title
        if material.language(ofPassage: 0) != language {
            let titles = try await writer.translate(titles: [title] + sections.map(\.title), into: language)
            title = titles[0]
            for place in sections.indices where sections[place].role == .body {
                sections[place].title = titles[place + 1]
            }
        }
        production.draft.status.title = title
        production.draft.sections = sections
        production.finishOutline()
    }
}
