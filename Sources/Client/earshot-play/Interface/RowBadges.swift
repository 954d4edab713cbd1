import EarshotKit
import TerminalUI

/// How music looks in a list: whether it is playing, a favourite, on this machine, or out of reach.
@MainActor
struct RowBadges {
    private let playing: Item?
    private let isOffline: Bool
    private let stored: StoredView
    private let favourites: [ItemID]

    init(_ listening: Listening) {
        playing = listening.player.item
        isOffline = listening.cache.isOffline
        stored = listening.stored
        favourites = listening.favourites
    }

    func row(_ item: Item, detail: String? = nil, isCurrent: Bool? = nil) -> ListRow {
        let signs = (favourites.contains(item.id) ? "♥ " : "") + (stored.kept.contains(item.id) ? "✓ " : "")
        return row(
            item.title, detail: detail ?? item.artist ?? "", trailing: signs + (item.duration?.clock ?? ""),
            isCurrent: isCurrent ?? (item.id == playing?.id), isStored: stored.playable.contains(item.id))
    }

    func row(_ album: Album) -> ListRow {
        row(
            album.title, trailing: album.year.map(String.init) ?? "", isCurrent: album.id == playing?.albumID,
            isStored: stored.albums.contains(album.id))
    }

    func row(_ artist: Artist) -> ListRow {
        row(
            artist.name, isCurrent: artist.id == playing?.artistID,
            isStored: stored.artists.contains(artist.id))
    }

    private func row(
        _ title: String, detail: String = "", trailing: String = "", isCurrent: Bool, isStored: Bool
    ) -> ListRow {
        let style: Style = isOffline && !isStored ? .dim : isCurrent ? .accent : []
        return ListRow(
            mark: isCurrent ? "♪" : "", title: title, detail: detail, trailing: trailing, style: style)
    }
}
