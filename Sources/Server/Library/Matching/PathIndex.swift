import EarshotModel
import Foundation
import SystemSupport
import Text

/// Finds the files that a path may mean, although it was written on another machine, in another letter case or
/// script, or before the file was converted.
struct PathIndex {
    struct File {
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

    /// Each file under every ending of its path.
    private var files: [[String]: [File]] = [:]

    init(_ tracks: [MatchCandidate]) {
        for tracks in tracks.grouped(by: \.path) {
            let path = tracks[0].path
            let file = File(names: Self.names(in: path.readable), path: path, tracks: tracks)
            for start in file.names.indices { files[Array(file.names[start...]), default: []].append(file) }
        }
    }

    /// The folded name of the file, in each way that the path can be read.
    static func stems(of path: String) -> [String] {
        spellings(of: path).map { FilePath($0).stem.searchKey }
    }

    static func isAddress(_ path: String) -> Bool {
        ["http://", "https://"].contains(where: path.lowercased().hasPrefix)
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
        guard let start = names.indices.first(where: { files[Array(names[$0...])] != nil }),
            let stem = names.last
        else { return [] }
        let depth = names.count - start

        // "01 Intro" in some other folder is another album's, unless it lies beside the playlist or names its artist.
        // "Greatest Hits/01" under some other artist is too.
        let namesSong = !Self.numberOnly.occurs(in: stem)
        let namesArtist = path.stem.halves?.first.contains(where: \.isLetter) == true
        let isTelling = namesSong ? depth > 1 || path.components.count == 1 || namesArtist : depth > 2
        let isAllThere = depth > 1 && depth >= path.components.count { $0 != "." && $0 != ".." }
        let beside = Self.names(in: "\(folder)/\(path.name)")
        return files[Array(names[start...]), default: []].prefix(Self.hitLimit).map { file in
            let isPartial = isTelling || isAllThere || file.names == beside
            return Hit(
                file: file, strength: file.names == names ? .exact : isPartial ? .partial : .weak,
                depth: depth,
                hasSameExtension: file.path.fileExtension == path.fileExtension,
                isVerbatim: file.path.readable == "/" + whole)
        }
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
