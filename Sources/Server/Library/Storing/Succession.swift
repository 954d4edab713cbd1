import EarshotModel
import Files

/// Pairs missing tracks with their heirs, by rules that go from certain to likely.
struct Succession {
    struct Track {
        let number: Int64
        /// The scans that found it and that found it missing.
        let born: Int64
        let lost: Int64?
        let file: Int64
        let album: Int64
        let root: Int64
        let folder: Int64
        /// Its file's name without the extension.
        let stem: String
        let stamp: FileStamp
        /// Names its encoded audio.
        let audio: String?
        let title: String
        let artist: String?
        let albumTitle: String
        let place: Reading.Place?
        let duration: Milliseconds
    }

    private struct Rule {
        /// Tracks pair only if this is the same. `nil` when the rule says nothing about the track.
        let key: (Track) -> [AnyHashable]?
        /// Whether the key leaves so little doubt that, among several tracks that share it, any pairing will do.
        var isConclusive = false
        var agree: (_ old: Track, _ heir: Track) -> Bool = { abs($0.duration - $1.duration) <= 3000 }
    }

    let missing: [Track]
    let present: [Track]
    let rootsAway: Set<Int64>

    func pairs() -> [(old: Track, heir: Track)] {
        var pairs: [(old: Track, heir: Track)] = []
        var paired: Set<Int64> = []
        for rule in rules {
            func groups(of tracks: [Track]) -> [[AnyHashable]?: [Track]] {
                Dictionary(grouping: tracks.filter { !paired.contains($0.number) }, by: rule.key)
            }
            let heirs = groups(of: present)
            for (key, olds) in groups(of: missing) where key != nil {
                // The newest first: it is the likeliest to be the old one's replacement.
                var candidates = (heirs[key] ?? []).sorted { $0.born > $1.born }[...]
                for old in olds.sorted(by: { $0.lost ?? 0 > $1.lost ?? 0 })
                where rule.isConclusive || olds.count == 1 {
                    let fitting = candidates.indices.lazy.filter {
                        mayInherit(candidates[$0], from: old) && rule.agree(old, candidates[$0])
                    }
                    guard let place = fitting.first, rule.isConclusive || fitting.count == 1 else { continue }
                    candidates.swapAt(place, candidates.startIndex)
                    let heir = candidates.removeFirst()
                    pairs.append((old, heir))
                    paired.formUnion([old.number, heir.number])
                }
            }
        }
        return pairs.sorted { $0.old.number < $1.old.number }
    }

    /// A track that was there all along is a copy, and inherits only if the old one seems to have been
    /// deleted in its favour: it was made later, or lay beside it.
    private func mayInherit(_ heir: Track, from old: Track) -> Bool {
        if heir.born >= old.lost ?? .max { return true }
        return !rootsAway.contains(old.root)
            && (heir.born > old.born || (heir.folder == old.folder && heir.stem == old.stem))
    }

    private var rules: [Rule] {
        // Silence, or a test tone, is the same audio in many files.
        let counts = Dictionary(grouping: missing + present, by: \.audio).mapValues(\.count)
        func areAtOnce(_ old: Track, _ heir: Track) -> Bool {
            heir.born == old.lost && abs(old.duration - heir.duration) <= 3000
        }
        return [
            // Moved, or renamed.
            Rule(key: { [$0.audio, $0.stamp, $0.title, $0.albumTitle] }, isConclusive: true),
            Rule(key: { track in track.audio.map { [$0, track.stamp] } }),
            // Converted, or ripped again.
            Rule(
                key: { [$0.title, $0.artist, $0.albumTitle, $0.place] }, isConclusive: true,
                agree: { abs($0.duration - $1.duration) <= 10_000 }),
            // Moved and retagged.
            Rule(
                key: { counts[$0.audio] == 2 ? $0.audio.map { [$0] } : nil },
                agree: { abs($0.duration - $1.duration) <= 100 }),
            Rule(key: { track in track.audio.map { [$0, track.title] } }, agree: areAtOnce),
            // Converted in place, with other tags or none. Or finished, after it was taken for whole.
            Rule(
                key: { [$0.folder, $0.stem] },
                agree: { abs($0.duration - $1.duration) <= 3000 || $0.title == $1.title }),
            // Converted and retagged, in one go.
            Rule(key: { [$0.title, $0.artist, $0.albumTitle] }, agree: areAtOnce),
            Rule(
                key: { track in track.place.map { [$0, track.artist, track.albumTitle] } }, agree: areAtOnce),
            Rule(key: { track in track.artist.map { [$0, track.title] } }, agree: areAtOnce),
        ]
    }
}
