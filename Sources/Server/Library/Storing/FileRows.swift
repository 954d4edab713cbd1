import Database
import Files

/// The SQL for a file's whole path.
public enum FileRows {
    public static let withFolder: SQL =
        "JOIN folder ON folder.number = file.folder JOIN root ON root.number = folder.root"
    public static let pathColumns: SQL = "root.path AS root_path, folder.path AS folder_path, file.name"
}

extension FilePath {
    public init(row: Row) throws {
        self = try (row["root_path"] as FilePath) / row["folder_path"] / row["name"]
    }
}

extension FileStamp {
    public init(row: Row) throws {
        try self.init(size: row["size"], modified: row["modified"])
    }
}
