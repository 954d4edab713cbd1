import EarshotAPI
import EarshotModel
import Files
import Media
import Text

/// One folder's readable files: all that the resolver knows.
struct FolderEvidence {
    struct Audio {
        let file: Int64
        let name: FilePath
        let duration: Milliseconds?
        let artwork: ArtworkID?
        let tags: Tags
    }

    struct Picture {
        let name: FilePath
        let artwork: ArtworkID
    }

    let root: FilePath
    /// Relative to the root.
    let path: FilePath
    var audio: [Audio] = []
    var pictures: [Picture] = []
}

struct ResolvedAlbum: Equatable {
    let title: String
    let artist: ResolvedArtist
    let tracks: [ResolvedTrack]
}

struct ResolvedArtist: Equatable {
    static let various = ResolvedArtist(kind: .various, name: "Various Artists")
    static let unknown = ResolvedArtist(kind: .unknown, name: "Unknown Artist")

    let kind: Artist.Kind
    let name: String

    /// The same for every spelling of one artist.
    var key: String { kind == .named ? "named:\(name.identityKey)" : kind.rawValue }

    /// Puts the two that are not names after everyone else.
    var sortKey: String { kind == .named ? name.sortKey : "\u{10FFFF}\(kind == .various ? 1 : 2)" }
}

/// A span of a file.
struct ResolvedTrack: Equatable {
    let file: Int64
    let start: Milliseconds
    let duration: Milliseconds?
    let title: String
    let artist: String?
    let disc: Int?
    let number: Int?
    let year: Int?
    let artwork: ArtworkID?
}

/// Derives albums and tracks from a folder's files. It is pure, so it can run again whenever a file changes.
enum Resolver {
    static func albums(in folder: FolderEvidence) -> [ResolvedAlbum] {
        let folderName = (folder.root / folder.path).name.description.tidied
        let readings = folder.audio.map(Reading.init)
        let groups = readings.grouped { ($0.album ?? folderName).identityKey }.flatMap(splitByAlbumArtist)

        // A picture in a folder of several albums could belong to any of them.
        let cover = groups.count == 1 ? FolderCover(among: folder.pictures) : nil
        return groups.map { readings in
            let fallback = readings.lazy.compactMap(\.audio.artwork).first ?? cover?.artwork
            let chosen = cover?.isDeliberate == true ? cover?.artwork : nil
            return ResolvedAlbum(
                title: readings.lazy.compactMap(\.album).first ?? folderName,
                artist: artist(of: readings),
                tracks: readings.map { $0.track(artwork: chosen ?? $0.audio.artwork ?? fallback) })
        }
    }

    /// Tracks of one title stay together unless they name different album artists.
    private static func splitByAlbumArtist(_ readings: [Reading]) -> [[Reading]] {
        guard Set(readings.compactMap(\.albumArtist?.identityKey)).count > 1 else { return [readings] }
        return readings.grouped { ($0.albumArtist ?? $0.artist)?.identityKey }
    }

    private static func artist(of readings: [Reading]) -> ResolvedArtist {
        let performers = readings.compactMap(\.artist)
        if let name = readings.lazy.compactMap(\.albumArtist).first { return artist(named: name) }
        if readings.contains(where: \.isCompilation) || Set(performers.map(\.identityKey)).count > 1 {
            return .various
        }
        return performers.first.map(artist(named:)) ?? .unknown
    }

    private static func artist(named name: String) -> ResolvedArtist {
        ["various artists", "various"].contains(name.identityKey)
            ? .various : ResolvedArtist(kind: .named, name: name)
    }
}

extension Sequence {
    /// Groups in the order in which each first appears.
    func grouped<Key: Hashable>(by key: (Element) -> Key) -> [[Element]] {
        var places: [Key: Int] = [:]
        var groups: [[Element]] = []
        for element in self {
            let name = key(element)
            if let place = places[name] {
                groups[place].append(element)
            } else {
                places[name] = groups.count
                groups.append([element])
            }
        }
        return groups
    }
}
