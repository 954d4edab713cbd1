import EarshotModel

extension PathIndex {
    /// A hit that the query's names and length do not contradict.
    private struct Fit {
        let hit: Hit
        let tracks: [MatchCandidate]
        let agreement: MatchCandidate.Agreement

        /// Whether the path and the title together say enough, if no other file fits as well.
        var isSupported: Bool { hit.strength > .weak || (agreement == .title && hit.depth > 1) }

        /// The higher the better.
        var rank: [Int] {
            let before = [
                hit.strength == .exact, agreement == .titleAndArtist, agreement == .title,
                hit.strength == .partial,
            ]
            let after = [hit.isVerbatim, hit.hasSameExtension]
            return before.map { $0 ? 1 : 0 } + [hit.depth] + after.map { $0 ? 1 : 0 }
        }
    }

    /// By the query's path. `label` is what it says that the track is called.
    func match(_ query: TrackQuery, label: TrackLabel?, from folders: [String]) -> TrackMatch {
        guard let path = query.path else { return .nothing }
        let fits = hits(for: path, from: folders).compactMap { hit in
            Self.tracks(in: hit.file, for: query, label: label).map { tracks in
                Fit(
                    hit: hit, tracks: tracks,
                    agreement: tracks.count == 1 ? tracks[0].agreement(with: label) : .unknown)
            }
        }
        guard let best = fits.max(by: { $0.rank.lexicographicallyPrecedes($1.rank) }) else { return .nothing }
        // The same name in several formats, or the same song in several places, leaves no doubt about the song.
        let rivals = fits.filter { $0.rank == best.rank }.uniqued(by: \.hit.file.names)
        let isCertain = best.agreement == .titleAndArtist || (rivals.count == 1 && best.isSupported)
        return isCertain
            ? .match(best.tracks.map(\.id), isExact: best.hit.strength == .exact)
            : .doubt(rivals.flatMap(\.tracks).map(\.id))
    }

    /// Those of a file's tracks that the query means. `nil` if it contradicts them.
    private static func tracks(in file: File, for query: TrackQuery, label: TrackLabel?) -> [MatchCandidate]?
    {
        let fitting = file.tracks.filter { $0.fits(label, lasting: query.duration) }
        if file.tracks.count == 1 { return fitting.isEmpty ? nil : fitting }
        if let start = query.start, file.tracks.contains(where: { $0.start == start }) {
            return fitting.first { $0.start == start }.map { [$0] }
        }
        if let named = fitting.first(where: { $0.agreement(with: label) >= .title }) { return [named] }
        // All of a file that a cue sheet divides goes by the name of its album, if by any.
        let total = file.tracks.reduce(0) { $0 + ($1.duration ?? 0) }
        let namesAlbum = label?.readings.contains { $0.title == file.tracks[0].album } ?? true
        return namesAlbum && query.duration?.isClose(to: total) != false ? file.tracks : nil
    }
}
