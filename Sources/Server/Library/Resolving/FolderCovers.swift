import EarshotModel
import Text

/// Chooses among a folder's pictures the one most likely to be an album's front cover.
struct FolderCovers {
    struct Choice {
        let artwork: ArtworkID
        /// Whether its name says that it is the cover, which puts it ahead of an embedded picture.
        let isDeliberate: Bool
    }

    /// In order of preference.
    private static let frontNames = ["cover", "front", "folder", "album", "albumart", "封面", "ジャケット"]
    private static let otherSides: Set<Substring> = [
        "back", "rear", "inlay", "inside", "inner", "tray", "booklet", "cd", "disc", "artist", "spectrum",
        "spectrogram", "spectral", "封底",
    ]

    private let bySubfolder: [String?: [RepairedFolder.File]]
    private let byStem: [String: [RepairedFolder.File]]
    /// Those at the top, or in a folder of scans.
    private let shared: [RepairedFolder.File]
    private let trackCounts: [String?: Int]

    init(in folder: RepairedFolder, albums: [[TrackDraft]]) {
        let pictures = folder.files(of: .picture)
        let trackCounts = Dictionary(grouping: albums.joined(), by: \.file.subfolder).mapValues(\.count)
        bySubfolder = Dictionary(grouping: pictures, by: \.subfolder)
        byStem = Dictionary(grouping: pictures, by: \.stem.nameKey)
        shared =
            (bySubfolder[nil] ?? [])
            + pictures.filter { $0.subfolder != nil && trackCounts[$0.subfolder] == nil }
        self.trackCounts = trackCounts
    }

    /// A picture among several albums could belong to any of them, unless one has most of the tracks.
    func cover(of album: [TrackDraft]) -> Choice? {
        let places = album.grouped(by: \.file.subfolder)
        let owned = places.filter { 2 * $0.count > trackCounts[$0[0].file.subfolder] ?? 0 }.map {
            $0[0].file.subfolder
        }
        let own = owned.compactMap(\.self).flatMap { bySubfolder[$0] ?? [] }
        let above = owned.contains(nil) || (!owned.isEmpty && trackCounts[nil] == nil) ? shared : []
        let namesakes = [album[0].album ?? "", album[0].file.stem].flatMap { byStem[$0.nameKey] ?? [] }

        // The picture above the discs is the cover of the set, unless this disc is an album of its own.
        let candidates = (places.count > 1 ? above + own : own + above) + namesakes
        let ranked = candidates.compactMap { picture in
            let isNamesake = namesakes.contains { $0.raw.number == picture.raw.number }
            return Self.rank(of: picture.stem, isNamesake: isNamesake).map {
                (rank: $0, artwork: picture.raw.artwork)
            }
        }
        guard let best = ranked.min(by: { $0.rank < $1.rank }), let artwork = best.artwork else { return nil }
        return Choice(artwork: artwork, isDeliberate: best.rank <= Self.frontNames.count)
    }

    private static func rank(of stem: String, isNamesake: Bool) -> Int? {
        let name = stem.lowercased()
        // "backcover" is two words.
        let words = name.replacing("cover", with: " cover ").split { !$0.isLetter }
        let isOtherSide = !otherSides.isDisjoint(with: words)
        if let rank = frontNames.firstIndex(of: name) { return rank }
        if words.contains("front") { return frontNames.count + (words.contains("inside") ? 3 : 0) }
        guard isNamesake || !isOtherSide else { return nil }
        if name.hasSuffix("small") { return frontNames.count + 3 }
        return frontNames.count + (isNamesake || words.contains("cover") ? 1 : 2)
    }
}
