import Database
import EarshotAPI
import EarshotModel
import Media
import ServerCore
import SystemSupport

/// A folder that has a row.
struct StoredFolder {
    let number: Int64
    let root: MusicFolders.Root
    let path: FilePath
}

/// What is on disk, as it was read: folders, files and their raw tags.
struct FileTable {
    let db: Connection

    /// Makes rows for the folder and those above it, if need be.
    func folder(at path: FilePath, in root: MusicFolders.Root) throws -> StoredFolder {
        let known = try db.first("SELECT number FROM folder WHERE root = \(root.number) AND path = \(path)") {
            try $0.number()
        }
        if let known { return StoredFolder(number: known, root: root, path: path) }
        let parent = path.isEmpty ? nil : try folder(at: path.parent, in: root).number
        let number = try db.insert(
            """
            INSERT INTO folder (id, root, parent, path)
            VALUES (\(FolderID.unique()), \(root.number), \(parent), \(path))
            """)
        return StoredFolder(number: number, root: root, path: path)
    }

    func folder(numbered number: Int64) throws -> StoredFolder {
        try db.one(
            """
            SELECT root, root.path AS root_path, folder.path FROM folder JOIN root ON root.number = root
            WHERE folder.number = \(number)
            """
        ) {
            try StoredFolder(
                number: number, root: MusicFolders.Root(number: $0["root"], path: $0["root_path"]),
                path: $0["path"])
        }
    }

    func apply(_ update: FolderUpdate, to folder: StoredFolder) throws {
        let change = update.change
        if !change.returned.isEmpty {
            try db.execute(
                "UPDATE file SET is_missing = 0 WHERE number IN (SELECT value FROM \(each: change.returned))")
        }
        if !change.vanished.isEmpty {
            try db.execute(
                "UPDATE file SET is_missing = 1 WHERE number IN (SELECT value FROM \(each: change.vanished))")
            try forgetUnused(among: change.vanished)
        }
        for (found, content) in update.files {
            switch content {
            case .audio(let audio):
                try setAsideOtherFile(at: found, in: folder, for: audio)
                try store(
                    found, in: folder, audio: audio, artwork: audio.pictureName, content: audio.tags.bytes)
            case .picture(let artwork): try store(found, in: folder, artwork: artwork.rawValue)
            case .text(let bytes): try store(found, in: folder, content: bytes)
            case .skipped(let reason, let detail): try skip(found, in: folder, for: reason, detail: detail)
            }
        }
    }

    /// A missing file that has been a track or a playlist waits for its return. Any other is forgotten.
    private func forgetUnused(among files: [Int64]) throws {
        try db.execute(
            """
            DELETE FROM file WHERE number IN (SELECT value FROM \(each: files)) AND is_missing
            AND NOT EXISTS (SELECT 1 FROM track WHERE track.file = file.number)
            AND NOT EXISTS (SELECT 1 FROM playlist WHERE playlist.file = file.number)
            """)
    }

    /// Keeps what the resolver found out about the files themselves.
    func record(_ resolved: ResolvedFolder, in folder: StoredFolder) throws {
        let reason = SkippedFile.Reason.badCueSheet
        try db.execute(
            "UPDATE file SET encoding = NULL WHERE folder = \(folder.number) AND encoding IS NOT NULL")
        try db.execute(
            """
            UPDATE file SET skip_reason = NULL, skip_detail = NULL
            WHERE folder = \(folder.number) AND skip_reason = \(reason)
            """)
        for (file, encoding) in resolved.encodings {
            try db.execute("UPDATE file SET encoding = \(encoding) WHERE number = \(file)")
        }
        for (file, fault) in resolved.unusedCueSheets {
            try db.execute(
                """
                UPDATE file SET skip_reason = \(reason), skip_detail = \(try FailureDetail(cause: fault).stored())
                WHERE number = \(file) AND skip_reason IS NULL
                """)
        }
    }

