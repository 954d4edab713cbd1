import EarshotModel

/// What the owner has said about one track.
struct TrackCorrections {
    /// One with no values takes the file's away.
    var tags: [String: [String]] = [:]
    /// The album that it is on, whatever its tags say.
    var album: AlbumID?
}

extension TrackDraft {
    /// No guess or repair follows this, so the owner has the last word.
    mutating func apply(_ corrections: TrackCorrections) {
        for (name, values) in corrections.tags {
            tags[name] = values.isEmpty ? nil : values
            switch name {
            case "TITLE": title = values.first ?? title
            case "ARTIST": artist = tags[name]?.joined(separator: ", ")
            case "ALBUM":
                album = values.first ?? album
                isAlbumGuessed = false
            case "DISCNUMBER": disc = values.first?.leadingNumber
            case "TRACKNUMBER": number = values.first?.leadingNumber
            case "DATE": year = values.first?.year
            default: break
            }
        }
        pinnedAlbum = corrections.album
    }
}
