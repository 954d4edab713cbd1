import EarshotModel

/// Finds, for each missing track, a track of the same recording that is there. It goes by the audio, by the
/// fingerprint, or by a title and an artist that no other tag contradicts. A path or a length alone proves nothing.
struct MovedTrackMatcher {
    struct Pair: Sendable {
        let old: TrackEvidence
        let heir: TrackEvidence
        /// Whether the heir takes the old track's place, with its id and all of its edits, or only gets its marks.
        let keepsOldID: Bool
        /// If the heir is in another root, a copy that is still in the old one, for those who may hear only that.
        var copyInOldRoot: Int64?

        /// Whether it is the same file in another place, as far as a scan can tell.
        var isMove: Bool { heir.born == old.lost && old.hasSameAudio(as: heir) }
    }

    /// Of many tracks that share a rule's key, only so many are compared with each missing one.
    private static let comparisonLimit = 50

    let missing: [TrackEvidence]
    /// Missing tracks for which a copy stands in. A new file that is one of them gets its marks back.
    let replacedByCopies: [TrackEvidence]
    let present: [TrackEvidence]
    let scan: Int64
    /// Those with no music at all, which are probably not mounted.
    let rootsAway: Set<Int64>

    /// A track that arrived after the old one went comes first, and is the heir of only one. Any other copy may
    /// stand in for several. Of each kind, one in the old track's own root, or at a former place of it, comes first.
    func pairs() -> [Pair] {
        var pairs = arrivals()
        var heirs = Set(pairs.map(\.heir.number))

        let leaving = pairs.filter { $0.heir.root != $0.old.root && $0.old.standInRoot == nil }
        let leavingNumbers = Set(leaving.map(\.old.number))
        let left = copies(of: missing.filter { leavingNumbers.contains($0.number) }, inAnyRoot: false)
        let copiesLeft = Dictionary(uniqueKeysWithValues: left.map { ($0.old.number, $0.copy.number) })
        for place in pairs.indices { pairs[place].copyInOldRoot = copiesLeft[pairs[place].old.number] }

        let replaced = Set(pairs.map(\.old.number))
        for (old, copy) in copies(of: missing.filter { !replaced.contains($0.number) }, inAnyRoot: true) {
            let keepsOldID = wasMadeToReplace(old, copy) && heirs.insert(copy.number).inserted
            pairs.append(Pair(old: old, heir: copy, keepsOldID: keepsOldID))
        }
        return pairs
    }

    private func arrivals() -> [Pair] {
        var pairs: [Pair] = []
        var paired: Set<Int64> = []
        let awaited = missing + replacedByCopies
        for inAnyRoot in [false, true] {
            for rule in Rule.all {
                pair(awaited, by: rule, skipping: &paired) { old, heir in
                    (inAnyRoot || old.root == heir.root || old.location == heir.location)
                        && isArrival(old, heir)
                } accept: { old, heir in
                    pairs.append(Pair(old: old, heir: heir, keepsOldID: true))
                    return [old.number, heir.number]
                }
            }
        }
        return pairs
    }

    private func copies(
        of olds: [TrackEvidence], inAnyRoot: Bool
    ) -> [(old: TrackEvidence, copy: TrackEvidence)] {
        var found: [(old: TrackEvidence, copy: TrackEvidence)] = []
        var paired: Set<Int64> = []
        for crossesRoots in inAnyRoot ? [false, true] : [false] {
            for rule in [Rule.keptCopy] + Rule.all.filter(\.findsCopies) {
                pair(olds, by: rule, skipping: &paired) { old, copy in
                    (crossesRoots || old.root == copy.root) && !copy.isIncomplete
                } accept: { old, copy in
                    found.append((old, copy))
                    return [old.number]
                }
            }
        }
        return found
    }

    /// `accept` returns the tracks that are not to be paired again.
    private func pair(
        _ olds: [TrackEvidence], by rule: Rule, skipping paired: inout Set<Int64>,
        where isEligible: (_ old: TrackEvidence, _ heir: TrackEvidence) -> Bool,
        accept: (_ old: TrackEvidence, _ heir: TrackEvidence) -> [Int64]
    ) {
        let waiting = olds.filter { !paired.contains($0.number) }
        guard !waiting.isEmpty else { return }
        let heirs = Dictionary(grouping: present.filter { !paired.contains($0.number) }, by: rule.key)
        for group in waiting.grouped(by: rule.key) {
            guard let key = rule.key(group[0]), let sharing = heirs[key] else { continue }
            var candidates = ArraySlice(sharing.sorted { $0.born > $1.born })
            // The latest to go is likeliest to have been replaced by the latest to come.
            for old in group.sorted(by: Self.comesFirst) where !paired.contains(old.number) {
                candidates = candidates.drop { paired.contains($0.number) }
                let fitting = candidates.prefix(Self.comparisonLimit).filter {
                    !paired.contains($0.number) && isEligible(old, $0) && rule.agree(old, $0)
                }
                guard let heir = fitting.min(by: { Self.distance(old, $0) < Self.distance(old, $1) }) else {
                    continue
                }
                paired.formUnion(accept(old, heir))
            }
        }
    }

    private static func comesFirst(_ one: TrackEvidence, _ other: TrackEvidence) -> Bool {
        (priority(of: one), one.lost ?? 0) > (priority(of: other), other.lost ?? 0)
    }

    /// A track with no stand-in needs an heir most. A file that has one claims its own return, before a missing
    /// stand-in can do so in its name.
    private static func priority(of old: TrackEvidence) -> Int {
        if old.standInRoot != nil { return 1 }
        return old.isOfTransferredTrack && !old.wasMoved ? 0 : 2
    }

    private static func distance(_ old: TrackEvidence, _ heir: TrackEvidence) -> (Int, Int, Int, Milliseconds)
    {
        (
            old.root == heir.root ? 0 : 1, old.names.album == heir.names.album ? 0 : 1,
            old.location.stem == heir.location.stem ? 0 : 1, abs(old.duration - heir.duration)
        )
    }

    private func isArrival(_ old: TrackEvidence, _ heir: TrackEvidence) -> Bool {
        guard let standInRoot = old.standInRoot else { return heir.born >= old.lost ?? .max }
        // Another encoding is no better than the stand-in, unless it is back where the old one's listeners are.
        let isBackInRoot = heir.root == old.root && standInRoot != old.root
        return heir.born == scan && (isBackInRoot || (!old.wasMoved && old.hasSameAudio(as: heir)))
    }

    /// Whether the old one seems to have been deleted in favour of a copy of its album, such as a conversion.
    private func wasMadeToReplace(_ old: TrackEvidence, _ heir: TrackEvidence) -> Bool {
        guard old.keptCopy == nil, !rootsAway.contains(old.root) else { return false }
        return heir.location == old.location || (heir.born > old.born && heir.names.album == old.names.album)
    }
}
