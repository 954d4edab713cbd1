import EarshotAPI
import EarshotModel
import Foundation
import SystemSupport

/// Files on their way in. They come in parts, so that a tunnel costs one part and no request is large.
public struct Uploads: Sendable {
    /// One listener may have so many of the largest size waiting to be read.
    private static let largestFilesLimit: Int64 = 6
    private static let countLimit = 100
    private static let lifetime: TimeInterval = 86_400

    private let folder: FilePath
    private let fileByteLimit: Int64
    private let disk = BlockingPool(name: "uploads", threads: 1)

    public init(folder: FilePath, fileByteLimit: Int) {
        self.folder = folder
        self.fileByteLimit = Int64(fileByteLimit)
    }

    public func add(_ part: UploadPart, to id: UploadID, of user: UserID) async throws {
        let file = try path(of: id, by: user)
        try await disk.run {
            guard let bytes = Data(base64Encoded: part.base64) else {
                throw APIError(.badRequest, "The field \"base64\" is not Base64.")
            }
            let sizes = try sizesAfterSweeping(file.parent)
            guard (0...sizes[file, default: 0]).contains(part.offset) else {
                throw APIError(
                    .badRequest,
                    "This upload has \(sizes[file, default: 0]) bytes so far. Continue from that offset.")
            }
            guard part.offset + Int64(bytes.count) <= fileByteLimit else {
                try file.remove()
                throw APIError(.uploadTooLarge(megabytes: Int(fileByteLimit >> 20)))
            }
            guard sizes.values.reduce(0, +) < Self.largestFilesLimit * fileByteLimit,
                sizes.count < Self.countLimit || sizes[file] != nil
            else {
                throw APIError(.tooManyUploads)
            }
            try file.write(Array(bytes), at: part.offset)
        }
    }

    /// Lends a file to `work`, under an extension if it needs one, and then removes it.
    public func use<Value: Sendable>(
        _ id: UploadID, of user: UserID, as fileExtension: String? = nil,
        _ work: @Sendable (FilePath) async throws -> Value
    ) async throws -> Value {
        let file = try path(of: id, by: user)
        let lent = file.parent / "\(id).\(fileExtension ?? "used")"
        do {
            try await disk.run { try file.move(to: lent) }
        } catch let error as FileError where error.code == .notFound {
            throw APIError(.uploadNotFound)
        }
        let outcome = await Result(awaiting: { try await work(lent) })
        try await remove([lent])
        return try outcome.get()
    }

    /// Any other file among them is left alone.
    public func remove(_ files: [FilePath]) async throws {
        try await disk.run {
            for file in files where file.isInside(folder) { try file.remove() }
        }
    }

    /// Removes everyone's that nothing has used for a day.
    public func sweep() async throws {
        try await disk.run {
            for listener in try folder.exists ? folder.entries() : [] {
                _ = try sizesAfterSweeping(folder / listener.name)
            }
        }
    }

    public func path(of id: UploadID, by user: UserID) throws -> FilePath {
        guard id.isPlain else { throw APIError(.badRequest, "An upload ID must have \(UploadID.plainForm).") }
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
    public static var plainForm: String { "1 to 64 ASCII letters, digits and hyphens" }

    /// Whether an id that a client has made is safe in a file's name and in an address.
    public var isPlain: Bool {
        (1...64).contains(rawValue.utf8.count)
            && rawValue.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-") }
    }
}
