import Catalogs
import EarshotModel
import Library
import Text

extension CatalogReader {
    /// By how much the lengths of two editions of one recording may differ.
    private static let lengthTolerance: Milliseconds = 10_000
    private static let artistLimit = 50

    /// For each of its tracks, the library's copy: of that title, by one of its artists, and of about that length.
    func ownCopies(ofTracksOn album: ListedAlbum) throws -> [Item?] {
        let keys = album.tracks.map { $0.artists.compactMap(\.asName?.artistKey) + album.artistKeys }
        let known = try artists(knownAs: keys.flatMap(\.self))
        var songs: [ArtistID: [String: [Item]]] = [:]
        for artist in keys.joined().compactMap({ known[$0] }).uniqued(by: \.self).prefix(Self.artistLimit) {
            songs[artist] = Dictionary(grouping: try items(.tracks(by: artist)), by: \.title.songKey)
        }
        let title = album.title.songKey
        return zip(album.tracks, keys).map { track, keys in
            func distance(of item: Item) -> Milliseconds {
                item.duration.flatMap { own in track.duration.map { abs($0 - own) } } ?? 0
            }
            func rank(of item: Item) -> (Int, Milliseconds) {
                (item.album?.songKey == title ? 0 : 1, distance(of: item))
            }
            return keys.compactMap { known[$0] }.flatMap { songs[$0]?[track.title.songKey] ?? [] }
                .filter { distance(of: $0) <= Self.lengthTolerance }
                .min { rank(of: $0) < rank(of: $1) }
        }
    }
}

extension String {
    /// A live version or a remix is another recording, and keeps its note.
    private static let idleNote = Pattern(
        #"\s*(?:[(\[](?:(?:feat|ft|with)\b[^)\]]*|[^)\]]{0,20}remaster[^)\]]*)[)\]]|\s-\s.{0,20}remaster.*$)"#
    )

    /// The same for the titles that two catalogs give one recording.
    fileprivate var songKey: String {
        (asName ?? "").nameKey.unaccented.replacing(Self.idleNote, with: "")
    }
}
