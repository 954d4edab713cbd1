import EarshotModel
import Media
import SystemSupport
import Text

/// Reads a folder's audio files through its cue sheets, where it has any.
struct CueSheets {
    /// Why a sheet was not used, by the number of its file.
    private(set) var faults: [Int64: FailureCause] = [:]
    private var tracks: [Int64: [CueSheet.Track]] = [:]

    init(in folder: RepairedFolder) {
        let audio = folder.files(of: .audio)
        // Of two sheets for one file, the one whose encoding is certain wins.
        let sheets = folder.files(of: .cueSheet).sorted { $0.encoding == nil && $1.encoding != nil }
        let index = AudioIndex(sheets.isEmpty ? [] : audio)
        for sheet in sheets {
            guard let text = sheet.text?.text(in: sheet.encoding) else { continue }
            do {
                let parts = try CueSheet(text).tracks.grouped(by: \.file)
                let found = parts.compactMap { part in
                    index.file(named: part[0].file, by: sheet, isOnlyFile: parts.count == 1).map {
                        ($0, part)
                    }
                }
                // A sheet for a file that has since been split into tracks has done its work.
                if found.isEmpty, index.count(beside: sheet) < parts.joined().count {
                    let name = parts[0][0].file
                    faults[sheet.raw.number] =
                        name.isEmpty
                        ? .cueFileLineMissing : .cueFileNotFound(file: name)
                }
                for (file, part) in found { adopt(part, for: file, from: sheet) }
            } catch {
                faults[sheet.raw.number] = error.failureCause
            }
        }
        for file in audio where tracks[file.raw.number] == nil {
            guard let text = file.tags["CUESHEET"]?.first else { continue }
            do {
                adopt(try CueSheet(text).tracks, for: file, from: file)
            } catch {
                faults[file.raw.number] = error.failureCause
            }
        }
    }

    /// One for each of the file's tracks.
    func drafts(of file: RepairedFolder.File) -> [TrackDraft] {
        guard let tracks = tracks[file.raw.number] else { return [TrackDraft(file, tags: file.tags)] }
        func tags(of track: CueSheet.Track) -> [String: [String]] {
            track.tags.mapValues { [$0] }.merging(["TRACKNUMBER": ["\(track.number)"]]) { $1 }
        }
        if tracks.count == 1 {
            return [TrackDraft(file, tags: tags(of: tracks[0]).merging(file.tags) { $1 })]
        }

        // The file's own tags describe the whole disc.
        var disc = file.tags.filter { name, _ in
            !name.contains("TRACK") && !name.hasPrefix("TITLE") && name != "ISRC"
        }
        disc["ALBUM"] = disc["ALBUM"] ?? file.tags["TITLE"]
        let ends = tracks.dropFirst().map { Optional($0.start) } + [nil]
        return zip(tracks, ends).map { track, end in
            var merged = disc.merging(tags(of: track)) { $1 }
            merged["TITLE"] = merged["TITLE"] ?? ["Track \(track.number)"]
            return TrackDraft(file, span: Transcoder.Span(start: track.start, end: end), tags: merged)
        }
    }

    /// Leaves out a disc image all of whose tracks also lie beside it as files of their own.
    static func withoutSplitImages(_ drafts: [TrackDraft]) -> [TrackDraft] {
        let images = drafts.filter { $0.span != .whole }.grouped(by: \.file.raw.number)
        guard !images.isEmpty else { return drafts }
        func key(_ draft: TrackDraft) -> [String?] {
            [draft.file.subfolder, draft.album?.nameKey, draft.title.nameKey]
        }
        let separate = Set(drafts.filter { $0.span == .whole }.map(key))
        let split = Set(images.filter { separate.isSuperset(of: $0.map(key)) }.map { $0[0].file.raw.number })
        return drafts.filter { !split.contains($0.file.raw.number) }
    }

    private mutating func adopt(
        _ part: [CueSheet.Track], for file: RepairedFolder.File, from sheet: RepairedFolder.File
    ) {
        guard zip(part, part.dropFirst()).allSatisfy({ $0.start < $1.start }) else {
            faults[sheet.raw.number] = .cueTracksOutOfOrder(file: file.name)
            return
        }
        let within = part.prefix { $0.start < file.raw.duration ?? .max }
        if let late = part.dropFirst(within.count).first {
            faults[sheet.raw.number] = .cueTrackPastEnd(track: late.number, file: file.name)
            // A rip may be cut short. If little of the sheet fits, it is another recording's.
            guard 2 * within.count > part.count else { return }
        }
        tracks[file.raw.number] = tracks[file.raw.number] ?? Array(within)
    }
}

/// Finds the file that a sheet means, which has often been converted or renamed since.
private struct AudioIndex {
    private let byStem: [String: [RepairedFolder.File]]
    private let bySubfolder: [String?: [RepairedFolder.File]]

    init(_ audio: [RepairedFolder.File]) {
        byStem = Dictionary(grouping: audio, by: \.stem.identityKey)
        bySubfolder = Dictionary(grouping: audio, by: \.subfolder)
    }

    func count(beside sheet: RepairedFolder.File) -> Int {
        bySubfolder[sheet.subfolder]?.count ?? 0
    }

    func file(named written: String, by sheet: RepairedFolder.File, isOnlyFile: Bool) -> RepairedFolder.File?
    {
        let path = FilePath(written.replacing("\\", with: "/"))
        let named = path.parent.name.description.identityKey
        // The sheet for album.flac may be album.cue or album.flac.cue.
        let stems = [path.stem] + (isOnlyFile ? [sheet.stem, FilePath(sheet.stem).stem] : [])
        for stem in stems {
            let namesakes = byStem[stem.identityKey] ?? []
            let near =
                namesakes.filter { $0.subfolder?.identityKey == named }
                + namesakes.filter { $0.subfolder == sheet.subfolder }
            if let file = near.first(where: { FilePath($0.name).fileExtension == path.fileExtension })
                ?? near.first
            {
                return file
            }
        }
        return isOnlyFile && count(beside: sheet) == 1 ? bySubfolder[sheet.subfolder]?.first : nil
    }
}
