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
            guard let best = copies.max(by: isWorse) else { continue }
            for copy in copies where copy.format != best.format && isAsLong(copy, as: best) {
                better[TrackTable.Place(of: copy)] = TrackTable.Place(of: best)
            }
        }
        return better
    }

    /// A file with no names, as a WAV usually is, gets the tags of one beside it that differs only in its extension.
    static func sharingTags(_ files: [RepairedFolder.File]) -> [RepairedFolder.File] {
        func isNamed(_ file: RepairedFolder.File) -> Bool {
            ["TITLE", "ALBUM", "ARTIST"].contains { file.tags[$0] != nil }
        }
        guard !files.allSatisfy(isNamed) else { return files }
        let named = Dictionary(grouping: files.filter(isNamed)) { [$0.subfolder, $0.stem] }
        return files.map { file in
            guard !isNamed(file), let length = file.raw.duration else { return file }
            let twin = named[[file.subfolder, file.stem]]?.first {
                abs(($0.raw.duration ?? 0) - length) <= lengthTolerance
            }
            var copy = file
            copy.tags.merge(twin?.tags ?? [:]) { own, _ in own }
            return copy
        }
    }

    /// Of two that sound the same, FLAC plays in more places without being converted.
    private static func isWorse(_ one: TrackDraft, than other: TrackDraft) -> Bool {
        guard let quality = one.file.raw.quality, let others = other.file.raw.quality else { return false }
        return quality == others
            ? one.file.raw.codec != "flac" && other.file.raw.codec == "flac" : quality < others
    }

    private static func isAsLong(_ one: TrackDraft, as other: TrackDraft) -> Bool {
        guard let length = one.duration, let others = other.duration else { return false }
        return abs(length - others) <= lengthTolerance
    }
}

extension TrackDraft {
    fileprivate var format: [String?] { [file.raw.codec, file.raw.name.fileExtension] }

    fileprivate var songKey: [String?] {
        [
            "\(disc ?? 1)", number.map(String.init), title.nameKey, artist?.artistKey,
            file.raw.isSurround ? "surround" : nil,
        ]
    }
}
