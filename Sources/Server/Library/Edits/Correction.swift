import Database
import EarshotAPI
import EarshotModel

/// What about a track, an album or an artist the owner can decide.
public struct Aspect: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// Of a track. The name is in capitals, and the value has one line for each of the tag's.
    public static func tag(_ name: String) -> Aspect { Aspect(rawValue: name) }
    /// Of a track: the album that it is on, whatever the rules for grouping say.
    public static let pinnedTo = Aspect(rawValue: "pinnedTo")
    /// Of a track: the copy that stands in for it, for as long as that is there.
    public static let hiddenFor = Aspect(rawValue: "hiddenFor")
    /// Of a track or an album.
    public static func dismissed(_ kind: Concern.Kind) -> Aspect {
        Aspect(rawValue: "dismissed:\(kind.rawValue)")
    }
    /// Of an album or an artist.
    public static let picture = Aspect(rawValue: "picture")
    /// These three are of an artist.
    public static let mergedInto = Aspect(rawValue: "mergedInto")
    public static let region = Aspect(rawValue: "region")
    public static let sortName = Aspect(rawValue: "sortName")
    /// Of an artist's MusicBrainz id: the `Region` of the country that is given there.
    static let homeRegion = Aspect(rawValue: "homeland")

    public var isTag: Bool { rawValue.first?.isUppercase == true }

    /// Whether the column `aspect` holds one that the resolver heeds: a tag, or a pin.
    static let shapesTrack: SQL = "(aspect GLOB '[A-Z]*' OR aspect = \(pinnedTo))"
}

/// One thing that the owner has said. It lies over what the files say, and over earlier corrections.
public struct Correction: Sendable {
    public let subject: String
    public let aspect: Aspect
    /// `nil` lets the files speak again.
    public let value: String?

    public init<Subject>(_ aspect: Aspect, of subject: ID<Subject>, is value: String?) {
        self.subject = subject.rawValue
        self.aspect = aspect
        self.value = value
    }

    public init(regionOf musicBrainzID: String, is region: Region) {
        subject = musicBrainzID
        aspect = .homeRegion
        value = region.rawValue
    }
}
