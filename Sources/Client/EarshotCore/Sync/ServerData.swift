import EarshotModel

/// A part of what a shell reads from the server, which goes out of date as a whole.
public enum ServerData: String, NamedCases {
    public static let typeName = "ServerData"

    /// Anything may have happened while there was no stream.
    case everything
    /// Artists, albums and tracks, and all that shows them, such as playlists and search results.
    case library
    case lyrics
    /// The listener's history, and the home page that follows from it.
    case plays
    case playlists
    /// Ratings, and favourite albums and artists.
    case marks
    case podcasts
    case resumePoints
    case drafts
    case voices
    /// The outside services, and their new releases.
    case discovery
    case stations
    case imports
    /// The song that a station is playing.
    case onAir
    /// The user's rights and devices. This device may have been signed out.
    case account

    /// `nil` if the event leaves the shell nothing to read again.
    init?(outdatedBy kind: ServerEventKind) {
        switch kind {
        case .libraryChanged: self = .library
        case .lyricsFound: self = .lyrics
        case .playsChanged: self = .plays
        case .playlistsChanged: self = .playlists
        case .marksChanged: self = .marks
        case .podcastsChanged: self = .podcasts
        case .resumePointsChanged: self = .resumePoints
        case .draftsChanged: self = .drafts
        case .voicesChanged: self = .voices
        case .discoveryChanged: self = .discovery
        case .stationsChanged: self = .stations
        case .importsChanged: self = .imports
        case .onAirChanged: self = .onAir
        case .accountChanged: self = .account
        // The first brings its job with it, and the core deals with the others.
        case .jobChanged, .itemsCorrected, .queueChanged, .playbackTakenOver: return nil
        }
    }
}
