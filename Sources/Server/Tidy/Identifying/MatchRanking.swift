import EarshotAPI
import EarshotModel
import Text

/// What was searched for, by which the results are ranked. MusicBrainz gives 100 to the best of them, however bad.
struct MatchRanking {
    let title: String
    let artist: String
    let album: String

    init(title: String?, artist: String?, album: String? = nil) throws {
        guard [title, artist, album].allSatisfy({ $0?.unicodeScalars.count ?? 0 <= TagField.lengthLimit })
        else {
            throw APIError(.nameTooLong(limit: TagField.lengthLimit))
        }
        self.title = title?.tidied ?? ""
        self.artist = artist?.tidied ?? ""
        self.album = album?.tidied ?? ""
    }

    func sorted(_ identities: [Identity], lasting duration: Milliseconds?) -> [RecordingMatch] {
        let title = NameSimilarity(to: title)
        let artist = NameSimilarity(to: artist)
        let album = NameSimilarity(to: album)
        return identities.ranked(year: \.release?.year) { identity in
            let isCompilation = identity.release?.credit?.text != identity.credit?.text
            return 3 * title.of(identity.title) + 3 * artist.of(identity.credit?.text)
                + 2 * NameSimilarity.ofLengths(identity.duration, duration)
                + album.of(identity.release?.title)
                - (isCompilation ? 0.2 : 0)
        }
        .map {
            RecordingMatch(identity: $0, lengthDifference: NameSimilarity.difference($0.duration, duration))
        }
    }

    func sorted(_ releases: [Release], for album: Album) -> [Release] {
        let title = NameSimilarity(to: title)
        let artist = NameSimilarity(to: artist)
        return releases.ranked(year: \.year) { release in
            3 * title.of(release.title) + 3 * artist.of(release.credit?.text)
                + (release.trackCount == album.trackCount ? 1 : 0)
                + (release.year != nil && release.year == album.year ? 0.5 : 0)
        }
    }
}

extension Array {
    /// The highest score first, and among equals the earliest.
    fileprivate func ranked(year: (Element) -> Int?, by score: (Element) -> Double) -> [Element] {
        map { (element: $0, rank: (-score($0), year($0) ?? .max)) }.sorted { $0.rank < $1.rank }.map(
            \.element)
    }
}
