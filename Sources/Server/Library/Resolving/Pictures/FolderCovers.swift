import EarshotModel
import Text

/// Chooses among a folder's pictures the one most likely to be an album's front cover.
struct FolderCovers {
    struct Choice {
        let artwork: ArtworkID
        /// Whether its name says that it is the cover, which puts it ahead of an embedded picture.
        let isDeliberate: Bool
    }

    private let folder: RepairedFolder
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
        self.folder = folder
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
        let ofSet = picturesOfSet(album).map { (stem: $0.name.stem, artwork: $0.artwork, isNamesake: false) }
        let ofFolder = candidates.map { picture in
            (picture.stem, picture.raw.artwork, namesakes.contains { $0.raw.number == picture.raw.number })
        }
        let ranked = (ofSet + ofFolder).compactMap { stem, artwork, isNamesake in
            PictureName(stem).coverRank(isNamesake: isNamesake).map { (rank: $0, artwork: artwork) }
        }
        guard let best = ranked.min(by: { $0.rank < $1.rank }), let artwork = best.artwork else { return nil }
        return Choice(artwork: artwork, isDeliberate: best.rank <= PictureName.deliberateRank)
    }

    /// Those of the folder above, if this folder is one part of the album, as in `Day and Night/Volume 2`.
    private func picturesOfSet(_ album: [TrackDraft]) -> [FolderEvidence.File] {
        guard let (parent, pictures) = folder.above.first, !pictures.isEmpty, let own = folder.path.last,
            let title = album[0].album?.searchKey.nonEmpty, !album[0].isAlbumGuessed, own.searchKey != title
        else { return [] }
        let isNumberedPart = album.allSatisfy { $0.disc != nil } && DiscName.isPartOfSet(own)
        // Many an album is named after its artist, whose folder holds the others too.
        let artist = album[0]["ALBUMARTIST"] ?? album[0].artist ?? ""
        guard parent.artistKey != artist.artistKey else {
            return isNumberedPart && parent.searchKey == title ? pictures : []
        }
        let isNamedAfterAlbum =
            FolderName.album(in: parent).searchKey == title
            || (title.count > 3 && parent.searchKey.contains(title))
        return isNumberedPart || isNamedAfterAlbum ? pictures : []
    }
}
