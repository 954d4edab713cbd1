import EarshotModel
import Files

/// Pairs missing tracks with their heirs, by rules that go from certain to likely.
struct Succession {
    struct Track: Sendable {
        let number: Int64
        /// The scans that found it and that found it missing.
        let born: Int64
        let lost: Int64?
        let file: Int64
        let root: Int64
        let location: Location
        let fileExtension: String
        let stamp: FileStamp
        /// Names its encoded audio.
        let audio: String?
        let title: String
        let artist: String?
        let albumTitle: String
        let place: TrackDraft.Place?
        let duration: Milliseconds
    }

    /// Where a track is, whatever its file's extension.
    struct Location: Hashable {
        let folder: Int64
        let stem: FilePath
        let start: Milliseconds
    }

    typealias Pair = (old: Track, heir: Track)

    let missing: [Track]
    let present: [Track]
    let rootsAway: Set<Int64>

    func pairs() -> [Pair] {
        var pairs: [Pair] = []
        var paired: Set<Int64> = []
        for rule in Rule.all(among: missing + present) {
            func groups(of tracks: [Track]) -> [Rule.Key?: [Track]] {
                Dictionary(grouping: tracks.filter { !paired.contains($0.number) }, by: rule.key)
            }
            let heirs = groups(of: present)
            for (key, olds) in groups(of: missing) where key != nil {
                let found = pair(olds, with: heirs[key] ?? [], by: rule)
                pairs += found
                paired.formUnion(found.flatMap { [$0.old.number, $0.heir.number] })
            }
        }
        return pairs.sorted { $0.old.number < $1.old.number }
    }

    /// Among tracks that share a rule's key.
    private func pair(_ olds: [Track], with heirs: [Track], by rule: Rule) -> [Pair] {
        func fits(_ heir: Track, _ old: Track) -> Bool {
            mayInherit(heir, from: old) && rule.agree(old, heir)
        }
        guard rule.isConclusive else {
            let fitting = olds.count == 1 ? heirs.filter { fits($0, olds[0]) } : []
            return fitting.count == 1 ? [(olds[0], fitting[0])] : []
        }
        // The latest to go is likeliest to have been replaced by the latest to come.
        var waiting = heirs.sorted { $0.born < $1.born }
        return olds.sorted { $0.lost ?? 0 < $1.lost ?? 0 }.reversed().compactMap { old in
            waiting.lastIndex { fits($0, old) }.map { (old, waiting.remove(at: $0)) }
        }
    }

    /// A track that was there all along is a copy, and inherits only if the old one seems to have been
    /// deleted in its favour: it was made later, or lay beside it.
    private func mayInherit(_ heir: Track, from old: Track) -> Bool {
        if heir.born >= old.lost ?? .max { return true }
        return !rootsAway.contains(old.root) && (heir.born > old.born || heir.location == old.location)
    }
}
