import EarshotAPI

/// Takes an episode from the step that it has reached to the next stop: a review, a question or the finished audio.
public struct EpisodePipeline {
    public typealias Report = @Sendable (DraftStatus.Stage, JobProgress) -> Void
    /// Is given each finished step, with the material if that is new.
    public typealias Checkpoint = @Sendable (DraftRecord, SourceMaterial?) async throws -> Void

    public internal(set) var draftRecord: DraftRecord
    let input: EpisodeInput
    var material: SourceMaterial
    let localTools: LocalStudioTools
    let services: StudioServices
    let report: Report

    public init(
        _ draftRecord: DraftRecord, of input: EpisodeInput, material: SourceMaterial = SourceMaterial(),
        in localTools: LocalStudioTools,
        with services: StudioServices, report: @escaping Report
    ) {
        self.draftRecord = draftRecord
        self.input = input
        self.material = material
        self.localTools = localTools
        self.services = services
        self.report = report
    }

    /// Returns `nil` when the production waits for the listener. After an error, it can be run again.
    public mutating func run(checkpoint: Checkpoint = { _, _ in }) async throws -> RenderedEpisode? {
        try draftRecord.begin()
        do {
            if draftRecord.stage == .reading {
                try await gather()
                try await checkpoint(draftRecord, material)
            }
            // As far as it can be foreseen, the listener hears of a poor voice before anything is spent on the script.
            draftRecord.draft.recipe.hosts = try await localTools.voices.cast(
                draftRecord.draft.recipe.hosts, in: draftRecord.language, from: services.voiceSources)
            if draftRecord.stage == .outlining || draftRecord.stage == .writing {
                try await write(checkpoint: checkpoint)
            }
            return draftRecord.state == .working ? try await record() : nil
        } catch let trouble as Trouble where trouble.kind == .onlyBasicVoices {
            draftRecord.halt(with: trouble)
            return nil
        }
    }

    /// Answers the question about voices with yes.
    public mutating func acceptBasicVoices() async throws {
        draftRecord.draft.recipe.hosts = try await localTools.voices.substitutingBasicVoices(
            for: draftRecord.draft.recipe.hosts, in: draftRecord.language, from: services.voiceSources)
    }

    private mutating func write(checkpoint: Checkpoint) async throws {
        report(draftRecord.stage, JobProgress())
        let evidence = try await localTools.threads.run { [material, input] in
            Evidence(material, topic: input.topic)
        }
        let writer = services.writer(for: draftRecord)
        if draftRecord.stage == .outlining {
            try await outline(from: evidence, with: writer)
            draftRecord.revise(with: evidence)
            guard draftRecord.state == .working else { return }
            try await checkpoint(draftRecord, nil)
        }

        let total = draftRecord.hasScript ? draftRecord.unwritten.count : draftRecord.draft.sections.count
        while let next = draftRecord.unwritten.first {
            try Task.checkCancellation()
            report(.writing, JobProgress(done: total - draftRecord.unwritten.count, total: total))
            if let place = draftRecord.draft.sections.firstIndex(where: { $0.id == next }) {
                let assignment = SectionRequest(
                    evidence: evidence, draft: draftRecord.draft, place: place,
                    isUnattended: draftRecord.isUnattended)
                let lines = try await writer.write(assignment)
                // A writer with nothing new to say leaves the section as it was.
                if !lines.isEmpty { draftRecord.draft.sections[place].lines = lines }
                draftRecord.draft.model = writer.model ?? draftRecord.draft.model
            }
            draftRecord.unwritten.removeFirst()
            draftRecord.revise(with: evidence)
            try await checkpoint(draftRecord, nil)
        }

        guard draftRecord.draft.sections.contains(where: { $0.role == .body && !$0.lines.isEmpty }) else {
            draftRecord.planWriting()
            throw writer.model.map { Trouble(.emptyOutput, $0) }
                ?? Trouble(.emptySource, draftRecord.draft.status.title)
        }
        draftRecord.finishScript()
        if draftRecord.state == .working { try await checkpoint(draftRecord, nil) }
    }

    private mutating func outline(from evidence: Evidence, with writer: any Writer) async throws {
        let language = draftRecord.language
        let minutes = draftRecord.draft.recipe.minutes
        var (sections, subject) = try await localTools.threads.run {
            let outline = Outline(of: evidence, in: language)
            return (outline.sections(forMinutes: minutes), outline.subject)
        }
        var title = draftRecord.draft.status.title.nonEmpty ?? subject ?? material.sources[0].title
        if material.language(ofPassage: 0) != language {
            let titles = try await writer.translate(titles: [title] + sections.map(\.title), into: language)
            title = titles[0]
            for place in sections.indices where sections[place].role == .body {
                sections[place].title = titles[place + 1]
            }
        }
        draftRecord.draft.status.title = title
        draftRecord.draft.sections = sections
        draftRecord.finishOutline()
    }
}
