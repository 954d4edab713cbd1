import EarshotAPI

extension ReleasePairing {
    /// A length or a number alone is chance. Together they are enough, as is a title.
    private static let leastScore = 2.5
    /// How far from its own place in the order a track is looked for, which bounds the work on a box set.
    private static let reach = 150

    /// Takes the likeliest pair first, so that a track that the release lacks cannot take another's place.
    init(_ tracks: [Track], with identities: [Identity]) {
        let titles = identities.map { NameSimilarity(to: $0.title) }
        var candidates: [(track: Int, identity: Int, score: Double)] = []
        for (place, track) in tracks.enumerated() {
            let title = NameSimilarity(to: track.item.title)
            for other in identities.indices.clamped(to: (place - Self.reach)..<(place + Self.reach)) {
                let identity = identities[other]
                let isInPlace =
                    track.number.map { $0 == identity.number && track.disc ?? 1 == identity.disc ?? 1 }
                    ?? (place == other)
                let score =
                    4 * title.of(titles[other]) + 2
                    * NameSimilarity.ofLengths(identity.duration, track.item.duration)
                    + (isInPlace ? 1 : 0)
                if score >= Self.leastScore { candidates.append((place, other, score)) }
            }
        }

        var chosen: [Int: Int] = [:]
        var taken: Set<Int> = []
        for (track, identity, _) in candidates.sorted(by: { $0.score > $1.score })
        where chosen[track] == nil && taken.insert(identity).inserted {
            chosen[track] = identity
        }
        self.init(
            identities: identities,
            pairs: tracks.indices.map { TrackPair(item: tracks[$0].item, identity: chosen[$0]) })
    }
}
