import EarshotModel
import Text

extension TrackMatcher {
    /// So many tracks are offered for one doubt.
    public static let suggestionLimit = 4
    /// Some programs give a length only in seconds.
    private static let lengthError: Milliseconds = 1000

    /// For when a person will look at the doubts. A choice between different recordings is then left to them, and a
    /// track that only nearly fits is offered too.
    func matchForReview(_ query: TrackQuery, named names: QueryNames) -> TrackMatch {
        let doubts: [ItemID]
        switch match(query, named: names) {
        case .match(let found, let isExact):
            let rivals = isExact ? [] : rivals(of: found[0], for: query, named: names)
            guard !rivals.isEmpty else { return .match(found, isExact: isExact) }
            doubts = found + rivals.map(\.id)
        case .doubt(let found):
            doubts = found
        case .nothing:
            doubts = nearMisses(of: query, named: names).map(\.id)
        }
        return doubts.isEmpty
            ? .nothing : .doubt(Array(doubts.uniqued(by: \.self).prefix(Self.suggestionLimit)))
    }

    /// The other recordings of the same names, if nothing speaks for the chosen one rather than for them: another track of
    /// its album, or one of another length.
    private func rivals(of id: ItemID, for query: TrackQuery, named names: QueryNames) -> [MatchCandidate] {
        guard let chosen = index.byID[id], !chosen.isAtPlace(in: query) else { return [] }
        let rivals = copies(of: query, named: names).filter { other in
            guard other !== chosen else { return false }
            let isSibling = other.albumID == chosen.albumID && other.number != chosen.number
            let isAsClose = other.distance(from: query) - chosen.distance(from: query) < Self.lengthError
            return other.version == chosen.version
                && (other.album == names.album) == (chosen.album == names.album)
                && (isSibling || !other.lasts(about: chosen.duration)) && isAsClose
        }
        return rivals.isEmpty || !index.paths.match(query, label: names.stated, from: []).items.isEmpty
            ? [] : rivals
    }

    /// The likeliest first.
    private func nearMisses(of query: TrackQuery, named names: QueryNames) -> [MatchCandidate] {
        let atPath = query.path.map { index.paths.hits(for: $0, from: []) } ?? []
        let located = atPath.filter { $0.strength > .weak && $0.file.tracks.count == 1 }.map(\.file.tracks[0])
        // One of the two has been renamed, or has its names in another language.
        let renamed = (located + index.identified(by: query)).filter { $0.lasts(about: query.duration) }

        let byArtist = index.titled(names).filter { $0.agreement(with: names.searched) == .titleAndArtist }
        let similar = names.written.flatMap { title, bareKey, artists in
            let version = RecordingVersion(title: title).key
            let key = title.songKey
            return index.titled(bareKey: bareKey).filter { track in
                guard track.lasts(about: query.duration) else { return false }
                if artists.contains(where: track.namesArtist) {
                    return RecordingVersion(title: track.title).key == version
                }
                return track.titles.contains(key)
                    && (track.album == names.album || track.mayBeOtherSpelling(of: artists))
            }
        }
        return renamed + byArtist + similar
    }
}

extension MatchCandidate {
    /// Whether just one of the two credits is in Latin letters, or they start alike as 宇多田光 and 宇多田ヒカル do.
    fileprivate func mayBeOtherSpelling(of artists: [NamePart]) -> Bool {
        func isLatin(_ name: String) -> Bool {
            name.unicodeScalars.allSatisfy { $0.script == nil || $0.script == .latin }
        }
        guard let credit, let named = artists.first else { return false }
        guard !isLatin(credit), !isLatin(named.text) else { return isLatin(credit) != isLatin(named.text) }
        return credit.count > 2 && credit.searchKey.prefix(2) == named.songKey.prefix(2)
    }
}
