import Database
import EarshotModel
import Foundation
import Library
import SystemSupport

/// A line of an export: a play, a star or a place in a playlist, with enough to find its music without Earshot.
struct ExportRecord: Encodable {
    let id: String
    let kind: String
    let title: String?
    let artist: String?
    let album: String?
    /// Within its music folder.
    let path: String?
    let musicBrainzID: String?
    let time: String?
    let rating: Int?
    let playlist: String?

    /// Music whose file has gone is still named.
    static func query(naming mentions: SQL) -> SQL {
        """
        SELECT mention.*, folder.path AS folder_path, file.name AS file_name,
            CASE WHEN track.id NOT NULL THEN 'track' WHEN album.id NOT NULL THEN 'album'
                WHEN artist.id NOT NULL THEN 'artist' WHEN episode.id NOT NULL THEN 'episode' ELSE 'outside' END AS kind,
            coalesce(track.title, episode.title, outside.title) AS title,
            coalesce(artist_name, artist.name, maker.name, episode.hosts, outside.artist) AS artist,
            coalesce(parent.title, album.title, outside.album) AS album,
            coalesce(track.musicbrainz_id, album.musicbrainz_id, artist.musicbrainz_id) AS musicbrainz_id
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

    init(row: Row) throws {
        id = try row["subject"]
        kind = try row["kind"]
        musicBrainzID = try row["musicbrainz_id"]
        title = try row["title"]
        artist = try row["artist"]
        album = try row["album"]
        rating = try row["rating"]
        playlist = try row["playlist"]
        path = try (row["file_name"] as FilePath?).map {
            try ((row["folder_path"] as FilePath) / $0).readable
        }
        time = try (row["time"] as Timestamp?).map {
            Date(timeIntervalSince1970: Double($0 / 1000)).ISO8601Format()
        }
    }
}
