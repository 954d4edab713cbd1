import Database
import EarshotAPI
import EarshotModel
import Media
import ServerCore
import Text

/// A series is a saved recipe here, and a collection in `Podcasts`.
extension Studio {
    public func presets(of user: UserID) async throws -> [Preset] {
        try await dependencies.database.read { try PresetTable(db: $0).all(of: user) }
    }

    public func save(_ typed: Preset, for user: UserID) async throws -> Preset {
        guard typed.id.isPlain else {
            throw APIError(.badRequest, "A series ID must have \(SeriesID.plainForm).")
        }
        let preset = try Preset(
            id: typed.id, title: DraftRecord.title(typed.title),
            topic: typed.topic?.flattened.nonEmpty.map(DraftRecord.title), recipe: typed.recipe.checked(),
            isUnattended: typed.isUnattended)
        let cover = try await GeneratedCover(title: preset.title, seed: preset.id.rawValue).jpeg()
        try await dependencies.podcasts.save(series: preset.id, title: preset.title, cover: cover, for: user)
        { db in
            try PresetTable(db: db).save(preset, of: user)
        }
        return preset
    }

    public func delete(series id: SeriesID, for user: UserID) async throws {
        try await dependencies.podcasts.remove(series: id, of: user)
    }
}

/// The stored presets.
struct PresetTable {
    /// For each listener.
    static let countLimit = 200

    let db: Connection

    func all(of user: UserID) throws -> [Preset] {
        try presets(where: "user_id = \(user)")
    }

    func preset(_ id: SeriesID, of user: UserID) throws -> Preset {
        guard let preset = try presets(where: "user_id = \(user) AND id = \(id)").first else {
            throw APIError(.seriesNotFound)
        }
        return preset
    }

    func save(_ preset: Preset, of user: UserID) throws {
        try db.execute("INSERT OR REPLACE INTO preset VALUES (\(preset.id), \(json: preset))")
        guard try all(of: user).count <= Self.countLimit else {
            throw APIError(.tooManySeries(limit: Self.countLimit))
        }
    }

    private func presets(where condition: SQL) throws -> [Preset] {
        try db.all(
            "SELECT preset FROM preset JOIN series_view AS series ON id = series_id WHERE \(condition) ORDER BY series.number"
        ) {
            try $0.json("preset")
        }
    }
}
