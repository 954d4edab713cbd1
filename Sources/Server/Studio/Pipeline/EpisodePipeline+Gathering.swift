import EarshotAPI
import EarshotModel
import Text

extension EpisodePipeline {
    /// Reads the sources, and settles what follows from them: the language, the title and the hosts' names.
    mutating func gather() async throws {
        let collector = SourceCollector(
            services: services, reader: localTools.reader, threads: localTools.threads)
        let recipe = draftRecord.draft.recipe
        let mode = input.mode(in: recipe)
        var outcomes = try await collector.read(input.sources) { [report] in report(.reading, $0) }

        let languages = outcomes.readings.map(\.document.language) + [Language(of: input.topic ?? "")]
        let language = recipe.language ?? languages.compactMap(\.self).first ?? .en
        if mode != .mine, let topic = try await topic(of: outcomes.readings, in: language) {
            let length = Milliseconds(recipe.minutes) * 60_000
            let covered = input.alreadyCovered + outcomes.readings.compactMap(\.note.address)
            outcomes += try await collector.research(
                topic, in: language, for: length, passingOver: Set(covered))
        }

        let canTranslate = services.writer(for: draftRecord).model != nil
        let (material, skipped) = try await localTools.threads.run { [outcomes] in
            Self.compile(outcomes, in: canTranslate ? nil : language)
        }
        draftRecord.draft.skippedSources = skipped
        draftRecord.draft.revision += 1
        guard !material.passages.isEmpty else { throw skipped.count == 1 ? skipped[0] : Trouble(.noSources) }

        self.material = material
        draftRecord.draft.sources = material.sources
        draftRecord.draft.recipe.language = language
        draftRecord.draft.recipe.hosts = recipe.hosts.named(in: language)
        // Every episode of a series has the same topic. An empty title is made up with the outline.
        let ownTitle =
            outcomes.readings.first?.isTitled == true ? material.sources[0].title.withoutNumbering : ""
        let isSeriesTopic = draftRecord.draft.status.series != nil && mode == .research
        draftRecord.draft.status.title = (isSeriesTopic ? nil : input.topic) ?? ownTitle
        draftRecord.stage = .outlining
    }

    /// What to research: the topic, or else a source's title, or what an untitled one is about.
    private func topic(of readings: [SourceCollector.Reading], in language: Language) async throws -> String?
    {
        if let given = input.topic ?? readings.first(where: \.isTitled)?.note.title { return given }
        return try await localTools.threads.run {
            let (material, _) = Self.compile(readings.map { .success($0) }, in: nil)
            return Outline(of: Evidence(material, topic: nil), in: language).subject
                ?? material.passages.first?.text.shortened(to: 60)
        }
    }

    /// With a `language`, sources in any other are skipped.
    private static func compile(
        _ outcomes: [SourceCollector.Outcome], in language: Language?
    ) -> (SourceMaterial, [Trouble]) {
        var material = SourceMaterial()
        var skipped: [Trouble] = []
        for outcome in outcomes {
            do throws(Trouble) {
                let reading = try outcome.get()
                guard language == nil || reading.document.language == language else {
                    throw Trouble(.otherLanguage, reading.note.title)
                }
                try material.add(reading.document, as: reading.note)
            } catch {
                skipped.append(error)
            }
        }
        return (material, skipped)
    }
}
