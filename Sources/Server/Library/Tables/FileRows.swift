import Database
import Media
import SystemSupport

/// The SQL for a file's whole path.
enum FileRows {
    static let withFolder: SQL =
        "JOIN folder ON folder.number = file.folder JOIN root ON root.number = folder.root"
    static let pathColumns: SQL = "root.path AS root_path, folder.path AS folder_path, file.name"
}

extension FilePath {
    init(row: Row) throws {
        self = try (row["root_path"] as FilePath) / row["folder_path"] / row["name"]
    }
}

extension AudioSignature {
    static let columns: SQL = "audio_name, audio_name_with_header, audio_samples"

    /// `nil` for a file whose audio was not found. `duration` names the column of the whole file's length.
    init?(row: Row, duration: String = "duration") throws {
        guard let name: String = try row["audio_name"] else { return nil }
        try self.init(
            name: name, nameWithHeader: row["audio_name_with_header"], samples: row["audio_samples"] ?? "",
            milliseconds: row[duration] ?? 0)
    }
}

extension FileStamp {
    init(row: Row) throws {
        try self.init(size: row["size"], modified: row["modified"])
    }
}
