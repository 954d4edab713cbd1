import Accounts
import EarshotAPI
import EarshotModel
import Networking
import ServerCore
import SystemSupport

extension Subscriptions {
    /// Each summary takes parsing, so only this many are made at a time.
    private static let summaryLimit = 200
    /// How much of an episode's markup is read for one.
    private static let summarySourceLength = 3000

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
        let notes = try await read(for: viewer) { try $0.extras(of: id).extras.notes }
        return try await parsing.run { ShowNotes(markup: notes ?? "") }
    }

    /// Empty if the feed names neither a transcript nor chapters. It fails only if nothing that it names can be had.
    func feedTranscript(of id: ItemID, for viewer: Viewer) async throws -> Transcript {
        let (extras, duration, known) = try await read(for: viewer) { try $0.extras(of: id) }
        if let known { return known }

        async let lines = firstReadable(of: extras.transcripts) {
            TranscriptFile.lines(in: $0, duration: duration)
        }
        async let chapters = firstReadable(
            of: [extras.chapterFile].compactMap(\.self), TranscriptFile.chapters)
        let words = await lines
        let marks = await chapters
        let transcript = Transcript(
            lines: words.found,
            chapters: (marks.found.isEmpty ? extras.chapters : marks.found).sorted { $0.start < $1.start },
            sources: [], passages: [])
        if let failure = words.failure ?? marks.failure {
            guard !transcript.lines.isEmpty || !transcript.chapters.isEmpty else { throw failure }
        } else {
            _ = try await database.write {
                try $0.execute("UPDATE feed_episode SET transcript = \(json: transcript) WHERE item = \(id)")
            }
        }
        return transcript
    }

    private func firstReadable<Element: Sendable>(
        of addresses: [String], _ parse: @escaping @Sendable ([UInt8]) -> [Element]
    ) async -> (found: [Element], failure: (any Error)?) {
        var failure: (any Error)?
        let deadline = ContinuousClock.now + .seconds(6)
        for address in addresses.compactMap({ WebAddress($0) }) {
            var fetch = Fetch(address, chosenBy: .user)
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
