import EarshotModel
import Media
import SystemSupport

/// What is known about a track that could show it to be the same recording as another.
struct TrackEvidence: Sendable {
    /// What its tags say, with the names folded.
    struct Names: Hashable {
        var title: String
        var artist: String?
        var album: String
        var place: TrackDraft.Place?
    }

    /// Where a track is, whatever its file's extension.
    struct Location: Hashable {
        let folder: Int64
        let stem: String
        let start: Milliseconds
    }

    /// These five are of the track that holds the marks. The rest may be of a file that it has taken over from.
    let number: Int64
    /// The scans that found it and that found it missing.
    let born: Int64
    let lost: Int64?
    let root: Int64
    let album: Int64

    let location: Location
    let stamp: FileStamp
    let audio: AudioSignature?
    /// Whether its audio proves nothing by itself. See `CommonAudioTable`.
    var hasCommonAudio = false
    let duration: Milliseconds

    var names: Names
    /// Whether tags or edits give its title and artist. Otherwise they come from its path, and prove nothing.
    let isNamed: Bool
    /// The same for its album and its number.
    var hasAlbumTag = false
    var hasNumberTag = false
    /// Folded, but not repaired. A missing track follows its album to another title, and its file's tag does not.
    var albumTag: String?
    let year: Int?
    let musicBrainzID: String?
    var isrc: String?
    let version: String

    var fileExtension = ""
    var isFingerprinted = false
    /// Whether its fingerprint would be recognised in a copy.
    var hasDistinctiveSound = false
    var isIncomplete = false
    /// Whether the file is that of a track whose marks another one has.
    var isOfTransferredTrack = false
    /// Whether its marks have gone with the same file to another place.
    var wasMoved = false
    /// The same for tracks whose first two minutes sound alike.
    let recording: Int64?
    /// The same for those that sound alike to the end. `nil` if it has not been compared.
    let copyGroup: Int64?
    /// The track for which the owner has hidden it.
    let keptCopy: Int64?
    /// The root of the track that has its marks, if one does.
    var standInRoot: Int64?

    func hasSameAudio(as other: TrackEvidence) -> Bool {
        guard let audio, let others = other.audio else { return false }
        return audio.isSame(as: others) && location.start == other.location.start
            && duration.isClose(to: other.duration) && !soundsDifferentWhole(from: other)
    }

    /// A signature covers only parts of a file, so two mixes of one length can share it.
    private func soundsDifferentWhole(from other: TrackEvidence) -> Bool {
        guard let copyGroup, let others = other.copyGroup else { return false }
        return copyGroup != others && !isIncomplete && !other.isIncomplete
    }

    /// For two tracks with the same title and artist: whether nothing else tells them apart.
    func hasNoConflict(with other: TrackEvidence) -> Bool {
        func differ<Value: Equatable>(_ value: (TrackEvidence) -> Value?) -> Bool {
            guard let own = value(self), let others = value(other) else { return false }
            return own != others
        }
        let hasSameAlbumTag = albumTag != nil && albumTag == other.albumTag
        return duration.isClose(to: other.duration) && version == other.version
            && (hasSameAlbumTag || !differ { $0.hasAlbumTag ? $0.names.album : nil })
            && (hasSameAlbumTag || !isKnownToSoundUnlike(other))
            && !differ { $0.hasNumberTag ? $0.names.place : nil }
            && !differ(\.year) && !differ(\.musicBrainzID) && !differ(\.isrc)
            && !(recording == other.recording && differ(\.copyGroup)) && !soundsUnlikeNeighbour(other)
    }

    /// A title and an artist fit many recordings, such as every "Allegro" by Bach.
    private func isKnownToSoundUnlike(_ other: TrackEvidence) -> Bool {
        hasDistinctiveSound && other.hasDistinctiveSound && !startsLike(other)
    }

    private func startsLike(_ other: TrackEvidence) -> Bool {
        recording != nil && recording == other.recording
    }

    /// Two files of one format in one folder are seldom copies, unless they sound alike.
    private func soundsUnlikeNeighbour(_ other: TrackEvidence) -> Bool {
        location.folder == other.location.folder && fileExtension == other.fileExtension
            && isFingerprinted && other.isFingerprinted && !startsLike(other)
    }

    /// For two tracks whose first two minutes sound alike. Unless both have been heard to the end, it takes a length
    /// within a second, and titles that do not differ, to suggest that the rest is alike too.
    func soundsLike(_ other: TrackEvidence) -> Bool {
        guard version == other.version else { return false }
        if let copyGroup, let others = other.copyGroup { return copyGroup == others }
        let isHeardWhole = duration <= Milliseconds(Fingerprint.seconds) * 1000
        let titlesDiffer = isNamed && other.isNamed && names.title != other.names.title
        return abs(duration - other.duration) <= 1000 && (isHeardWhole || !titlesDiffer)
    }
}

extension Milliseconds {
    /// Whether two rips of one recording can have these lengths: they differ by 5%, from 3 to 10 seconds, at most.
    func isClose(to other: Milliseconds) -> Bool {
        abs(self - other) <= Swift.min(Swift.max(Swift.max(self, other) / 20, 3000), 10_000)
    }
}
