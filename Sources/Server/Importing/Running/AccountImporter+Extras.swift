import EarshotAPI
import EarshotModel
import Library
import Networking
import Podcasts
import Radio
import ServerCore
import SystemSupport

extension AccountImporter {
    func importExtras() async throws {
        let (playlists, stations, episodes) = try await store.read(for: account.user) { library in
            let extras = try AccountExtras(of: account.number, in: ExtraTable(db: library.db))
            let listed = Set(extras.playlists.flatMap(\.record.entries).map(\.place))
            let targets = try ItemTable(db: library.db).targets(of: listed, in: account.number)
            return try (
                PlaylistPlan(extras.playlists, targets: targets, in: library),
                ExtraPlan(extras.stations, in: library),
                ExtraPlan(extras.episodes, in: library)
            )
        }
        // Each new playlist and each new station comes first in its list.
        for step in playlists.steps.reversed() { try await write { try follow(step, with: $0, in: $1) } }
        try await write { _, library in try follow(stations, in: library) }
        try await store.write(job) { try markSkipped(of: episodes, in: ExtraTable(db: $0)) }
        for episode in episodes.new.sorted(by: { $0.record.publishedAt ?? 0 < $1.record.publishedAt ?? 0 }) {
            try await publish(episode)
        }
    }

    private func follow(
        _ step: PlaylistPlan.Step, with writer: ImportWriter, in library: LibraryReader
    ) throws -> ImportChanges {
        if let id = step.id, step.isNew {
            do {
                try writer.createPlaylist(
                    id, named: step.source.name, comment: step.source.comment, rules: step.rules)
            } catch let error as APIError where error.code == .badRequest {
                // Its rules lead back to itself, which shows only now that the other playlists are here.
                try writer.createPlaylist(
                    id, named: step.source.name, comment: step.source.comment, rules: nil)
            }
        }
        if let id = step.id, !step.entries.isEmpty { try writer.append(step.entries, to: id) }
        try ExtraTable(db: library.db).markApplied(
            SourcePlaylist.self, at: step.place, in: account.number, target: step.id?.rawValue,
            added: step.changes.addsAnything ? step.songKeys : nil)
        return step.changes
    }

    private func follow(_ plan: ExtraPlan<SourceStation>, in library: LibraryReader) throws -> ImportChanges {
        let favourites = FavouriteStationTable(db: library.db, user: account.user)
        for station in plan.new.reversed() {
            let id = try WebAddress(station.record.address).map { address in
                try favourites.add(
                    address, named: station.record.name,
                    homePage: station.record.homePage.flatMap { WebAddress($0) })
            }
            try ExtraTable(db: library.db).markApplied(
                SourceStation.self, at: station.place, in: account.number, target: id?.rawValue,
                added: id.map { _ in [] })
        }
        try markSkipped(of: plan, in: ExtraTable(db: library.db))
        return plan.changes
    }

    private func markSkipped<Record>(of plan: ExtraPlan<Record>, in table: ExtraTable) throws {
        for (place, target) in plan.skipped {
            try table.markApplied(Record.self, at: place, in: account.number, target: target, added: nil)
        }
    }

    /// It joins the listener's series of the same title, if they have one.
    private func publish(_ stored: StoredExtra<SourceEpisode>) async throws {
        let source = stored.record
        let files = store.episodeFiles(of: job.id, account: account.number, place: stored.place)
        // Publishing takes its file away even if it then fails.
        let audio = files.audio.withSuffix(".publishing".utf8)
        let cover = try await store.disk.run { () -> [UInt8]? in
            guard files.audio.exists else { return nil }
            try files.audio.mirror(to: audio)
            return try files.cover.contents(limit: SourceEpisode.coverByteLimit)
        }
        guard let cover else {
            // The cache has been deleted since the preview.
            return try await store.write(job) {
                try ExtraTable(db: $0).markApplied(
                    SourceEpisode.self, at: stored.place, in: account.number, target: nil, added: nil)
            }
        }
        let series = try await store.database.read {
            try OwnEpisodeReader(db: $0, user: account.user).allSeries()
        }
        var episode = FinishedEpisode(
            id: .unique(), audio: audio, cover: cover, transcript: source.transcript)
        episode.series = series.first { $0.title == source.series }?.id
        episode.title = source.title
        episode.hosts = [source.hosts]
        episode.summary = source.summary
        episode.language = source.language
        episode.model = source.model
        episode.duration = source.duration
        episode.publishedAt = source.publishedAt
        try await podcasts.publish(episode, for: account.user) { [id = episode.id] db in
            try ImportTable(db: db).check(job)
            try ExtraTable(db: db).markApplied(
                SourceEpisode.self, at: stored.place, in: account.number, target: id.rawValue, added: [])
            var changes = ImportChanges()
            changes.episodes = 1
            try AccountTable(db: db).addChanges(changes, to: account.number)
        }
    }
}
