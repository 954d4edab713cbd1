import EarshotAPI
import EarshotModel
import Media
import Podcasts
import SystemSupport
import Text

/// A finished episode, whose audio lasts as long as this does.
public struct RenderedEpisode: Sendable {
    public let episode: FinishedEpisode
    let folder: WorkingFolder
}

extension EpisodePipeline {
    private static let masteringTimeLimit = Duration.seconds(3600)

    /// Installs the voices, has them speak what they have not spoken before, and masters the whole.
    func record() async throws -> RenderedEpisode {
        let draft = draftRecord.draft
        let sections = draft.sections.filter { !$0.lines.isEmpty }
        let cast = draft.recipe.hosts.compactMap(\.voice)
        for (place, voice) in cast.enumerated() {
            try await localTools.voices.install(voice, from: services.voiceSources) { [report] progress in
                report(
                    .installing,
                    JobProgress(
                        done: place * progress.total + progress.done, total: cast.count * progress.total))
            }
        }

        let folder = try await localTools.threads.run { [localTools] in
            try WorkingFolder(in: localTools.workFolder)
        }
        let recording = folder.path / "recording"
        let audio = folder.path / "episode.mp3"
        let (times, length) = try await localTools.synthesizer.record(
            sections.map(\.lines), cast: cast, in: draftRecord.language, from: services.voiceSources,
            to: recording
        ) { report(.speaking, $0) }

        report(.mixing, JobProgress())
        let transcript = Self.transcript(of: sections, at: times, in: draft)
        // The episodes of a series share their colours.
        let seed = draft.status.series?.rawValue ?? draft.status.title
        var episode = FinishedEpisode(
            id: draft.status.id, audio: audio,
            cover: try await GeneratedCover(title: draft.status.title, seed: seed).jpeg(),
            transcript: transcript)
        episode.title = draft.status.title
        episode.series = draft.status.series
        episode.model = draft.model
        episode.hosts = draft.recipe.hosts.map(\.name)
        episode.language = draftRecord.language
        episode.duration = length
        episode.summary = sections.compactMap(\.gist).first ?? sections[0].lines[0].text.shortened(to: 240)

        let master = PodcastEncoder(of: episode)
        try await localTools.threads.runCancellable { _, cancellation in
            try master.encode(
                recording, to: audio, by: Deadline(after: Self.masteringTimeLimit, or: cancellation))
        }
        return RenderedEpisode(episode: episode, folder: folder)
    }

    private static func transcript(
        of sections: [ScriptSection], at times: [[Range<Milliseconds>]], in draft: Draft
    ) -> Transcript {
        let lines = zip(sections.flatMap(\.lines), times.joined()).map { line, time in
            TranscriptLine(
                speaker: draft.recipe.hosts[line.speaker].name, text: line.text.withoutEmphasisAndLinks,
                start: time.lowerBound,
                end: time.upperBound, isExact: true, passages: line.passages, doubt: line.doubt)
        }
        let chapters = zip(sections, times).enumerated().map { place, pair in
            Chapter(title: pair.0.title, start: place == 0 ? 0 : pair.1[0].lowerBound)
        }
        return Transcript(lines: lines, chapters: chapters, sources: draft.sources, passages: draft.passages)
    }
}

extension PodcastEncoder {
    fileprivate init(of episode: FinishedEpisode) {
        self.init(cover: episode.cover)
        let sources = episode.transcript.sources.map {
            [$0.title, $0.address].compactMap(\.self).joined(separator: " ")
        }
        tags = [
            "title": episode.title, "artist": episode.hosts.joined(separator: " & "), "album": "Earshot",
            "genre": "Podcast", "language": episode.language == .zh ? "zho" : "eng",
            "comment": ([episode.summary] + sources).joined(separator: "\n"),
        ]
        let starts = episode.transcript.chapters
        chapters = zip(starts, starts.dropFirst().map(\.start) + [episode.duration]).map {
            ($0.title, $0.start..<$1)
        }
    }
}
