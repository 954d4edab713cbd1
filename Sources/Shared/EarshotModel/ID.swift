/// An opaque name for one `Subject`. It is never used again for another.
public struct ID<Subject>: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public var description: String { rawValue }
}

/// The things that have ids but no type of their own in this module.
public enum Subject {
    public enum Album {}
    public enum AppPassword {}
    public enum Artist {}
    public enum Artwork {}
    public enum AudioVersion {}
    public enum Device {}
    public enum Folder {}
    public enum Job {}
    public enum OutsideAlbum {}
    public enum Passkey {}
    public enum QueueRevision {}
    public enum Series {}
    public enum Session {}
    public enum User {}
}

/// Names anything that can be played.
public typealias ItemID = ID<Item>
public typealias AlbumID = ID<Subject.Album>
public typealias AppPasswordID = ID<Subject.AppPassword>
public typealias ArtistID = ID<Subject.Artist>
/// Names a picture's content: a new picture has a new id.
public typealias ArtworkID = ID<Subject.Artwork>
/// Changes whenever an item's audio does.
public typealias AudioVersion = ID<Subject.AudioVersion>
/// Names one installed app. The client makes it, as it does the ids of entries, operations and playlists.
public typealias DeviceID = ID<Subject.Device>
public typealias EntryID = ID<Entry>
public typealias FolderID = ID<Subject.Folder>
public typealias JobID = ID<Subject.Job>
public typealias OperationID = ID<ListenerOperation>
public typealias OutsideAlbumID = ID<Subject.OutsideAlbum>
/// WebAuthn's id for it, in Base64 for URLs.
public typealias PasskeyID = ID<Subject.Passkey>
public typealias PlaylistID = ID<Playlist>
/// Changes whenever a queue's entries do. The client makes it.
public typealias QueueRevision = ID<Subject.QueueRevision>
public typealias SeriesID = ID<Subject.Series>
/// Names one sign-in.
public typealias SessionID = ID<Subject.Session>
public typealias UserID = ID<Subject.User>

/// A length of time, or a place in an item. `Int` would have only 32 bits in Wasm.
public typealias Milliseconds = Int64
/// Milliseconds since 1970.
public typealias Timestamp = Int64

#if !hasFeature(Embedded)
    extension ID: Codable {}
#endif
