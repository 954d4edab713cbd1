/// What the server's event stream says has changed.
public enum ServerEventKind: String, NamedCases {
    public static let typeName = "ServerEventKind"

    case libraryChanged
    /// Follows `libraryChanged` when an edit has changed items.
    case itemsCorrected
    case jobChanged
    case voicesChanged
    /// A service has been switched on or off, or new releases have arrived.
    case discoveryChanged
    case lyricsFound
    /// These go only to the listener whose they are.
    case playsChanged
    case resumePointsChanged
    case playlistsChanged
    /// Their ratings, or their favourite albums or artists.
    case marksChanged
    case queueChanged
    case podcastsChanged
    case draftsChanged
    case stationsChanged
    case importsChanged
    /// Their rights or their devices have changed, and this one may be signed out.
    case accountChanged
    /// A station that they are hearing has named another song.
    case onAirChanged
    /// One of their devices has continued from another. A playing device saves its queue to learn if it is that one.
    case playbackTakenOver
}

#if !hasFeature(Embedded)
    extension ServerEventKind: Codable {}
#endif
