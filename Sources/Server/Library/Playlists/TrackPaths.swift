import Database
import EarshotModel
import Files
import Foundation
import Text

/// Finds the music that a playlist's line means, which may have been written on another machine, in
/// another letter case, or before the file was converted.
struct TrackPaths {
    struct Match {
        /// Several for a file that a cue sheet divides.
        let items: [ItemID]
        /// Whether the line leads to that very file.
        let isExact: Bool
    }

    private struct File {
        /// The folded names of its folders, then its own without the extension.
        let names: [String]
        let fileExtension: String
        let tracks: [(start: Milliseconds, item: ItemID)]

        /// With a start, only the track that begins there, if there is one.
        func items(from start: Milliseconds?) -> [ItemID] {
            tracks.first { $0.start == start }.map { [$0.item] } ?? tracks.map(\.item)
        }
    }

    /// Each file under every ending of its path.
    private var files: [[String]: [File]] = [:]

    /// With no `roots`, it looks in all of them.
    init(lookingFor targets: [String], within roots: [Int64]? = nil, db: Connection) throws {
        let stems = Set(
            targets.flatMap(Self.spellings).compactMap { Self.names(in: FilePath($0).name.description).last })
        var found: [(path: FilePath, start: Milliseconds, item: ItemID)] = []
        let isWithin: SQL = roots.map { "folder.root IN \(list: $0)" } ?? "1"
        try db.forEachRow(
            """
            SELECT track.id, start, \(FileRows.pathColumns) FROM file \(FileRows.withFolder)
            JOIN track ON track.file = file.number WHERE lost IS NULL AND \(isWithin) ORDER BY file.number, start
            """
        ) { row in
            let name: FilePath = try row["name"]
            // A name that is not UTF-8 can be read only together with its folders.
            guard
                String(validating: name.bytes, as: UTF8.self) == nil || stems.contains(name.stem.identityKey)
            else { return }
            try found.append((FilePath(row: row), row["start"], row["id"]))
        }
        for tracks in found.grouped(by: \.path) {
            let path = tracks[0].path
            let file = File(
                names: Self.names(in: path.readable), fileExtension: path.fileExtension,
                tracks: tracks.map { ($0.start, $0.item) })
            for start in file.names.indices { files[Array(file.names[start...]), default: []].append(file) }
        }
    }

    /// The version that finds the most music is in the right encoding. Its paths start from one of `folders`.
    func bestMatch(
        among versions: [PlaylistFile], from folders: [String]
    ) -> (list: PlaylistFile, matches: [Match?]) {
        let matched = versions.map { list in
            let places = list.isTooLong ? 0..<0 : list.targets.indices
            return (
                list: list, matches: places.map { match(list.targets[$0], list.starts[$0], from: folders) }
            )
        }
        return matched.dropFirst().reduce(matched[0]) { best, other in
            other.matches.count { $0 != nil } > best.matches.count { $0 != nil } ? other : best
        }
    }

    private func match(_ target: String, _ time: Milliseconds?, from folders: [String]) -> Match? {
        guard !["http://", "https://"].contains(where: target.lowercased().hasPrefix) else { return nil }
        let matches = folders.compactMap { folder in
            Self.spellings(of: target).lazy.compactMap { match(FilePath($0), time, from: folder) }.first
        }
        return matches.first(where: \.isExact) ?? matches.first
    }

    /// The longest ending that fits must fit just one file.
    private func match(_ path: FilePath, _ time: Milliseconds?, from folder: String) -> Match? {
        let names = Self.names(in: path.isAbsolute ? path.description : "\(folder)/\(path)")
        guard let start = names.indices.first(where: { files[Array(names[$0...])] != nil }),
            let fitting = files[Array(names[start...])]
        else { return nil }
        let sameKind = fitting.lazy.filter { $0.fileExtension == path.fileExtension }.prefix(2)
        let candidates = sameKind.isEmpty ? Array(fitting.prefix(2)) : Array(sameKind)
        guard let file = candidates.first, candidates.allSatisfy({ $0.names == file.names }) else {
            return nil
        }

        // "01 Intro" in some other folder is another album's, unless it lies beside the playlist or names its artist.
        let namesNoFolder = path.components.count == 1 && names[start].contains(where: \.isLetter)
        let isBeside = file.names == Self.names(in: "\(folder)/\(path.name)")
        let namesArtist = names[start].halves?.first.contains(where: \.isLetter) == true
        guard names.count - start > 1 || namesNoFolder || isBeside || namesArtist else { return nil }
        return Match(items: file.items(from: time), isExact: file.names == names)
    }

    /// Some players escape a path as if it were a URL.
    private static func spellings(of target: String) -> [String] {
        [target] + (target.contains("%") ? [target.removingPercentEncoding].compactMap(\.self) : [])
    }

    private static func names(in path: String) -> [String] {
        var names: [String] = []
        for name in FilePath(path).components.suffix(64) where name != "." {
            if name == ".." { _ = names.popLast() } else { names.append(name.description) }
        }
        if let last = names.popLast() { names.append(FilePath(last).stem) }
        return names.map(\.identityKey)
    }
}
