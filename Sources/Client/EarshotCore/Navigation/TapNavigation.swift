import EarshotModel

/// Decides where a tap leads when that depends on what is shown and on what is playing.
public struct TapNavigation: Sendable {
    public enum Section: String, NamedCases {
        public static let typeName = "Section"

        case home
        case library
        case queue
    }

    public enum Event: Sendable {
        /// `isReturn` is for coming back to a screen, as opposed to opening one.
        case arrived(_ section: Section?, isPlayerOpen: Bool, isReturn: Bool)
        /// Follows `arrived` on a screen that lists the server's library, with the artist who is chosen there.
        case browsing(artist: ArtistID?)
        /// The album whose tracks are on the page.
        case showingAlbum(_ album: AlbumID?)
        case choose(_ section: Section)
        /// To the section before (-1) or after (1).
        case turn(_ direction: Int)
        case tapMiniPlayer
    }

    public enum Destination: Equatable, Sendable {
        case section(_ section: Section)
        /// The list of what is on the device, in place of the screen that is shown.
        case downloads
        case top
        case queueRow(_ index: Int)
        /// The item's album, with the item in the middle.
        // codec: of as item
        case album(of: Item)
        /// The same, in place of the album that is shown.
        case follow(_ item: Item)
        case fullPlayer
    }

    private struct CatalogScreen {
        let artist: ArtistID?
    }

    private var section: Section?
    private var album: AlbumID?
    private var isPlayerOpen = false
    /// The track has changed behind the full player, and the page is to catch up when that closes.
    private var isBehind = false
    private var hasArrived = false
    /// Whether the screen that is shown is the one that the Library section has opened on.
    private var isLibraryOpening = false
    /// That screen, while it needs the server and it is not known whether the server can be reached.
    private var undecided: CatalogScreen?

    mutating func handle(_ event: Event, playing item: Item?, outline: inout QueueOutline) -> [Destination] {
        switch event {
        case .arrived(let new, let isOpen, let isReturn):
            let opensQueue = new == .queue && section != .queue
            let catchesUp = isBehind && !isOpen && isReturn
            isLibraryOpening = new == .library && (!hasArrived || section == .home || section == .queue)
            hasArrived = true
            undecided = nil
            section = new
            isPlayerOpen = isOpen
            isBehind = isBehind && isOpen
            if catchesUp, let item, item.albumID != nil { return [.follow(item)] }
            if opensQueue, let row = outline.revealCurrent() { return [.queueRow(row)] }
        case .browsing(let artist):
            undecided = isLibraryOpening && !isPlayerOpen ? CatalogScreen(artist: artist) : nil
        case .showingAlbum(let new):
            album = new
        case .choose(let chosen) where chosen != section:
            return [.section(chosen)]
        case .choose(.queue):
            return [outline.revealCurrent().map { .queueRow($0) } ?? .top]
        case .choose:
            return [.top]
        case .turn(let steps):
            let index = Section.allCases.firstIndex { $0 == section }
            return index.flatMap { Section.allCases[safe: $0 + steps.signum()] }.map { [.section($0)] } ?? []
        case .tapMiniPlayer:
            guard let item else { break }
            return [item.albumID == nil || item.albumID == album ? .fullPlayer : .album(of: item)]
        }
        return []
    }

    /// With no network, Library opens on what is downloaded, unless it was left on an artist who is among that.
    mutating func review(isOffline: Bool, hasConnected: Bool, stored: StoredView) -> [Destination] {
        guard let screen = undecided else { return [] }
        if !isOffline, hasConnected { undecided = nil }
        guard isOffline, !stored.albums.isEmpty else { return [] }
        undecided = nil
        return screen.artist.map(stored.artists.contains) == true ? [] : [.downloads]
    }

    /// A page that shows what was playing goes on to show what is.
    mutating func follow(from old: Item?, to new: Item?) -> [Destination] {
        guard let new, new.id != old?.id, album != nil, old?.albumID == album, new.albumID != nil else {
            return []
        }
        isBehind = isPlayerOpen
        return isBehind ? [] : [.follow(new)]
    }
}
