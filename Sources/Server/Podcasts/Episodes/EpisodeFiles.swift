import Cryptography
import EarshotModel
import ServerCore
import SystemSupport

/// Episodes' audio and covers on disk. A file's name changes whenever its bytes do.
struct EpisodeFiles: Sendable {
    let folder: FilePath
    private let disk = BlockingPool(name: "episodes", threads: 2)

    init(inDataFolder data: FilePath) {
        folder = DataFolder.files("podcasts", in: data)
    }

    func path(of episode: ItemID, version: AudioVersion) -> FilePath {
        folder / "\(episode)-\(version).mp3"
    }

    func path(of cover: ArtworkID) -> FilePath {
        folder / "\(cover).jpg"
    }

    func keep(audio: FilePath, of episode: ItemID) async throws -> (version: AudioVersion, size: Int64) {
        let version = AudioVersion(rawValue: [UInt8].random(count: 8).hex)
        return try await disk.run {
            let size = try audio.status().stamp.size
            try folder.createFolder()
            try audio.move(to: path(of: episode, version: version))
            return (version, size)
        }
    }

    func keep(cover: [UInt8]) async throws -> ArtworkID {
        let id = ArtworkID(rawValue: Digest.name(of: cover))
        try await disk.run {
            let draft = folder / "\([UInt8].random(count: 8).hex).part"
            try folder.createFolder()
            try draft.write(cover)
            try draft.move(to: path(of: id))
        }
        return id
    }

    /// Removes every file of ours but these, including any that a crash has left half made.
    func removeAll(but wanted: Set<FilePath>) async throws {
        try await disk.run {
            try folder.createFolder()
            for entry in try folder.entries() where ["mp3", "jpg", "part"].contains(entry.name.fileExtension)
            {
                if !wanted.contains(folder / entry.name) { try (folder / entry.name).remove() }
            }
        }
    }

    /// `nil` if it has just been replaced or removed.
    func open(_ path: FilePath) async throws -> OpenFile? {
        do {
            return try await disk.run { try OpenFile(path) }
        } catch let error as FileError where error.code == .notFound {
            return nil
        }
    }
}
