import EarshotAPI
import EarshotModel
import Library

extension LibraryReader {
    /// In the same order. What a scan has just removed is left out.
    func hits(for entries: [Index.Entry]) throws -> [SearchHit] {
        var found: [SearchHit.Kind: ArraySlice<SearchHit>] = [:]
        for case (let kind?, let entries) in Dictionary(grouping: entries, by: \.kind) {
            let selection = kind.selection(of: entries)
            found[kind] =
                switch kind {
                case .artist: try artists(selection).map(SearchHit.init)[...]
                case .album: try albums(selection).map(SearchHit.init)[...]
                case .playlist: try storedPlaylists(selection).map(SearchHit.init)[...]
                case .track: try tracks(selection).map(SearchHit.init)[...]
                }
        }
        return entries.compactMap { $0.kind.flatMap { found[$0]?.popFirst() } }
    }
}

extension SearchHit.Kind {
    func selection(of entries: [Index.Entry]) -> Selection {
        let numbers = entries.map(\.number)
        return switch self {
        case .artist: .numbered(numbers, in: "artist")
        case .album: .numbered(numbers, in: "album")
        case .playlist: .numbered(numbers, in: "playlist")
        case .track: .numbered(numbers, in: "track")
        }
    }
}

extension SearchHit {
    init(_ artist: Artist) {
        self.init(
            kind: .artist, id: artist.id.rawValue, title: artist.name, artwork: artist.artwork,
            artistID: artist.id)
    }

    init(_ album: Album) {
        self.init(
            kind: .album, id: album.id.rawValue, title: album.title, artist: album.artistName,
            artwork: album.artwork,
            artistID: album.artistID, albumID: album.id)
        // That of the recording tells two of one work apart.
        let recorded =
            album.isClassical == true ? album.tags?.originalDate.flatMap { Int($0.prefix(4)) } : nil
        year = recorded ?? album.year
    }

    init(_ playlist: Playlist) {
        self.init(
            kind: .playlist, id: playlist.id.rawValue, title: playlist.name,
            artwork: playlist.cover ?? playlist.covers.first)
    }

    init(_ track: Track) {
        let item = track.item
        self.init(
            kind: .track, id: item.id.rawValue, title: item.title, artist: item.artist, album: item.album,
            artwork: item.artwork, artistID: track.albumArtists.first?.id, albumID: track.albumID)
        classical = item.classical
    }
}
