import EarshotModel
import Text

// The formats that both the scan and an import read.

extension LibraryQuery {
    /// The rules of a smart playlist in Navidrome's JSON. `nil` if they cannot be used here.
    public init?(navidromeRules json: String) {
        let file = NSPFile(json, in: "")
        guard file.problem == nil else { return nil }
        self = file.query
    }
}

extension TrackQuery {
    /// The name and the entries of an M3U, PLS or XSPF playlist.
    public static func playlist(in text: String) -> (name: String?, entries: [TrackQuery]) {
        let file = PlaylistFile(text)
        return (file.name, file.entries)
    }

    /// With forward slashes, from a path of any system or a `file:` address.
    public static func path(in text: String) -> String {
        PlaylistFile.path(in: text)
    }
}
