/// The parts of a Subsonic server's replies that hold a listener's data. Each method fills in one of them.
public struct SubsonicReply: Decodable, Sendable {
    /// A song, an album, an artist or a folder.
    public struct Entry: Decodable, Sendable {
        public let id: LenientText
        public let title: LenientText?
        public let name: LenientText?
        public let artist: LenientText?
        public let album: LenientText?
        public let path: String?
        public let type: String?
        /// In seconds.
        public let duration: LenientText?
        public let discNumber: LenientText?
        public let track: LenientText?
        public let musicBrainzId: String?
        public let isrc: LenientList<String>?
        public let created: String?
        public let starred: String?
        public let userRating: LenientText?
        public let playCount: LenientText?
        public let played: String?
    }

    /// Any of the protocol's lists of those.
    public struct Entries: Decodable, Sendable {
        public let song: LenientList<Entry>?
        public let album: LenientList<Entry>?
        public let artist: LenientList<Entry>?
        public let index: LenientList<Entries>?
    }

    public struct Playlist: Decodable, Sendable {
        public let id: LenientText
        public let name: LenientText
        public let comment: String?
        public let owner: String?
        public let entry: LenientList<Entry>?
    }

    public struct Playlists: Decodable, Sendable {
        public let playlist: LenientList<Playlist>?
    }

    public struct Bookmarks: Decodable, Sendable {
        public struct Bookmark: Decodable, Sendable {
            public let entry: Entry
            public let position: LenientText
            public let comment: String?
            public let changed: String?
        }

        public let bookmark: LenientList<Bookmark>?
    }

    public struct StationList: Decodable, Sendable {
        public struct Station: Decodable, Sendable {
            public let name: LenientText?
            public let streamUrl: String
            public let homePageUrl: String?
        }

        public let internetRadioStation: LenientList<Station>?
    }

    public let searchResult3: Entries?
    public let albumList2: Entries?
    public let album: Entries?
    public let artists: Entries?
    public let starred: Entries?
    public let starred2: Entries?
    public let playlists: Playlists?
    public let playlist: Playlist?
    public let bookmarks: Bookmarks?
    public let internetRadioStations: StationList?
}
