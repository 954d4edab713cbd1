import Cryptography
import Database
import EarshotAPI
import SystemSupport

/// What the owner has set up.
///
/// Services' keys are encrypted under a secret in a file of its own, so a copy of the database gives none away.
public struct Settings: Sendable {
    private static let studioName = "studio"

    let database: Database
    let box: SecretBox

    public init(data: DataFolder) {
        database = data.database
        box = data.secretBox
    }

    /// For a process that does not hold the data folder. Blocks.
    public init(database: Database, inDataFolder folder: FilePath) throws {
        self.database = database
        box = try SecretBox(keyIfAnyIn: folder)
    }

    /// With its keys, and so never for a client.
    public func studio() async throws -> StudioSettings {
        try await database.read { try Self.studio(in: $0, box: box) }
    }

    /// Those of a data folder that a server may be using, or that may not exist. Blocks.
    public static func studio(inDataFolder folder: FilePath) throws -> StudioSettings {
        guard (folder / SecretBox.keyFile).exists, DataFolder.database(in: folder).exists else {
            return StudioSettings()
        }
        return try Database.peek(at: DataFolder.database(in: folder)) {
            try studio(in: $0, box: SecretBox(keyIn: folder))
        }
    }

    /// Checks and tidies what the owner has typed, and fills in the keys that they have left as they were.
    public func completing(_ typed: StudioSettings) async throws -> StudioSettings {
        try typed.checked().keepingKeys(of: await studio())
    }

    public func save(_ typed: StudioSettings) async throws -> StudioSettings {
        let settings = try await completing(typed)
        try await store(settings.changingKeys(box.seal(key:)), as: Self.studioName)
        return settings
    }

    func store(_ value: some Encodable & Sendable, as name: String) async throws {
        try await database.write {
            try $0.execute("INSERT OR REPLACE INTO setting VALUES (\(name), \(json: value))")
        }
    }

    static func value<Value: Decodable>(named name: String, in db: Connection) throws -> Value? {
        try db.first("SELECT value FROM setting WHERE name = \(name)") { try $0.json("value") }
    }

    private static func studio(in db: Connection, box: SecretBox) throws -> StudioSettings {
        try (value(named: studioName, in: db) ?? StudioSettings()).changingKeys(box.open(key:))
    }
}

extension SecretBox {
    func seal(key: String) -> String {
        seal(Array(key.utf8)).base64URL
    }

    /// A key that was sealed under another secret counts as missing, and the owner is asked for it again.
    func open(key sealed: String) -> String? {
        [UInt8](base64URL: sealed).flatMap(open).map { String(decoding: $0, as: UTF8.self) }
    }
}
