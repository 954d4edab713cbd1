import Database
import EarshotAPI
import EarshotModel
import Files

extension Artist {
    init(row: Row) throws {
        try self.init(
            id: row["id"], name: row["name"], kind: row["kind"], albumCount: row["album_count"],
            artwork: row["artwork"])
    }
}

extension Album {
    init(row: Row) throws {
        try self.init(
            id: row["id"], title: row["title"], artistID: row["artist_id"], artistName: row["name"],
            year: row["year"], artwork: row["artwork"], trackCount: row["track_count"],
            duration: row["duration"])
    }
}

extension Item {
    init(row: Row) throws {
        try self.init(
            id: row["id"], title: row["title"], artist: row["artist_name"], album: row["album_title"],
            artwork: row["artwork"], duration: row["duration"], format: row["format"],
            audioVersion: AudioVersion(FileStamp(row: row)), capabilities: [.seekable, .cacheable])
    }
}

extension FileStamp {
    init(row: Row) throws {
        try self.init(size: row["size"], modified: row["modified"])
    }
}

extension FilePath {
    init(row: Row) throws {
        self = try (row["root_path"] as FilePath) / row["folder_path"] / row["name"]
    }
}