    /// Other audio under a known name is a new file, as when songs are renumbered. So is one that was written
    /// where another had been moved from. `MovedTrackStep` then decides whose id it gets.
    private func setAsideOtherFile(at found: FoundFile, in folder: StoredFolder, for audio: AudioFile) throws
    {
        let status = try found.status.get()
        let other = try db.first(
            """
            SELECT number, size, modified, format, duration, \(AudioSignature.columns),
                (SELECT max(moved_at) FROM track WHERE track.file = file.number) AS moved_at
            FROM file WHERE folder = \(folder.number) AND name = \(found.name) AND NOT is_replaced
            AND format IS NOT NULL
            """
        ) { row -> Int64? in
            let isUnchanged = try FileStamp(row: row) == status.stamp
            var isSame = isUnchanged
            if let stored = try AudioSignature(row: row), let signature = audio.signature {
                let cameAfterMove = try status.changed > row["moved_at"] ?? .max
                // An earlier release may have taken the same file for another format, or another length.
                isSame =
                    isUnchanged
                    ? try stored.hasNoOtherBytes(than: signature) || row["format"] != audio.format
                    : stored.startsAlike(signature) && !cameAfterMove
            }
            return isSame ? nil : try row.number()
        }
        guard case let number?? = other else { return }
        try db.execute("UPDATE file SET is_missing = 1, is_replaced = 1 WHERE number = \(number)")
    }

    private func store(
        _ file: FoundFile, in folder: StoredFolder, audio: AudioFile? = nil, artwork: String? = nil,
        content: [UInt8]? = nil
    ) throws {
        let status = try file.status.get()
        let duration = audio.flatMap { $0.milliseconds > 0 ? $0.milliseconds : nil }
        try db.execute(
            """
            INSERT INTO file (
                folder, name, kind, size, modified, changed, is_usable,
                format, codec, duration, bit_rate, sample_rate, channels, bit_depth, \(AudioSignature.columns),
                artwork, content)
            VALUES (
                \(folder.number), \(file.name), \(file.kind), \(status.stamp.size), \(status.stamp.modified),
                \(status.changed), 1, \(audio?.format), \(audio?.codec), \(duration), \(audio?.kilobitsPerSecond),
                \(audio?.sampleRate), \(audio?.channels), nullif(\(audio?.bitDepth), 0), \(audio?.audioName),
                \(audio?.audioNameWithHeader), \(audio?.audioSamples), \(artwork), \(content))
            ON CONFLICT DO UPDATE SET
                size = excluded.size, modified = excluded.modified, changed = excluded.changed,
                format = excluded.format, duration = excluded.duration, bit_rate = excluded.bit_rate,
                sample_rate = excluded.sample_rate, channels = excluded.channels, audio_name = excluded.audio_name,
                audio_name_with_header = excluded.audio_name_with_header, audio_samples = excluded.audio_samples,
                codec = excluded.codec, bit_depth = excluded.bit_depth, artwork = excluded.artwork, content = excluded.content,
                is_missing = 0, is_usable = 1, skip_reason = NULL, skip_detail = NULL
            """)
    }

    /// Keeps whatever an earlier scan read from the file. While it is only being retagged, that stays in use.
    private func skip(
        _ file: FoundFile, in folder: StoredFolder, for reason: SkippedFile.Reason, detail: FailureDetail
    ) throws {
        let changed = (try? file.status.get())?.changed ?? 0
        let stamp = (try? file.status.get())?.stamp ?? FileStamp(size: 0, modified: 0)
        try db.execute(
            """
            INSERT INTO file (folder, name, kind, size, modified, changed, is_usable, skip_reason, skip_detail)
            VALUES (
                \(folder.number), \(file.name), \(file.kind), \(stamp.size), \(stamp.modified), \(changed), 0,
                \(reason), \(try detail.stored()))
            ON CONFLICT DO UPDATE SET
                size = excluded.size, modified = excluded.modified, changed = excluded.changed,
                is_usable = is_usable AND NOT is_missing AND \(reason == .stillCopying), is_missing = 0,
                skip_reason = excluded.skip_reason, skip_detail = excluded.skip_detail
            """)
    }
}

extension AudioFile {
    fileprivate var format: AudioFormat {
        switch (container, codec) {
        case (_, "dts"): .other
        case ("mp3", "mp3"): .mp3
        case ("flac", _): .flac
        case ("mp4", "aac"): .aac
        case ("mp4", "alac"): .alac
        case ("ogg", "vorbis"): .vorbis
        case ("ogg", "opus"): .opus
        case ("wav", "pcm"): .wav
        case ("aiff", "pcm"): .aiff
        case ("ape", _): .ape
        case ("wv", _): .wavpack
        case ("asf", _) where codec.hasPrefix("wma"): .wma
        case ("mpc", _): .musepack
        case (_, "dsd"): .dsd
        default: .other
        }
    }
}
