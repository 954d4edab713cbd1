import Accounts
import EarshotAPI
import EarshotModel
import Media
import Networking
import ServerCore
import SystemSupport

extension Subscriptions {
    /// Each summary takes parsing, so only this many are made at a time.
    private static let summaryLimit = 200
    /// How much of an episode's markup is read for one.
    private static let summarySourceLength = 3000
    /// For a transcript or for chapters.
    private static let extrasWaitLimit = Duration.seconds(6)

    /// How the notes begin, as plain text, for the newest of those episodes that come from a feed.
    public func summaries(of episodes: [Episode], for viewer: Viewer) async throws -> [ItemID: String] {
        let ids = episodes.filter { $0.item.id.outside != nil }.sorted { $0.publishedAt > $1.publishedAt }
            .prefix(Self.summaryLimit).map(\.item.id.rawValue)
        let notes = try await database.read { db in
            try db.all(
                """
                SELECT item, extras FROM \(each: ids) CROSS JOIN feed_episode ON item = value
                CROSS JOIN subscription ON subscription.id = subscription WHERE user_id = \(viewer.user.id)
                """
            ) { try ($0["item"] as ItemID, ($0.json("extras") as ParsedFeed.Extras).notes ?? "") }
        }
        return try await parsing.run {
            Dictionary(notes) { first, _ in first }.compactMapValues {
                ShowNotes(markup: $0, limit: Self.summarySourceLength).opening
            }
        }
    }

    public func notes(of id: ItemID, for viewer: Viewer) async throws -> ShowNotes {
        let notes = try await read(for: viewer) { try $0.source(of: id).extras.notes }
        return try await parsing.run { ShowNotes(markup: notes ?? "") }
    }

    /// Empty if there is neither a transcript nor chapters. It fails only if nothing that the feed names can be had.
    func feedTranscript(of id: ItemID, for viewer: Viewer) async throws -> Transcript {
        let source = try await read(for: viewer) { try $0.source(of: id) }
        if let known = source.transcript { return known }

        async let lines = firstReadable(of: source.extras.transcripts.compactMap(source.fetch)) {
            TranscriptFile.lines(in: $0, duration: source.stored.item.duration)
        }
        let marks = await firstReadable(
            of: [source.extras.chapterFile.flatMap(source.fetch)].compactMap(\.self), TranscriptFile.chapters)
        let listed = marks.found.isEmpty ? source.extras.chapters : marks.found
        let chapters = listed.isEmpty ? await chaptersInAudio(of: source) : listed
        let words = await lines
        let transcript = Transcript(
            lines: words.found, chapters: (chapters ?? []).sorted { $0.start < $1.start }, sources: [],
            passages: [])
        if let failure = words.failure ?? marks.failure {
            guard !transcript.lines.isEmpty || !transcript.chapters.isEmpty else { throw failure }
        } else if chapters != nil {
            _ = try await database.write {
                try $0.execute("UPDATE feed_episode SET transcript = \(json: transcript) WHERE item = \(id)")
            }
        }
        return transcript
    }

    /// From the tag at the start of an MP3. `nil` if that cannot be had just now, which playing the episode will report.
    private func chaptersInAudio(of source: FeedEpisodeSource) async -> [Chapter]? {
        guard source.stored.item.format == .mp3, var fetch = source.audio else { return [] }
        fetch.ask(for: nil)
        let reading = Task { [fetch] () -> [Chapter]? in
            let stream = try await http.open(fetch)
            guard stream.head.isSuccess else { return nil }
            var head: [UInt8] = []
            while head.count < MP3Chapter.bytesNeeded(after: head), let bytes = try await stream.next() {
                head += bytes
            }
            let found = try await parsing.run { [head] in try MP3Chapter.all(in: head) }
            return found.prefix(ParsedFeed.chapterLimit).map {
                Chapter(title: $0.title?.asName ?? "…", start: $0.start)
            }
        }
        defer { reading.cancel() }
        return (try? await reading.value(within: Self.extrasWaitLimit)) ?? nil
    }

    private func firstReadable<Element: Sendable>(
        of requests: [Fetch], _ parse: @escaping @Sendable ([UInt8]) -> [Element]
    ) async -> (found: [Element], failure: (any Error)?) {
        var failure: (any Error)?
        let deadline = ContinuousClock.now + Self.extrasWaitLimit
        for var fetch in requests {
            fetch.byteLimit = TranscriptFile.byteLimit
            fetch.waitLimit = deadline - .now
            do {
                let bytes = try await fetch.explainingFailure { try await http.send(fetch) }.body
                let found = try await parsing.run { parse(bytes) }
                if !found.isEmpty { return (found, nil) }
            } catch {
                failure = failure ?? error
            }
        }
        return ([], failure)
    }
}
