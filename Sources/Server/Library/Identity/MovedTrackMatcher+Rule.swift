import EarshotModel
import Media
import SystemSupport

extension MovedTrackMatcher {
    /// One way to tell that two tracks are the same recording.
    struct Rule {
        /// What the two must share. A rule fills in the parts that it goes by.
        struct Key: Hashable {
            var audio: String?
            var start: Milliseconds?
            var stamp: FileStamp?
            var title: String?
            var artist: String?
            var album: String?
            var place: TrackDraft.Place?
            var number: Int64?
        }

        /// `nil` when the rule says nothing about the track.
        let key: (TrackEvidence) -> Key?
        let agree: (_ old: TrackEvidence, _ heir: TrackEvidence) -> Bool
        /// Whether it also holds for a track that was there beside the old one.
        var findsCopies = true

        /// The owner has hidden the old one as a duplicate of the other.
        static var keptCopy: Rule {
            Rule(
                key: { Key(number: $0.lost == nil ? $0.number : $0.keptCopy ?? -1) }, agree: { _, _ in true })
        }

        /// The most certain first.
        static var all: [Rule] {
            let sameAudioAndNames = byDistinctAudio { track, audio in
                Key(audio: audio.name + audio.samples, title: track.names.title, album: track.names.album)
            }
            let sameAudio = byDistinctAudio { _, audio in Key(audio: audio.name + audio.samples) }
            // These two find a file whose samples are not known, or were taken at other places.
            let sameStart = byDistinctAudio { _, audio in Key(audio: audio.name) }
            let sameHeader = byDistinctAudio { _, audio in Key(audio: audio.nameWithHeader) }
            let samePlaceOnAlbum = byNames {
                Key(title: $0.title, artist: $0.artist, album: $0.album, place: $0.place)
            }
            let commonAudioWithTitle = byAnyAudio { track, audio in
                Key(audio: audio.name, title: track.names.title)
            }
            let commonAudioRenamed = byAnyAudio { track, audio in Key(audio: audio.name, stamp: track.stamp) }
            let sameTitleAndArtist = byNames { Key(title: $0.title, artist: $0.artist) }
            let sameFingerprint = Rule(
                key: { $0.recording.map { Key(number: $0) } }, agree: { $0.soundsLike($1) })
            return [
                unchangedFile, sameAudioAndNames, sameAudio, sameStart, sameHeader, samePlaceOnAlbum,
                commonAudioWithTitle, commonAudioRenamed, sameTitleAndArtist, sameFingerprint,
            ]
        }

        private static var unchangedFile: Rule {
            Rule(
                key: { Key(stamp: $0.stamp, title: $0.names.title, album: $0.names.album) },
                agree: { $0.audio == nil || $0.hasSameAudio(as: $1) }, findsCopies: false)
        }

        private static func byDistinctAudio(_ key: @escaping (TrackEvidence, AudioSignature) -> Key) -> Rule {
            Rule(key: { $0.hasCommonAudio ? nil : audioKey(of: $0, key) }, agree: { $0.hasSameAudio(as: $1) })
        }

        private static func byAnyAudio(_ key: @escaping (TrackEvidence, AudioSignature) -> Key) -> Rule {
            Rule(key: { audioKey(of: $0, key) }, agree: { $0.hasSameAudio(as: $1) }, findsCopies: false)
        }

        private static func byNames(_ key: @escaping (TrackEvidence.Names) -> Key) -> Rule {
            Rule(key: { $0.isNamed ? key($0.names) : nil }, agree: { $0.hasNoConflict(with: $1) })
        }

        private static func audioKey(
            of track: TrackEvidence, _ make: (TrackEvidence, AudioSignature) -> Key
        ) -> Key? {
            guard let audio = track.audio else { return nil }
            var key = make(track, audio)
            key.start = track.location.start
            return key
        }
    }
}
