import EarshotModel
import Text

/// Finds the songs that an album has in two formats, as when MP3s were made from FLAC files and left beside them.
enum FormatCopies {
    /// Encoders add a little silence, but no more than this many milliseconds.
    private static let lengthTolerance: Milliseconds = 2000

    /// The place of the best copy, by the place of each of the others.
    static func betterCopies(among album: [TrackDraft]) -> [TrackTable.Place: TrackTable.Place] {
        guard Set(album.map(\.format)).count > 1 else { return [:] }
        var better: [TrackTable.Place: TrackTable.Place] = [:]
        for copies in album.grouped(by: \.songKey) where copies.count > 1 {
            let rated = copies.compactMap { copy in copy.file.raw.quality.map { (copy: copy, quality: $0) } }
            guard let best = rated.max(by: { $0.quality < $1.quality })?.copy else { continue }
            for copy in copies where copy.format != best.format && isAsLong(copy, as: best) {
                better[TrackTable.Place(of: copy)] = TrackTable.Place(of: best)
            }
        }
        return better
    }

    private static func isAsLong(_ one: TrackDraft, as other: TrackDraft) -> Bool {
        guard let length = one.duration, let others = other.duration else { return false }
        return abs(length - others) <= lengthTolerance
    }
}

extension TrackDraft {
    fileprivate var format: [String?] { [file.raw.codec, file.raw.name.fileExtension] }

    fileprivate var songKey: [String?] {
        ["\(disc ?? 1)", number.map(String.init), title.nameKey, artist?.artistKey]
    }
}
