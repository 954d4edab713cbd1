import EarshotModel
import Foundation
import SystemSupport
import Text

/// Finds the files that a path may mean, although it was written on another machine, in another letter case or
/// script, or before the file was converted.
struct PathIndex: Sendable {
    struct File: Sendable {
        /// The folded names of its folders, then its own without the extension.
        let names: [String]
        let path: FilePath
        /// Several if a cue sheet divides it.
        let tracks: [MatchCandidate]
    }

    /// A file whose path ends as the one that was looked for does.
    struct Hit {
        enum Strength: Comparable {
            /// Only a name that many albums have, such as "01 Intro".
            case weak
            /// Enough of the path is the same to say which song it is.
            case partial
            case exact
        }

        let file: File
        let strength: Strength
        /// How many names, from the end, are the same.
        let depth: Int
        let hasSameExtension: Bool
        /// Whether the whole path is the same without folding.
        let isVerbatim: Bool
    }

    private static let depthLimit = 64
    /// For each ending, only so many files are looked at.
    private static let hitLimit = 100
    /// "07", "Track 07" and "音轨07", once they are folded, name no song.
    private static let numberOnly = Pattern(
        "^(?:\(Pattern.anyOf(["track", "audio track", "piste", "titel", "音轨", "曲目", "トラック"].map(\.searchKey))))?\\d*$"
    )

    /// So many names from the end of a path find a file, and any more are compared.
    private static let keyDepth = 3
    private static let comparedLimit = 2000

    /// Each file under the short endings of its path.
    private var files: [FilePath: [File]] = [:]

    init(_ tracks: [MatchCandidate]) {
        let folders = tracks.grouped(by: \.file).grouped(by: \.[0].path.parent)
        let byFolder = folders.mapInParallel { files in
            let above = Self.names(in: files[0][0].path.readable).dropLast()
            return files.map { tracks in
                let path = tracks[0].path
                return File(
                    names: above + [FilePath(path.readable).stem.searchKey], path: path, tracks: tracks)
            }
        }
        for file in byFolder.joined() {
            for depth in 1...min(Self.keyDepth, file.names.count) {
                files[Self.key(of: file.names, depth: depth), default: []].append(file)
            }
        }
    }

    /// The folded name of the file, in each way that the path can be read.
    static func stems(of path: String) -> [String] {
        spellings(of: path).map { FilePath($0).stem.searchKey }
    }

    static func isAddress(_ path: String) -> Bool {
        ["http://", "https://"].contains(where: path.prefix(8).lowercased().hasPrefix)
    }

    /// A relative path starts from one of `folders`.
    func hits(for path: String, from folders: [String]) -> [Hit] {
        guard !Self.isAddress(path) else { return [] }
        return Self.spellings(of: path).flatMap { spelling in
            (folders.isEmpty ? [""] : folders).flatMap { hits(for: FilePath(spelling), from: $0) }
        }
    }

    private func hits(for path: FilePath, from folder: String) -> [Hit] {
        let whole = Self.normalised(path.isAbsolute ? path.description : "\(folder)/\(path)")
        let names = Self.names(in: whole)
        guard let (depth, found) = files(endingLike: names), let stem = names.last else { return [] }

        // "01 Intro" in some other folder is another album's, unless it lies beside the playlist or names its artist.
        // "Greatest Hits/01" under some other artist is too.
        var isTelling: Bool {
            guard depth <= 2 else { return true }
            let namesArtist = path.stem.halves?.first.contains(where: \.isLetter) == true
            return !Self.numberOnly.occurs(in: stem)
                && (depth > 1 || path.components.count == 1 || namesArtist)
        }
        var isAllThere: Bool { depth > 1 && depth >= path.components.count { $0 != "." && $0 != ".." } }
        let isEnough = isTelling || isAllThere
        let beside = isEnough ? [] : Self.names(in: "\(folder)/\(path.name)")
        return found.prefix(Self.hitLimit).map { file in
            let isPartial = isEnough || file.names == beside
            return Hit(
                file: file, strength: file.names == names ? .exact : isPartial ? .partial : .weak,
                depth: depth,
                hasSameExtension: file.path.fileExtension == path.fileExtension,
                isVerbatim: file.path.readable == "/" + whole)
        }
    }

    /// Those that share the longest ending with it, and how many names that has.
    private func files(endingLike names: [String]) -> (depth: Int, files: [File])? {
        for depth in (0...min(Self.keyDepth, names.count)).dropFirst().reversed() {
            guard let found = files[Self.key(of: names, depth: depth)] else { continue }
            guard depth == Self.keyDepth else { return (depth, found) }
            let compared = found.prefix(Self.comparedLimit)
            let depths = compared.map { zip($0.names.reversed(), names.reversed()).prefix { $0 == $1 }.count }
            let deepest = depths.max() ?? depth
            return (deepest, zip(compared, depths).filter { $1 == deepest }.map(\.0))
        }
        return nil
    }

    /// Bytes are quicker to hash than text is.
    private static func key(of names: [String], depth: Int) -> FilePath {
        FilePath(names.suffix(depth).joined(separator: "/"))
    }

    /// Some players escape a path as if it were a URL.
    private static func spellings(of path: String) -> [String] {
        [path] + (path.contains("%") ? [path.removingPercentEncoding].compactMap(\.self) : [])
    }

    /// Without ".", ".." and a slash at the start.
    private static func normalised(_ path: String) -> String {
        var names: [FilePath] = []
        for name in FilePath(path).components.suffix(depthLimit) where name != "." {
            if name == ".." { _ = names.popLast() } else { names.append(name) }
        }
        return names.map(\.description).joined(separator: "/")
    }

    private static func names(in path: String) -> [String] {
        var names = FilePath(normalised(path)).components.map(\.description)
        if let last = names.popLast() { names.append(FilePath(last).stem) }
        return names.map(\.searchKey)
    }
}
