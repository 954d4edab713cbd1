import Database
import Files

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

extension FileStamp {
    init(row: Row) throws {
        try self.init(size: row["size"], modified: row["modified"])
    }
}
