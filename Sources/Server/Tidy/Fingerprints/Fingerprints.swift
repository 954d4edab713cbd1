import Accounts
import Database
import EarshotAPI
import EarshotModel
import Library
import Media
import ServerCore
import SystemSupport

/// The fingerprints for which someone is waiting.
public struct Fingerprints: Sendable {
    let database: Database
    let musicLibrary: MusicLibrary
    let tags: TagReader
    let uploads: Uploads
    private let fingerprinter = Fingerprinter(processes: 2, urgency: .interactive)

    init(database: Database, musicLibrary: MusicLibrary, tags: TagReader, uploads: Uploads) {
        self.database = database
        self.musicLibrary = musicLibrary
        self.tags = tags
        self.uploads = uploads
    }

    public func possession(of file: UploadedFile, for viewer: Viewer) async throws -> Possession {
        // Some formats are known only by their extension.
        let name = FilePath(file.name)
        let externalFile = try await uploads.use(
            file.id, of: viewer.user.id, as: AudioFileName(name) == nil ? nil : name.fileExtension
        ) { path in
            try await explaining(file.name) {
                try await ExternalFile(reading: path, tags: tags, fingerprinter: fingerprinter)
            }
        }
        return try await musicLibrary.read(for: viewer) {
            try Possession(copies: externalFile.copies(in: $0), unfingerprinted: $0.countOfUnfingerprinted())
        }
    }

    /// Gives these tracks theirs now, so that what the owner has said of them is known even if the files go.
    /// Without Chromaprint it does nothing: the names are worth having all the same, and the job says what is wrong.
    func ensure(for items: [ItemID]) async throws {
        let tracks = try await database.read { db in
            try db.all(
                "SELECT number FROM track_view WHERE id IN (SELECT value FROM \(each: items.map(\.rawValue)))"
            ) {
                try $0.number()
            }
        }
        do {
            try await withThrowingDiscardingTaskGroup { group in
                for track in tracks {
                    group.addTask { try await fingerprinter.storeFingerprint(of: track, in: database) }
                }
            }
        } catch is Fingerprinter.Unavailable {}
    }

    /// For AcoustID.
    func text(of source: AudioSource) async throws -> String {
        try await explaining(source.item.title) {
            try await fingerprinter.text(of: source.path, span: source.span)
        }
    }

    private func explaining<Value>(_ name: String, _ work: () async throws -> Value) async throws -> Value {
        do {
            return try await work()
        } catch let fault as UnreadableFile {
            throw APIError(
                .audioUnreadable(file: name.flattened.shortened(to: 200), cause: fault.failureCause))
        } catch is Fingerprinter.Unavailable {
            throw APIError(.chromaprintMissing)
        }
    }
}
