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
    public enum Entry {}
    public enum Folder {}
    public enum Job {}
    public enum Play {}
    public enum Playlist {}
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
/// Names one place in a queue, so that an item can be in it twice. The client makes it.
public typealias EntryID = ID<Subject.Entry>
public typealias FolderID = ID<Subject.Folder>
public typealias JobID = ID<Subject.Job>
/// Names one listening to an item. The client makes it.
public typealias PlayID = ID<Subject.Play>
public typealias PlaylistID = ID<Subject.Playlist>
public typealias UserID = ID<Subject.User>

/// A length of time, or a place in an item. `Int` would have only 32 bits in Wasm.
public typealias Milliseconds = Int64
/// Milliseconds since 1970.
public typealias Timestamp = Int64

#if !hasFeature(Embedded)
    extension ID: Codable {}
#endif
