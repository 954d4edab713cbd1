import Cryptography
import Database
import SystemSupport

/// Encrypts the app passwords that release 0.1.0 stored as they were, and erases their traces. Every call blocks.
///
/// It works on any format, and finishes after a crash at any step.
enum AppPasswordUpgrade {
    /// A setting that is there from the encryption until the file has been written anew.
    private static let marker = "compaction is due"
    private static let clearRows: SQL = "app_password WHERE secret NOT LIKE \(SecretBox.sealedPrefix + "%")"

    /// `db` must be outside any transaction. `folder` holds its key.
    static func run(on db: Connection, keyIn folder: FilePath) throws {
        guard try isDue(in: db) else { return }
        let box = try SecretBox(makingKeyIn: folder)
        try db.inTransaction { db in
            let rows = try db.all("SELECT id, secret FROM \(clearRows)") {
                try (id: $0["id"] as String, secret: $0["secret"] as String)
            }
            for row in rows {
                let sealed = box.seal(appPassword: row.secret)
                try db.execute("UPDATE app_password SET secret = \(sealed) WHERE id = \(row.id)")
            }
            try db.execute("INSERT OR REPLACE INTO setting VALUES (\(marker), \(json: true))")
        }
        try db.compact()
        try db.execute("DELETE FROM setting WHERE name = \(marker)")
    }

    /// For a copy that nobody has open. One that needs nothing is not touched.
    static func run(onCopy file: FilePath, keyIn folder: FilePath) throws {
        guard try file.isPresent(), try Database.peek(at: file, isDue) else { return }
        try Database.edit(at: file) { try run(on: $0, keyIn: folder) }
    }

    /// Returns a note for each failure. None keeps it from the other copies.
    static func run(onCopiesIn data: FilePath) -> [String] {
        var notes: [String] = []
        do {
            for copy in try copies(in: data) {
                let outcome = Result { try run(onCopy: copy.file, keyIn: copy.keyFolder) }
                if case .failure(let error) = outcome { notes.append(note(on: error, about: copy.file)) }
            }
        } catch {
            notes.append(note(on: error, about: NightlyBackups.folder(in: data)))
        }
        return notes
    }

    static func note(on error: any Error, about file: FilePath) -> String {
        "App passwords may be readable in \(file): \(error). The next start tries again."
    }

    /// The copies of the database that Earshot has made within a data folder, each with the folder of its key.
    private static func copies(in data: FilePath) throws -> [(file: FilePath, keyFolder: FilePath)] {
        let paths = try data.entries().map { data / $0.name }
        let beforeUpgrades = paths.filter {
            $0.name.description.wholeMatch(of: /earshot\.db\.v\d+\.(backup|damaged)/) != nil
        }
        let replaced = paths.filter { $0.bytes.starts(with: Restoration(in: data).replaced.bytes) }
        let folders = try replaced + NightlyBackups(of: data, keeping: 0).all().map(\.path)
        return beforeUpgrades.map { ($0, data) } + folders.map { (DataFolder.database(in: $0), $0) }
    }

    private static func isDue(in db: Connection) throws -> Bool {
        try db.exists(clearRows) || db.exists("setting WHERE name = \(marker)")
    }
}
