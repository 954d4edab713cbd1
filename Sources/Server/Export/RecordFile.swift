import Foundation
import SystemSupport

/// Writes one record to a line. A history may be long, so it is never held whole. Every call blocks.
struct RecordFile {
    private static let bufferLength = 1 << 18

    private let path: FilePath
    private let encoder = JSONEncoder()
    private var waiting: [UInt8] = []
    private var written: Int64 = 0
    private var count = 0

    init(_ topic: ExportRecord.Topic, in folder: FilePath) {
        path = folder / topic.fileName
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    }

    static func write(_ records: [ExportRecord], about topic: ExportRecord.Topic, in folder: FilePath) throws
    {
        var file = RecordFile(topic, in: folder)
        for record in records { try file.append(record) }
        try file.finish()
    }

    mutating func append(_ record: ExportRecord) throws {
        waiting += try encoder.encode(record) + [UInt8(ascii: "\n")]
        count += 1
        if waiting.count >= Self.bufferLength { try flush() }
    }

    /// Returns how many records it has.
    @discardableResult
    mutating func finish() throws -> Int {
        try flush()
        return count
    }

    private mutating func flush() throws {
        try path.write(waiting, at: written)
        written += Int64(waiting.count)
        waiting = []
    }
}
