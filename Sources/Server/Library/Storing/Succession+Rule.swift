import EarshotModel
import Files

extension Succession {
    /// One way in which a track takes another's place.
    struct Rule {
        /// What two tracks must share. A rule fills in the parts that it goes by.
        struct Key: Hashable {
            var audio: String?
            var stamp: FileStamp?
            var location: Location?
            var title: String?
            var artist: String?
            var album: String?
            var place: TrackDraft.Place?
        }

        /// `nil` when the rule says nothing about the track.
        let key: (Track) -> Key?
        /// Whether the key leaves so little doubt that, among several tracks that share it, any pairing will do.
        var isConclusive = false
        var agree: (_ old: Track, _ heir: Track) -> Bool = { $0.isAsLong(as: $1, within: .ofEncoders) }

        /// The most certain first.
        static func all(among tracks: [Track]) -> [Rule] {
            // Silence, or a test tone, is the same audio in many files.
            let copies = Dictionary(grouping: tracks, by: \.audio).mapValues(\.count)

            let moved = Rule(
                key: { Key(audio: $0.audio, stamp: $0.stamp, title: $0.title, album: $0.albumTitle) },
                isConclusive: true)
            let renamedWithoutTags = Rule(key: {
                $0.audio == nil ? nil : Key(audio: $0.audio, stamp: $0.stamp)
            })
            let convertedOrRippedAgain = Rule(
                key: { Key(title: $0.title, artist: $0.artist, album: $0.albumTitle, place: $0.place) },
                isConclusive: true,
                agree: { $0.isAsLong(as: $1, within: .ofRips) })
            let movedAndRetagged = Rule(
                key: { $0.audio != nil && copies[$0.audio] == 2 ? Key(audio: $0.audio) : nil },
                agree: { $0.isAsLong(as: $1, within: .ofReaders) })
            let commonAudioRetagged = Rule(
                key: { $0.audio == nil ? nil : Key(audio: $0.audio, title: $0.title) },
                agree: areSwappedAtOnce)
            let replacedInPlace = Rule(key: { Key(location: $0.location) }, agree: isSameSongInPlace)
            let convertedAndRetagged: [(Track) -> Key?] = [
                { Key(title: $0.title, artist: $0.artist, album: $0.albumTitle) },
                { $0.place == nil ? nil : Key(artist: $0.artist, album: $0.albumTitle, place: $0.place) },
                { $0.artist == nil ? nil : Key(title: $0.title, artist: $0.artist) },
            ]
            return [
                moved, renamedWithoutTags, convertedOrRippedAgain, movedAndRetagged, commonAudioRetagged,
                replacedInPlace,
            ]
                + convertedAndRetagged.map { Rule(key: $0, agree: areSwappedAtOnce) }
        }

        /// One went in the very scan in which the other came.
        private static func areSwappedAtOnce(_ old: Track, _ heir: Track) -> Bool {
            heir.born == old.lost && old.isAsLong(as: heir, within: .ofEncoders)
        }

        /// A conversion may lose the tags, and a file that was taken for whole may have grown since.
        private static func isSameSongInPlace(_ old: Track, _ heir: Track) -> Bool {
            let isRelated = old.fileExtension != heir.fileExtension || old.albumTitle == heir.albumTitle
            return old.title == heir.title || (isRelated && old.isAsLong(as: heir, within: .ofEncoders))
        }
    }
}

/// By how many milliseconds the length of one recording may vary.
private enum Tolerance: Milliseconds {
    case ofReaders = 100
    case ofEncoders = 3000
    case ofRips = 10_000
}

extension Succession.Track {
    fileprivate func isAsLong(as other: Self, within tolerance: Tolerance) -> Bool {
        abs(duration - other.duration) <= tolerance.rawValue
    }
}
