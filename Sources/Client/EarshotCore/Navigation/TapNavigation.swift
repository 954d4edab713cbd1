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
        /// The album whose tracks are on the page.
        case showingAlbum(_ album: AlbumID?)
        case choose(_ section: Section)
        /// To the section before (-1) or after (1).
        case turn(_ direction: Int)
        case tapMiniPlayer
    }

    public enum Destination: Equatable, Sendable {
        case section(_ section: Section)
        case top
        case queueRow(_ index: Int)
        /// The item's album, with the item in the middle.
        // codec: of as item
        case album(of: Item)
        /// The same, in place of the album that is shown.
        case follow(_ item: Item)
        case fullPlayer
    }

    private var section: Section?
    private var album: AlbumID?
    private var isPlayerOpen = false
    /// The track has changed behind the full player, and the page is to catch up when that closes.
    private var isBehind = false

    mutating func handle(_ event: Event, playing item: Item?, outline: inout QueueOutline) -> [Destination] {
        switch event {
        case .arrived(let new, let isOpen, let isReturn):
            let catchesUp = isBehind && !isOpen && isReturn
            section = new
            isPlayerOpen = isOpen
            isBehind = isBehind && isOpen
            if catchesUp, let item, item.albumID != nil { return [.follow(item)] }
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

    /// A page that shows what was playing goes on to show what is.
    mutating func follow(from old: Item?, to new: Item?) -> [Destination] {
        guard let new, new.id != old?.id, album != nil, old?.albumID == album, new.albumID != nil else {
            return []
        }
        isBehind = isPlayerOpen
        return isBehind ? [] : [.follow(new)]
    }
}
