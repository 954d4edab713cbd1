import EarshotModel
import Text

/// What one file says about itself.
struct Reading {
    /// A longer title or name is cut to this many Unicode scalars.
    static let nameLengthLimit = 1000

    let audio: FolderEvidence.Audio
    let title: String
    let artist: String?
    let album: String?
    let albumArtist: String?
    let isCompilation: Bool
    let disc: Int?
    let number: Int?
    let year: Int?

    init(_ audio: FolderEvidence.Audio) {
        let tags = audio.tags.byName
        func values(_ names: String...) -> [String] {
            names.flatMap { tags[$0] ?? [] }
                .map { String($0.unicodeScalars.prefix(Self.nameLengthLimit)).tidied }
                .filter { !$0.isEmpty }
        }

        self.audio = audio
        title = values("TITLE").first ?? audio.name.stem.tidied
        let artists = values("ARTIST")
        artist = artists.isEmpty ? nil : artists.joined(separator: ", ")
        album = values("ALBUM").first
        albumArtist = values("ALBUMARTIST", "ALBUM ARTIST", "ALBUM_ARTIST").first
        isCompilation = values("COMPILATION").first == "1"
        disc = values("DISCNUMBER").first.flatMap(Self.leadingNumber)
        number = values("TRACKNUMBER").first.flatMap(Self.leadingNumber)
        year = values("DATE", "YEAR").first.flatMap { Self.leadingNumber(in: String($0.prefix(4))) }
    }

    func track(artwork: ArtworkID?) -> ResolvedTrack {
        ResolvedTrack(
            file: audio.file, start: 0, duration: audio.duration, title: title, artist: artist, disc: disc,
            number: number, year: year, artwork: artwork)
    }

    /// The 3 of "03/12". Taggers write 0 for "none".
    private static func leadingNumber(in text: String) -> Int? {
        Int(text.prefix { $0.isASCII && $0.isNumber }).flatMap { (1...99_999).contains($0) ? $0 : nil }
    }
}
