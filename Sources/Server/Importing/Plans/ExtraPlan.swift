import EarshotAPI
import EarshotModel
import Library
import Podcasts
import Radio
import ServerCore

/// Which of an import's stations or episodes the listener lacks.
struct ExtraPlan<Record: SourceExtra>: Sendable {
    private(set) var new: [StoredExtra<Record>] = []
    /// Each with the id that it has here, unless it is past a limit.
    private(set) var skipped: [(place: Int, target: String?)] = []
    private(set) var changes = ImportChanges()

    private init(_ extras: [StoredExtra<Record>], room: Int, find: (Record) -> ItemID?) {
        for extra in extras where !extra.isApplied {
            if let known = find(extra.record) {
                skipped.append((extra.place, known.rawValue))
                changes.known += 1
            } else if new.count < room {
                new.append(extra)
            } else {
                skipped.append((extra.place, nil))
                changes.pastLimit += 1
            }
        }
    }
}

extension ExtraPlan<SourceStation> {
    init(_ stations: [StoredExtra<SourceStation>], in library: LibraryReader) throws {
        let own = try FavouriteStationTable(db: library.db, user: library.viewer.user.id).all()
        self.init(stations, room: FavouriteStationTable.countLimit - own.count) { station in
            own.first { [$0.address, $0.stream].contains(station.address) }?.item.id
        }
        changes.stations = new.count
    }
}

extension ExtraPlan<SourceEpisode> {
    init(_ episodes: [StoredExtra<SourceEpisode>], in library: LibraryReader) throws {
        let reader = OwnEpisodeReader(db: library.db, user: library.viewer.user.id)
        let own = episodes.isEmpty ? [] : try reader.episodes(in: nil, .everything).items.map(\.item)
        self.init(episodes, room: .max) { episode in
            own.first { $0.title == episode.title && $0.duration == episode.duration }?.id
        }
        changes.episodes = new.count
    }
}
