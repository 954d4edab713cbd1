/// A stretch of content whose length is known before its bytes are at hand.
public enum Piece: Sendable {
    case bytes(ArraySlice<UInt8>)
    case file(OpenFile, Range<Int64>)
    /// Of a file that is opened, and perhaps only made, when a reader gets this far.
    case deferred(@Sendable () async throws -> OpenFile, Range<Int64>)

    public init(_ file: OpenFile) {
        self = .file(file, 0..<file.stamp.size)
    }

    public var length: Int64 {
        switch self {
        case .bytes(let bytes): Int64(bytes.count)
        case .file(_, let range), .deferred(_, let range): range.upperBound - range.lowerBound
        }
    }

    /// `range` counts from the start of this piece, and must lie within it.
    fileprivate subscript(range: Range<Int64>) -> Piece {
        switch self {
        case .bytes(let bytes): .bytes(bytes.dropFirst(Int(range.lowerBound)).prefix(range.count))
        case .file(let file, let whole): .file(file, range.moved(by: whole.lowerBound))
        case .deferred(let open, let whole): .deferred(open, range.moved(by: whole.lowerBound))
        }
    }

    fileprivate func read(on disk: BlockingPool) async throws -> [UInt8] {
        switch self {
        case .bytes(let bytes):
            return Array(bytes)
        case .deferred(let open, let range):
            return try await Piece.file(open(), range).read(on: disk)
        case .file(let file, let range):
            let bytes = try await disk.run { try file.read(upTo: range.count, at: range.lowerBound) }
            guard bytes.count == range.count else { throw FileError("read", file.path, code: .cutShort) }
            return bytes
        }
    }
}

extension [Piece] {
    public var length: Int64 { reduce(0) { $0 + $1.length } }

    /// The pieces that hold these bytes of the whole, and no others.
    public func limited(to range: Range<Int64>) -> [Piece] {
        var start: Int64 = 0
        return compactMap { piece in
            defer { start += piece.length }
            let wanted = range.moved(by: -start).clamped(to: 0..<piece.length)
            return wanted.isEmpty ? nil : piece[wanted]
        }
    }

    public func read(on disk: BlockingPool) async throws -> [UInt8] {
        var bytes: [UInt8] = []
        for piece in self {
            try Task.checkCancellation()
            bytes += try await piece.read(on: disk)
        }
        return bytes
    }
}

extension Range<Int64> {
    fileprivate func moved(by distance: Int64) -> Self {
        (lowerBound + distance)..<(upperBound + distance)
    }
}
