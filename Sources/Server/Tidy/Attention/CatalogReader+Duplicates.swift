import Database
import EarshotAPI
import EarshotModel
import Library
import Storage

extension CatalogReader {
    public func duplicates(_ page: PageRequest) throws -> Page<DuplicateGroup> {
        let recordings = try db.page(
            page, select: "recording", from: duplicatedRecordings, orderBy: "shown < 2, sort_key, recording"
        ) { try $0["recording"] as Int64 }
        let copies = try copies(of: recordings.items)
        return Page(
            items: recordings.items.map { DuplicateGroup(copies: copies[$0] ?? []) }, offset: page.offset,
            total: recordings.total)
    }

    public func amendment(hidingAllBut choice: CopyChoice) throws -> Amendment {
        try amendment(.hiding, for: choice) { copy, kept in copy == kept ? nil : kept }
    }

    public func amendment(showingCopiesOf choice: CopyChoice) throws -> Amendment {
        try amendment(.showing, for: choice) { _, _ in nil }
    }

    func countOfUnsettledDuplicates() throws -> Int {
        try db.one("SELECT count(*) AS count FROM \(duplicatedRecordings) WHERE shown > 1") {
            try $0["count"]
        }
    }

    private func amendment(
        _ kind: Edit.Kind, for choice: CopyChoice, standIn: (_ copy: ItemID, _ chosen: ItemID) -> ItemID?
    ) throws -> Amendment {
        let chosen = try tracks(in: TrackSet(choice.items))
        let recordings = try db.all(
            """
            SELECT id, recording FROM track JOIN fingerprint ON fingerprint.track = track.number
            WHERE id IN (SELECT value FROM \(each: chosen.map(\.item.id.rawValue))) AND recording IS NOT NULL
            """
        ) { try (track: $0["id"] as ItemID, number: $0["recording"] as Int64) }
        .uniqued(by: \.number)

        let copies = try copies(of: recordings.map(\.number))
        var summary = EditSummary(subject: chosen[0].item.title)
        var corrections: [Correction] = []
        for (track, recording) in recordings {
            for copy in copies[recording] ?? [] {
                let standIn = standIn(copy.track.item.id, track)
                corrections.append(Correction(.hiddenFor, of: copy.track.item.id, is: standIn?.rawValue))
                if kind == .hiding ? standIn != nil : copy.isHidden { summary.trackCount += 1 }
            }
        }
        return Amendment(kind, summary, corrections)
    }

    /// For `FROM`.
    private var duplicatedRecordings: SQL {
        """
        (SELECT recording, sum(NOT is_hidden) AS shown, min(album.sort_key) AS sort_key
        FROM fingerprint CROSS JOIN \(everyTrack)
        AND track.number = fingerprint.track AND recording IS NOT NULL AND lost IS NULL
        GROUP BY recording HAVING count(*) > 1)
        """
    }

    private func copies(of recordings: [Int64]) throws -> [Int64: [DuplicateGroup.DuplicateCopy]] {
        let rows = try db.all(
            """
            SELECT id, recording, is_hidden FROM fingerprint JOIN track ON track.number = fingerprint.track
            WHERE recording IN (SELECT value FROM \(each: recordings))
            """
        ) {
            try ($0["id"] as ItemID, (recording: $0["recording"] as Int64, isHidden: $0["is_hidden"] as Bool))
        }
        let facts = Dictionary(uniqueKeysWithValues: rows)

        var copies: [Int64: [DuplicateGroup.DuplicateCopy]] = [:]
        for track in try tracks(.tracks(rows.map(\.0))).sorted(by: Track.soundsBetter) {
            guard let (recording, isHidden) = facts[track.item.id] else { continue }
            copies[recording, default: []].append(.init(track: track, isHidden: isHidden))
        }
        return copies
    }
}

extension Track {
    /// Lossless first, by sample rate. Then by bit rate, weighed by what each codec makes of it. Between equals,
    /// the one that is better tagged, and then the one that came first.
    static func soundsBetter(_ one: Track, than other: Track) -> Bool {
        one.merits == other.merits
            ? one.item.id.rawValue < other.item.id.rawValue
            : other.merits.lexicographicallyPrecedes(one.merits)
    }

    private var merits: [Int64] {
        let worth: Int? =
            switch item.format {
            case .flac, .alac, .wav, .aiff, .ape, .wavpack, .dsd: nil
            case .opus: 16
            case .aac, .vorbis, .musepack: 13
            case .mp3, .wma, .other: 10
            }
        let tags = [number != nil, year != nil, item.artwork != nil, musicBrainzID != nil].count { $0 }
        let sound = worth.map { [0, $0 * file.kilobitsPerSecond] } ?? [1, file.sampleRate]
        return (sound + [tags]).map(Int64.init) + [-addedAt]
    }
}
