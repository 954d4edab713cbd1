import Database
import EarshotAPI
import EarshotModel
import Foundation
import Library
import SystemSupport

/// One line of an export, with enough to find its music without Earshot. Release 0.1.0 wrote only the first ten fields.
public struct ExportRecord: Codable, Sendable {
    /// What a line says. Each has a file of its own.
    public enum Topic: String, CaseIterable, Codable, Sendable {
        case playlist
        case entry
        case star
        case play
        case playCount
        case bookmark
        case station
        case episode

        public var fileName: FilePath {
            switch self {
            case .playlist: "playlist-details.jsonl"
            case .entry: "playlists.jsonl"
            case .star: "stars.jsonl"
            case .play: "history.jsonl"
            case .playCount: "play-counts.jsonl"
            case .bookmark: "bookmarks.jsonl"
            case .station: "stations.jsonl"
            case .episode: "episode.json"
            }
        }
    }

    public enum Kind: String, Codable, Sendable {
        case track, album, artist, episode, outside, playlist
    }

    public let id: String
    public let kind: Kind
    public var title: String?
    public var artist: String?
    public var album: String?
    /// Within its music folder.
    public var path: String?
    public var musicBrainzID: String?
    public var time: String?
    public var rating: Int?
    public var playlist: String?

    public var type: Topic?
    public var duration: Milliseconds?
    /// Where it begins, if it is a part of its file.
    public var start: Milliseconds?
    public var disc: Int?
    public var number: Int?
    public var ratedAt: String?
    public var playlistID: String?
    /// With the plays that have no date.
    public var playCount: Int?
    public var position: Milliseconds?
    /// Of a bookmark, or a playlist's or an episode's description.
    public var comment: String?
    public var rules: LibraryQuery?
    public var address: String?
    public var homePage: String?
    public var language: Language?
    public var model: String?
    public var transcript: Transcript?

    init(_ type: Topic, id: String, kind: Kind) {
        self.type = type
        self.id = id
        self.kind = kind
    }

    /// `mentions` has the columns `subject`, `time` and `place`. Music whose file has gone is still named.
    static func query(naming mentions: SQL) -> SQL {
        """
        SELECT mention.*, folder.path AS folder_path, file.name AS file_name,
            CASE WHEN track.id NOT NULL THEN 'track' WHEN album.id NOT NULL THEN 'album'
                WHEN artist.id NOT NULL THEN 'artist' WHEN episode.id NOT NULL THEN 'episode' ELSE 'outside' END AS kind,
            coalesce(track.title, episode.title, outside.title) AS title,
            coalesce(artist_name, artist.name, maker.name, episode.hosts, outside.artist) AS artist,
            coalesce(parent.title, album.title, outside.album) AS album,
            coalesce(track.musicbrainz_id, album.musicbrainz_id, artist.musicbrainz_id) AS musicbrainz_id,
            coalesce(track.duration, outside.duration) AS duration, nullif(track.start, 0) AS start, track.disc,
            track.position AS track_number
        FROM (\(mentions)) AS mention
        LEFT JOIN track_view AS track ON track.id = subject
        LEFT JOIN album_view AS parent ON parent.number = track.album
        LEFT JOIN file_view AS file ON file.number = track.file
        LEFT JOIN folder_view AS folder ON folder.number = file.folder
        LEFT JOIN album_view AS album ON album.id = subject
        LEFT JOIN artist_view AS maker ON maker.number = album.artist
        LEFT JOIN artist_view AS artist ON artist.id = subject
        LEFT JOIN episode_view AS episode ON episode.id = subject
        LEFT JOIN outside_item_view AS outside ON outside.id = subject
        ORDER BY mention.place
        """
    }

    init(_ type: Topic, row: Row) throws {
        try self.init(type, id: row["subject"], kind: row["kind"])
        musicBrainzID = try row["musicbrainz_id"]
        title = try row["title"]
        artist = try row["artist"]
        album = try row["album"]
        duration = try row["duration"]
        start = try row["start"]
        disc = try row["disc"]
        number = try row["track_number"]
        path = try (row["file_name"] as FilePath?).map {
            try ((row["folder_path"] as FilePath) / $0).readable
        }
        time = try (row["time"] as Timestamp?).map(Self.text)
    }

    static func text(of time: Timestamp) -> String {
        Date(timeIntervalSince1970: Double(time / 1000)).ISO8601Format()
    }
}
