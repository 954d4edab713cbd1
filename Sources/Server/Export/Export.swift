import Accounts
import Database
import EarshotAPI
import EarshotModel
import Foundation
import Library
import Podcasts
import Radio
import SystemSupport

/// Writes what listeners have made and done in formats that other programs read. Every call blocks.
public struct Export {
    /// How much was written for one listener.
    public struct Counts: Sendable {
        public let user: String
        public let playlists: Int
        public let stars: Int
        public let plays: Int
        public let episodes: Int
        /// The episodes whose audio has gone, so that only their words were written.
        public let silentEpisodes: Int
    }

    /// In each episode's folder.
    public static let episodeAudioName: FilePath = "episode.mp3"
    public static let episodeCoverName: FilePath = "cover.jpg"

    private let data: FilePath
    private let library: LibraryReader
    private let folder: FilePath

    /// A folder for each listener, all as of one moment. A server may be using the data folder.
    public static func write(from data: FilePath, to output: FilePath) throws -> [Counts] {
        try MusicLibrary.peek(at: data) { everything in
            var names = UniqueFileNames()
            return try HouseholdMembers.all(in: everything.db).map { member in
                let folder = output / names.take(member.user.name)
                return try Export(data: data, library: everything.reader(for: Viewer(member)), folder: folder)
                    .write()
            }
        }
    }

    private var user: UserID { library.viewer.user.id }

    private func write() throws -> Counts {
        try folder.createFolder()
        try writePlayCounts()
        try writeBookmarks()
        try writeStations()
        let episodes = try writeEpisodes()
        return try Counts(
            user: library.viewer.user.name, playlists: writePlaylists(), stars: writeStars(),
            plays: writeHistory(), episodes: episodes.count, silentEpisodes: episodes.silent)
    }

    private func writePlaylists() throws -> Int {
        let playlists = try library.playlists(.everything).items.filter { $0.kind != .file }
        var names = UniqueFileNames()
        try (folder / "playlists").createFolder()
        for playlist in playlists {
            let file = folder / "playlists" / names.take(playlist.name, extension: "m3u8")
            try file.write(Array(library.m3u(of: playlist.id).utf8))
            guard let rules = playlist.rules else { continue }
            try file.withSuffix(".rules.json".utf8).write(Array(JSONEncoder().encode(rules)))
        }
        let details = playlists.filter { $0.kind == .own }.map { playlist in
            var record = ExportRecord(.playlist, id: playlist.id.rawValue, kind: .playlist)
            record.title = playlist.name
            record.comment = playlist.comment
            record.rules = playlist.rules
            return record
        }
        try RecordFile.write(details, about: .playlist, in: folder)
        try write(
            .entry,
            """
            SELECT item AS subject, entry.added_at AS time, playlist.name AS playlist, playlist.id AS playlist_id,
                row_number() OVER (ORDER BY playlist.place, playlist.number, entry.place) AS place
            FROM playlist_view AS playlist JOIN playlist_entry_view AS entry ON entry.playlist = playlist.number
            WHERE user_id = \(user) AND deleted_at IS NULL AND item NOT NULL
            """
        ) { record, row in
            record.playlist = try row["playlist"]
            record.playlistID = try row["playlist_id"]
        }
        return playlists.count
    }

    private func writeStars() throws -> Int {
        try write(
            .star,
            """
            SELECT subject, max(time) AS time, max(rating) AS rating, max(time) AS place, (
                SELECT changed_at FROM mark_change_view AS rated
                WHERE user_id = \(user) AND rated.subject = marked.subject AND kind = 'rating') AS rated_at
            FROM (
                SELECT subject, starred_at AS time, rating FROM mark_view WHERE user_id = \(user) UNION ALL
                SELECT item, added_at, NULL FROM playlist_entry_view WHERE playlist = \(library.number(of: .favourites))
            ) AS marked WHERE time IS NOT NULL OR rating IS NOT NULL GROUP BY subject
            """
        ) { record, row in
            record.rating = try row["rating"]
            if record.rating != nil {
                record.ratedAt = try (row["rated_at"] as Timestamp?).map(ExportRecord.text)
            }
        }
    }

