import Accounts
import Database
import EarshotAPI
import EarshotModel
import Foundation
import Library
import Podcasts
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
        try writeLines(
            to: "playlists.jsonl",
            """
            SELECT item AS subject, entry.added_at AS time, playlist.name AS playlist, NULL AS rating,
                row_number() OVER (ORDER BY playlist.place, playlist.number, entry.place) AS place
            FROM playlist_view AS playlist JOIN playlist_entry_view AS entry ON entry.playlist = playlist.number
            WHERE user_id = \(user) AND deleted_at IS NULL
            """)
        return playlists.count
    }

    private func writeStars() throws -> Int {
        try writeLines(
            to: "stars.jsonl",
            """
            SELECT subject, max(time) AS time, NULL AS playlist, max(rating) AS rating, max(time) AS place FROM (
                SELECT subject, starred_at AS time, rating FROM mark_view WHERE user_id = \(user) UNION ALL
                SELECT item, added_at, NULL FROM playlist_entry_view WHERE playlist = \(library.number(of: .favourites))
            ) WHERE time IS NOT NULL OR rating IS NOT NULL GROUP BY subject
            """)
    }

    private func writeHistory() throws -> Int {
        try writeLines(
            to: "history.jsonl",
            """
            SELECT item AS subject, played_at AS time, NULL AS playlist, NULL AS rating, played_at AS place
            FROM play_view WHERE user_id = \(user)
            """)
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
            if try audio.isPresent() { try audio.copy(to: place / "episode.mp3") } else { silent += 1 }
            try (place / "transcript.json").write(transcript.podcastingJSON())
            try (place / "transcript.vtt").write(transcript.webVTT())
            try (place / "chapters.json").write(transcript.chaptersJSON())
        }
        return (episodes.count, silent)
    }

    /// Returns how many. A history may be long, so it is never held whole.
    @discardableResult
    private func writeLines(to name: FilePath, _ mentions: SQL) throws -> Int {
        let file = folder / name
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        var waiting: [UInt8] = []
        var written: Int64 = 0
        var count = 0
        try library.db.forEachRow(ExportRecord.query(naming: mentions)) { row in
            waiting += try encoder.encode(ExportRecord(row: row)) + [UInt8(ascii: "\n")]
            count += 1
            guard count.isMultiple(of: 1000) else { return }
            try file.write(waiting, at: written)
            written += Int64(waiting.count)
            waiting = []
        }
        try file.write(waiting, at: written)
        return count
    }
}
