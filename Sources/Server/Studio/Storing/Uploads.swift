import EarshotAPI
import EarshotModel
import Files
import Foundation
import Threading

/// Files on their way in. They come in parts, so that a tunnel costs one part and no request is large.
public struct Uploads: Sendable {
    /// For all of one listener's that are waiting to be read.
    private static let totalByteLimit: Int64 = 300 << 20
    private static let countLimit = 100
    private static let lifetime: TimeInterval = 86_400

    let folder: FilePath
    private let disk = BlockingPool(name: "uploads", threads: 1)

    public func add(_ part: UploadPart, to id: UploadID, of user: UserID) async throws {
        let file = try path(of: id, by: user)
        try await disk.run {
            guard let bytes = Data(base64Encoded: part.base64) else {
                throw APIError(.badRequest, "The field \"base64\" is not Base64.")
            }
            let sizes = try sizesAfterSweeping(file.parent)
            guard (0...sizes[file, default: 0]).contains(part.offset) else {
                throw APIError(
                    .badRequest, "This upload has \(sizes[file, default: 0]) bytes so far. Go on from there.")
            }
            guard part.offset + Int64(bytes.count) <= NewEpisode.fileByteLimit else {
                try file.remove()
                throw APIError(
                    .limitReached, "A file may have \(NewEpisode.fileByteLimit >> 20) MB. Split it.")
            }
            guard sizes.values.reduce(0, +) < Self.totalByteLimit,
                sizes.count < Self.countLimit || sizes[file] != nil
            else {
                throw APIError(
                    .limitReached,
                    "Too many of your files are waiting to be read. Delete the episodes that failed, or try again tomorrow."
                )
            }
            try file.write(Array(bytes), at: part.offset)
        }
    }

    func source(_ file: UploadedFile, of user: UserID) throws -> Brief.Source {
        .file(path: try path(of: file.id, by: user).description, name: file.name.flattened.shortened(to: 200))
    }

    /// Once they have been read.
    func remove(usedBy brief: Brief) async throws {
        try await disk.run {
            for case .file(let path, _) in brief.sources where FilePath(path).isInside(folder) {
                try FilePath(path).remove()
            }
        }
    }

    /// Removes everyone's that nothing has used for a day.
    func sweep() async throws {
        try await disk.run {
            for listener in try folder.exists ? folder.entries() : [] {
                _ = try sizesAfterSweeping(folder / listener.name)
            }
        }
    }

    private func path(of id: UploadID, by user: UserID) throws -> FilePath {
        guard id.isPlain else { throw APIError(.badRequest, "An upload's id needs \(UploadID.plainForm).") }
        return folder / FilePath(user.rawValue) / FilePath(id.rawValue)
    }

    private func sizesAfterSweeping(_ folder: FilePath) throws -> [FilePath: Int64] {
        try folder.createFolder()
        let oldest = Int64(Date(timeIntervalSinceNow: -Self.lifetime).timeIntervalSince1970) * 1_000_000_000
        var sizes: [FilePath: Int64] = [:]
        for file in try folder.entries().map({ folder / $0.name }) {
            let stamp = try file.status().stamp
            if stamp.modified < oldest { try file.remove() } else { sizes[file] = stamp.size }
        }
        return sizes
    }
}

extension ID {
    static var plainForm: String { "1 to 64 ASCII letters, digits and hyphens" }

    /// Whether an id that a client has made is safe in a file's name and in an address.
    var isPlain: Bool {
        (1...64).contains(rawValue.utf8.count)
            && rawValue.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-") }
    }
}
