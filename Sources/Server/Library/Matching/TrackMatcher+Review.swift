import EarshotModel
import Text

extension TrackMatcher {
    /// So many tracks are offered for one doubt.
    public static let suggestionLimit = 4

    /// For when a person will look at the doubts. A choice between different recordings is then left to them, and a
    /// track that only nearly fits is offered too.
    public func matchForReview(_ query: TrackQuery) -> TrackMatch {
        guard let names = names[query] else { return .nothing }
        let doubts: [ItemID]
        switch match(query) {
        case .match(let found, let isExact):
            let rivals = isExact || query.path != nil ? [] : rivals(of: found[0], for: query, named: names)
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

    /// The tracks of the same names but another length, if nothing speaks for the chosen one rather than for them.
    private func rivals(of id: ItemID, for query: TrackQuery, named names: QueryNames) -> [MatchCandidate] {
        guard query.duration == nil, let chosen = index.byID[id], !chosen.isAtPlace(in: query) else {
            return []
        }
        return copies(of: query, named: names).filter { other in
            other.version == chosen.version && (other.album == names.album) == (chosen.album == names.album)
                && !other.lasts(about: chosen.duration)
        }
    }

    /// The likeliest first.
    private func nearMisses(of query: TrackQuery, named names: QueryNames) -> [MatchCandidate] {
        let atPath = query.path.map { index.paths.hits(for: $0, from: []) } ?? []
        let located = atPath.filter { $0.strength > .weak && $0.file.tracks.count == 1 }.map(\.file.tracks[0])
        // One of the two has been renamed, or has its names in another language.
        let renamed = (located + index.identified(by: query)).filter { $0.lasts(about: query.duration) }

        let namesakes = index.titled(names)
        let byArtist = namesakes.filter { $0.agreement(with: names.searched) == .titleAndArtist }
        guard let title = query.title else { return renamed + byArtist }
        let translated = namesakes.filter { track in
            track.lasts(about: query.duration)
                && (track.album == names.album || track.isInOtherScript(than: query))
        }
        let otherwiseNoted = index.titled(like: title).filter { track in
            track.lasts(about: query.duration) && query.artists.contains(where: track.namesArtist)
                && RecordingVersion(title: track.title).key == RecordingVersion(title: title).key
        }
        return renamed + byArtist + translated + otherwiseNoted
    }
}

extension MatchCandidate {
    /// Whether just one of the two credits is in Latin letters, so that they may be the same artist's.
    fileprivate func isInOtherScript(than query: TrackQuery) -> Bool {
        func isLatin(_ name: String) -> Bool {
            name.unicodeScalars.allSatisfy { $0.script == nil || $0.script == .latin }
        }
        guard let credit, let named = query.artists.first else { return false }
        return isLatin(credit) != isLatin(named)
    }
}
