import SystemSupport
import Text

/// A query's names, read once.
struct QueryNames: Sendable {
    /// What it says that the track is called.
    let stated: TrackLabel?
    /// That, or else its file's name, which can find a track but not contradict one.
    let searched: TrackLabel?
    /// The `songKey`s that its title may have.
    let titles: [String]
    /// The `songKey` of the album that it states.
    let album: String?
    /// For finding near misses: its title as it is written, and its artists. A line by itself may be in either order.
    let written: [(title: String, bareKey: String, artists: [NamePart])]
    /// The folded name of its file.
    let stems: [String]

    init(_ query: TrackQuery, parts: NamePart.Cache) {
        let file = query.path.flatMap { PathIndex.isAddress($0) ? nil : FilePath($0) }
        let label = query.label.flatMap { label in
            // A player that has not read the tags repeats the file's name or path.
            let repeated = [file?.stem, file?.name.description, query.path].compactMap { $0?.identityKey }
            return repeated.contains(label.replacing("\\", with: "/").identityKey) ? nil : label
        }
        let artists = query.artists.map { parts[$0] }
        stated =
            query.title.map { TrackLabel(title: $0, artists: artists) }
            ?? label.map { TrackLabel($0, parts: parts) }
        searched = stated ?? file.map { TrackLabel($0.stem, parts: parts) }
        titles = searched?.readings.map(\.title).uniqued(by: \.self) ?? []
        album = query.album.map { parts[$0].songKey }
        stems = query.path.map(PathIndex.stems) ?? []

        if let title = query.title {
            written = [(title, title.bareSongKey ?? titles[0], artists)]
        } else if query.path == nil, let (first, second) = label?.halves {
            written = [(first, second), (second, first)].map {
                ($0, $0.bareSongKey ?? $0.songKey, [parts[$1]])
            }
        } else {
            written = []
        }
    }
}
