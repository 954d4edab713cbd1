import SystemSupport
import Text

/// A query's names, read once.
struct QueryNames {
    /// What it says that the track is called.
    let stated: TrackLabel?
    /// That, or else its file's name, which can find a track but not contradict one.
    let searched: TrackLabel?
    /// The `songKey` of the album that it states.
    let album: String?
    /// Its title and its artists as they are written, for finding near misses. A line by itself may be in either order.
    let written: [(title: String, artists: [String])]

    init(_ query: TrackQuery) {
        let file = query.path.flatMap { PathIndex.isAddress($0) ? nil : FilePath($0) }
        let label = query.label.flatMap { label in
            // A player that has not read the tags repeats the file's name or path.
            let repeated = [file?.stem, file?.name.description, query.path].compactMap { $0?.identityKey }
            return repeated.contains(label.replacing("\\", with: "/").identityKey) ? nil : label
        }
        stated =
            query.title.map { TrackLabel(title: $0, artists: query.artists) } ?? label.map { TrackLabel($0) }
        searched = stated ?? file.map { TrackLabel($0.stem) }
        album = query.album?.songKey
        let halves = query.path == nil ? label?.halves : nil
        written =
            query.title.map { [($0, query.artists)] }
            ?? halves.map { [($0.first, [$0.second]), ($0.second, [$0.first])] } ?? []
    }

    /// The `songKey`s that its title may have.
    var titles: [String] { searched?.readings.map(\.title).uniqued(by: \.self) ?? [] }
}
