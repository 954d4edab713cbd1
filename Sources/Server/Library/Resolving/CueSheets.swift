import Files
import Media
import Text

/// Reads a folder's audio files through its cue sheets, where it has any.
struct CueSheets {
    /// Why a sheet was not used, by the number of its file.
    private(set) var faults: [Int64: String] = [:]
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
                    faults[sheet.raw.number] = "it names \"\(parts[0][0].file)\", which is not in its folder"
                }
                for (file, part) in found { adopt(part, for: file, from: sheet) }
            } catch {
                faults[sheet.raw.number] = error.description
            }
        }
        for file in audio where tracks[file.raw.number] == nil {
            guard let text = file.tags["CUESHEET"]?.first else { continue }
            do {
                adopt(try CueSheet(text).tracks, for: file, from: file)
            } catch {
                faults[file.raw.number] = error.description
            }
        }
    }

    /// One for each of the file's tracks.
    func readings(of file: RepairedFolder.File) -> [Reading] {
        guard let tracks = tracks[file.raw.number] else { return [Reading(file, tags: file.tags)] }
        func tags(of track: CueSheet.Track) -> [String: [String]] {
            track.tags.mapValues { [$0] }.merging(["TRACKNUMBER": ["\(track.number)"]]) { $1 }
        }
        if tracks.count == 1 { return [Reading(file, tags: tags(of: tracks[0]).merging(file.tags) { $1 })] }

        // The file's own tags describe the whole disc.
        var disc = file.tags.filter { name, _ in
            !name.contains("TRACK") && !name.hasPrefix("TITLE") && name != "ISRC"
        }
        disc["ALBUM"] = disc["ALBUM"] ?? file.tags["TITLE"]
        let ends = tracks.dropFirst().map { Optional($0.start) } + [nil]
        return zip(tracks, ends).map { track, end in
            var merged = disc.merging(tags(of: track)) { $1 }
            merged["TITLE"] = merged["TITLE"] ?? ["Track \(track.number)"]
            return Reading(file, span: Transcoder.Span(start: track.start, end: end), tags: merged)
        }
    }

    private mutating func adopt(
        _ part: [CueSheet.Track], for file: RepairedFolder.File, from sheet: RepairedFolder.File
    ) {
        if let late = part.first(where: { $0.start >= file.raw.duration ?? .max }) {
            faults[sheet.raw.number] = "track \(late.number) starts after the end of \(file.name)"
        } else if zip(part, part.dropFirst()).contains(where: { $0.start >= $1.start }) {
            faults[sheet.raw.number] = "the tracks of \(file.name) are not in order"
        } else if tracks[file.raw.number] == nil {
            tracks[file.raw.number] = part
        }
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
