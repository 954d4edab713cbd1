import Database
import EarshotAPI
import EarshotModel
import Files
import Media

/// A folder that has a row.
struct StoredFolder {
    let number: Int64
    let root: MusicFolders.Root
    let path: FilePath
}

/// What is on disk, as it was read: folders, files and their raw tags.
struct FileTable {
    let db: Connection

    func folder(of change: FolderChange) throws -> StoredFolder {
        try db.one(
            """
            INSERT INTO folder (root, path) VALUES (\(change.root.number), \(change.path))
            ON CONFLICT DO UPDATE SET path = path RETURNING number
            """
        ) { try StoredFolder(number: $0["number"], root: change.root, path: change.path) }
    }

    func apply(_ update: FolderUpdate, to folder: StoredFolder) throws {
        for file in update.change.returned {
            try db.execute("UPDATE file SET is_missing = 0 WHERE number = \(file)")
        }
        for file in update.change.vanished {
            // A file that has been a track waits for its return. Any other is forgotten.
            try db.execute("UPDATE file SET is_missing = 1 WHERE number = \(file)")
            try db.execute(
                "DELETE FROM file WHERE number = \(file) AND NOT EXISTS (SELECT 1 FROM track WHERE file = \(file))"
            )
        }
        for (found, content) in update.files {
            switch content {
            case .audio(let audio): try store(found, in: folder, audio: audio, artwork: audio.pictureName)
            case .picture(let artwork): try store(found, in: folder, audio: nil, artwork: artwork.rawValue)
            case .unreadable(let fault): try skip(found, in: folder, for: fault)
            }
        }
    }

    func evidence(in folder: StoredFolder) throws -> FolderEvidence {
        var evidence = FolderEvidence(root: folder.root.path, path: folder.path)
        try db.forEachRow(
            """
            SELECT number, name, kind, duration, artwork, content FROM file
            WHERE folder = \(folder.number) AND NOT is_missing AND skip_reason IS NULL ORDER BY name
            """
        ) { row in
            switch try row["kind"] as FileKind {
            case .audio:
                try evidence.audio.append(
                    FolderEvidence.Audio(
                        file: row["number"], name: row["name"], duration: row["duration"],
                        artwork: row["artwork"],
                        tags: Tags(bytes: row["content"])))
            case .picture:
                try evidence.pictures.append(
                    FolderEvidence.Picture(name: row["name"], artwork: row["artwork"]))
            case .folder:
                break
            }
        }
        return evidence
    }

    private func store(_ file: FoundFile, in folder: StoredFolder, audio: AudioFile?, artwork: String?) throws
    {
        let stamp = try file.stamp.get()
        let duration = audio.flatMap { $0.milliseconds > 0 ? $0.milliseconds : nil }
        try db.execute(
            """
            INSERT INTO file (
                folder, name, kind, size, modified, format, duration, bit_rate, sample_rate, channels, artwork, content)
            VALUES (
                \(folder.number), \(file.name), \(file.kind), \(stamp.size), \(stamp.modified), \(audio?.format),
                \(duration), \(audio?.kilobitsPerSecond), \(audio?.sampleRate), \(audio?.channels), \(artwork),
                \(audio?.tags.bytes))
            ON CONFLICT DO UPDATE SET
                size = excluded.size, modified = excluded.modified, format = excluded.format,
                duration = excluded.duration, bit_rate = excluded.bit_rate, sample_rate = excluded.sample_rate,
                channels = excluded.channels, artwork = excluded.artwork, content = excluded.content,
                is_missing = 0, skip_reason = NULL, skip_detail = NULL
            """)
    }

    /// Keeps whatever an earlier scan read from the file.
    private func skip(_ file: FoundFile, in folder: StoredFolder, for fault: UnreadableFile) throws {
        try db.execute(
            """
            INSERT INTO file (folder, name, kind, size, modified, skip_reason, skip_detail)
            VALUES (\(folder.number), \(file.name), \(file.kind), 0, 0, \(fault.reason), \(fault.description))
            ON CONFLICT DO UPDATE SET
                is_missing = 0, skip_reason = excluded.skip_reason, skip_detail = excluded.skip_detail
            """)
    }
}

extension AudioFile {
    fileprivate var format: AudioFormat {
        switch (container, codec) {
        case ("mp3", _): .mp3
        case ("flac", _): .flac
        case ("mp4", "aac"): .aac
        case ("mp4", "alac"): .alac
        case ("ogg", "vorbis"): .vorbis
        case ("ogg", "opus"): .opus
        case ("wav", _): .wav
        case ("aiff", _): .aiff
        case ("ape", _): .ape
        case ("wv", _): .wavpack
        case ("asf", _): .wma
        case ("mpc", _): .musepack
        case ("dsf", _), ("iff", _): .dsd
        default: .other
        }
    }
}

extension UnreadableFile {
    fileprivate var reason: SkippedFile.Reason {
        switch self {
        case .cannotOpen: .cannotOpen
        case .empty: .empty
        case .notAudio, .crashedReader: .damaged
        case .timedOut: .tooSlow
        case .needsFFmpeg: .needsFFmpeg
        }
    }
}