    private func writeHistory() throws -> Int {
        try write(
            .play,
            "SELECT item AS subject, played_at AS time, played_at AS place FROM play_view WHERE user_id = \(user)"
        )
    }

    /// Only where an import has brought more plays than the history has.
    private func writePlayCounts() throws {
        try write(
            .playCount,
            """
            SELECT id AS subject, played_at AS time, number AS place, play_count
            FROM track_total_view AS total JOIN track_view AS track ON track.number = total.track
            WHERE user_id = \(user) AND play_count > (SELECT count(*) FROM play_view WHERE item = id AND user_id = \(user))
            """
        ) { $0.playCount = try $1["play_count"] }
    }

    private func writeBookmarks() throws {
        try write(
            .bookmark,
            """
            SELECT item AS subject, changed_at AS time, changed_at AS place, position, comment FROM bookmark_view
            WHERE user_id = \(user) AND position > 0
            """
        ) { record, row in
            record.position = try row["position"]
            record.comment = try row["comment"]
        }
    }

    private func writeStations() throws {
        let records = try FavouriteStationTable(db: library.db, user: user).all().map { station in
            var record = ExportRecord(.station, id: station.item.id.rawValue, kind: .outside)
            record.title = station.item.title
            record.address = station.address
            record.homePage = station.homePage
            return record
        }
        try RecordFile.write(records, about: .station, in: folder)
    }

    private func writeEpisodes() throws -> (count: Int, silent: Int) {
        let reader = OwnEpisodeReader(db: library.db, user: user)
        let episodes = try reader.episodes(in: nil, .everything).items
        var names = UniqueFileNames()
        var silent = 0
        for episode in episodes.reversed() {
            let place = folder / "episodes" / names.take(episode.item.title)
            let transcript = try reader.transcript(of: episode.item.id)
            try place.createFolder()
            let audio = Podcasts.audio(of: episode.item, inDataFolder: data)
            if try audio.isPresent() {
                try audio.copy(to: place / Self.episodeAudioName)
            } else {
                silent += 1
            }
            let cover = episode.item.artwork.map { Podcasts.cover($0, inDataFolder: data) }
            if let cover, try cover.isPresent() { try cover.copy(to: place / Self.episodeCoverName) }
            try (place / "transcript.json").write(transcript.podcastingJSON())
            try (place / "transcript.vtt").write(transcript.webVTT())
            try (place / "chapters.json").write(transcript.chaptersJSON())
            try RecordFile.write([ExportRecord(episode, transcript: transcript)], about: .episode, in: place)
        }
        return (episodes.count, silent)
    }

    /// A record for each of `mentions`, to which `complete` adds what only this topic has. Returns how many.
    @discardableResult
    private func write(
        _ topic: ExportRecord.Topic, _ mentions: SQL,
        complete: (inout ExportRecord, Row) throws -> Void = { _, _ in }
    ) throws -> Int {
        var file = RecordFile(topic, in: folder)
        try library.db.forEachRow(ExportRecord.query(naming: mentions)) { row in
            var record = try ExportRecord(topic, row: row)
            try complete(&record, row)
            try file.append(record)
        }
        return try file.finish()
    }
}

extension ExportRecord {
    fileprivate init(_ episode: Episode, transcript: Transcript) {
        self.init(.episode, id: episode.item.id.rawValue, kind: .episode)
        title = episode.item.title
        artist = episode.item.artist
        album = episode.item.album
        duration = episode.item.duration
        time = Self.text(of: episode.publishedAt)
        comment = episode.summary
        language = episode.language
        model = episode.model
        self.transcript = transcript
    }
}
