import EarshotAPI
import EarshotModel
import Foundation
import Media
import ServerCore
import SystemSupport

/// A `FolderChange` whose files have been read.
struct FolderUpdate: Sendable {
    enum Content: Sendable {
        case audio(AudioFile)
        case picture(ArtworkID)
        case text([UInt8])
        case skipped(SkippedFile.Reason, detail: FailureDetail)
    }

    let change: FolderChange
    let files: [(found: FoundFile, content: Content)]

    /// Without the files that failed just as they did last time. `nil` if that leaves nothing to store.
    var news: FolderUpdate? {
        let files = files.filter { found, content in
            if case .skipped(let reason, _) = content { reason != found.knownFault } else { true }
        }
        return files.isEmpty && change.vanished.isEmpty && change.returned.isEmpty
            ? nil : FolderUpdate(change: change, files: files)
    }
}

/// Reads the files that a walk found to be new or changed.
struct FolderReader: Sendable {
    let tags: TagReader
    /// A file is whole once it has been left alone for this long.
    let settlingTime: Duration
    private let disk = BlockingPool(name: "sidecars", threads: 4)

    init(tags: TagReader, settlingTime: Duration) {
        self.tags = tags
        self.settlingTime = settlingTime
    }

    func read(_ change: FolderChange) async throws -> FolderUpdate {
        let growing = try await growingFiles(in: change)
        var files: [(found: FoundFile, content: FolderUpdate.Content)] = []
        var audio: [FoundFile] = []
        for file in change.toRead {
            let path = change.fullPath(of: file)
            switch file.status {
            case .failure(let cause):
                files.append((file, .init(.cannotOpen(cause.description))))
            case .success where file.linksToOtherRoot:
                files.append(
                    (
                        file,
                        .skipped(
                            .linksToOtherFolder,
                            detail: FailureDetail("it is a link into another music folder"))
                    ))
            case .success where growing.contains(file.name):
                files.append(
                    (file, .skipped(.stillCopying, detail: FailureDetail("it is still being written"))))
            case .success(let status) where file.kind == .picture:
                files.append((file, try await picture(at: path, stamp: status.stamp)))
            case .success:
                if let limit = file.kind.textByteLimit {
                    files.append((file, try await text(at: path, limit: limit)))
                } else {
                    audio.append(file)
                }
            }
        }
        for (file, result) in zip(audio, audio.isEmpty ? [] : try await tags.read(audio.map(change.fullPath)))
        {
            switch result {
            case .success(let audio): files.append((file, .audio(audio)))
            case .failure(let fault): files.append((file, .init(fault)))
            }
        }
        return FolderUpdate(change: change, files: files)
    }

    /// Gives files that changed a moment ago the time to change again.
    private func growingFiles(in change: FolderChange) async throws -> Set<FilePath> {
        let open = change.toRead.filter(\.isBeingWritten).map(\.name)
        let now = Int64(Date().timeIntervalSince1970 * 1e9)
        let fresh = change.toRead.compactMap {
            file -> (file: FoundFile, status: FileStatus, age: Duration)? in
            guard case .success(let status) = file.status else { return nil }
            // A network drive's clock may be a little ahead.
            let age = Duration.nanoseconds(now &- status.changed)
            return (.seconds(-600)..<settlingTime).contains(age) ? (file, status, max(age, .zero)) : nil
        }
        if let youngest = fresh.map(\.age).min() { try await Task.sleep(for: settlingTime - youngest) }
        guard !fresh.isEmpty else { return Set(open) }

        return try await disk.run {
            // One that has gone meanwhile was a download's temporary file.
            let changed = fresh.filter {
                (try? change.fullPath(of: $0.file).status().changed) != $0.status.changed
            }
            return Set(open + changed.map(\.file.name))
        }
    }

    private func picture(at path: FilePath, stamp: FileStamp) async throws -> FolderUpdate.Content {
        do {
            let isPicture = try await disk.run { try Thumbnailer.isPicture(OpenFile(path)) }
            return isPicture
                ? .picture(ArtworkID(ofFile: path, stamp: stamp))
                : .skipped(.damaged, detail: FailureDetail("it is not an image"))
        } catch let error as FileError {
            return .init(.cannotOpen(error.code.description))
        }
    }

    private func text(at path: FilePath, limit: Int) async throws -> FolderUpdate.Content {
        do {
            return .text(try await disk.run { try path.contents(limit: limit) })
        } catch let error as FileError {
            return error.code == .tooLarge
                ? .skipped(.tooLarge, detail: FailureDetail(cause: .tooLarge(megabytes: limit >> 20)))
                : .init(.cannotOpen(error.code.description))
        }
    }
}

extension FolderUpdate.Content {
    fileprivate init(_ fault: UnreadableFile) {
        let reason: SkippedFile.Reason =
            switch fault {
            case .cannotOpen: .cannotOpen
            case .empty: .empty
            case .notAudio, .crashedReader: .damaged
            case .locked: .locked
            case .unsupported: .unsupported
            case .video: .video
            case .timedOut: .tooSlow
            case .needsFFmpeg: .needsFFmpeg
            }
        self = .skipped(reason, detail: FailureDetail(fault.description))
    }
}
