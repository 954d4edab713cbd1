import EarshotModel

/// The picture in a folder that is most likely its album's front cover.
struct FolderCover {
    /// In order of preference.
    private static let frontNames = ["cover", "front", "folder", "album", "albumart", "封面", "ジャケット"]
    private static let otherSides: Set<Substring> = [
        "back", "rear", "inlay", "inside", "tray", "booklet", "cd", "disc", "artist", "spectrum", "封底",
    ]

    let artwork: ArtworkID
    /// Whether its name says that it is the cover, which puts it ahead of an embedded picture.
    let isDeliberate: Bool

    init?(among pictures: [FolderEvidence.Picture]) {
        let candidates = pictures.compactMap { picture -> (rank: Int, artwork: ArtworkID)? in
            let stem = picture.name.stem.lowercased()
            let words = stem.split { !$0.isLetter }
            if let rank = Self.frontNames.firstIndex(of: stem) { return (rank, picture.artwork) }
            if words.contains("front") { return (Self.frontNames.count, picture.artwork) }
            guard Self.otherSides.isDisjoint(with: words) else { return nil }
            return (Self.frontNames.count + (words.contains("cover") ? 1 : 2), picture.artwork)
        }
        guard let best = candidates.min(by: { $0.rank < $1.rank }) else { return nil }
        artwork = best.artwork
        isDeliberate = best.rank < Self.frontNames.count
    }
}
