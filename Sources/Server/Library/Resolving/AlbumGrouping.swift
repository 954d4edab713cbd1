import EarshotModel
import Text

/// Decides which of a folder's tracks form one album.
enum AlbumGrouping {
    static func albums(of drafts: [TrackDraft], names: PathNames) -> [[TrackDraft]] {
        var albums = drafts.filter { $0.album != nil }.grouped(by: \.album)
            .map(withoutDiscInTitle)
            .grouped { $0[0].album?.nameKey }
            .map { Array($0.joined()) }

        var strays = drafts.filter { $0.album == nil }
        if albums.count == 1 { adopt(&strays, into: &albums[0]) }
        for place in strays.indices {
            names.guessAlbum(of: &strays[place])
            if strays[place].artist == nil { names.guessArtist(of: &strays[place]) }
        }

        let isAlone = albums.count == 1
        let tagged = albums.flatMap { split($0) { $0.musicBrainzIDs("MUSICBRAINZ_ALBUMID").first } }
            .flatMap { isAlone && $0.isMistaggedCompilation ? [$0] : splitByAlbumArtist($0) }
            .flatMap { !isAlone && $0.hasCommonplaceTitle ? $0.grouped(by: \.owner) : [$0] }
            .flatMap { splitIfClashing($0, by: \.owner) }
            .flatMap { splitIfClashing($0, by: \.year) }
        // Loose songs are found under their artists, unless their numbers say that they belong together.
        return tagged + (strays.isNumberedOnce ? [strays] : strays.grouped(by: \.owner))
    }

    /// A track with no album tag joins its folder's only album if its number fills a gap. Where that album is
    /// nearly all of the folder, it is enough that it names no other artist.
    private static func adopt(_ strays: inout [TrackDraft], into album: inout [TrackDraft]) {
        guard !strays.isEmpty, album.count >= strays.count else { return }
        let isNearlyAll = album.count >= 4 * strays.count
        let artists = Set(album.map(\.artist?.artistKey) + [nil])
        var places = Set(album.compactMap(\.place))
        strays = strays.filter { stray in
            let fits =
                stray.place.map { places.insert($0).inserted }
                ?? (isNearlyAll && artists.contains(stray.artist?.artistKey))
            guard fits else { return true }
            var adopted = stray
            adopted.album = album[0].album
            album.append(adopted)
            return false
        }
    }

    private static func withoutDiscInTitle(_ drafts: [TrackDraft]) -> [TrackDraft] {
        guard let name = drafts[0].album.flatMap(DiscName.init), !name.title.isEmpty else {
            return drafts
        }
        return drafts.map { draft in
            var draft = draft
            draft.album = name.title
            if draft.disc ?? 1 == 1 { draft.disc = name.number }
            return draft
        }
    }

    private static func splitByAlbumArtist(_ drafts: [TrackDraft]) -> [[TrackDraft]] {
        let owners = Set(
            drafts.filter { $0["ALBUMARTIST"] != nil }.uniqued { $0["ALBUMARTIST"] }.map(\.owner))
        return owners.count > 1 ? split(drafts) { owners.contains($0.owner) ? $0.owner : nil } : [drafts]
    }

    /// Tracks with no key stay with the largest group.
    private static func split(_ drafts: [TrackDraft], by key: (TrackDraft) -> String?) -> [[TrackDraft]] {
        let commonest = drafts.compactMap(key).commonest
        return drafts.grouped { key($0) ?? commonest }
    }

    /// Two different songs in one place are on two albums, if `key` tells them apart into about that many.
    private static func splitIfClashing(
        _ drafts: [TrackDraft], by key: (TrackDraft) -> some Hashable
    ) -> [[TrackDraft]] {
        let depth = drafts.mostSongsInOnePlace
        guard depth > 1 else { return [drafts] }
        let groups = drafts.grouped(by: key)
        return groups.count <= depth && groups.allSatisfy { $0.mostSongsInOnePlace < depth }
            ? groups : [drafts]
    }
}

extension TrackDraft {
    struct Place: Hashable {
        let disc: Int
        let number: Int
    }

    var place: Place? { number.map { Place(disc: disc ?? 1, number: $0) } }

    /// The key of the artist whose album this track says that it is on.
    var owner: String? {
        Credit(tags["ALBUMARTIST"] ?? tags["ARTIST"] ?? artist.map { [$0] } ?? []).leads.first?.key
    }
}

extension [TrackDraft] {
    fileprivate var mostSongsInOnePlace: Int {
        let places = filter { $0.place != nil }.grouped(by: \.place)
        return places.map { $0.count == 1 ? 1 : Set($0.map(\.title.nameKey)).count }.max() ?? 0
    }

    var isNumberedOnce: Bool {
        !isEmpty && allSatisfy { $0.place != nil } && mostSongsInOnePlace == 1
    }

    /// Many artists have one of these, so among other music the title alone joins nothing.
    fileprivate var hasCommonplaceTitle: Bool {
        let title = self[0].album?.nameKey ?? ""
        return allSatisfy { !$0.isCompilation && $0["ALBUMARTIST"] == nil }
            && (["live", "unplugged", "best", "精选", "精选集", "ベスト"].contains(title)
                || title.hasPrefix("greatest hits") || title.hasSuffix("best of"))
    }

    /// Some rippers copy each track's artist into its album artist.
    fileprivate var isMistaggedCompilation: Bool {
        allSatisfy { $0.tags["ALBUMARTIST"] == $0.tags["ARTIST"] } && Set(map(\.artist)).count > 2
            && isNumberedOnce
    }
}
