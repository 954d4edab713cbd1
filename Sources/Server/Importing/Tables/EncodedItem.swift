import Cryptography
import EarshotModel
import Foundation
import Library
import SystemSupport

/// A `SourceItem` as it is stored. Coding many takes a while, so it is done on every core and outside any write.
struct EncodedItem: Sendable {
    let place: Int
    let subject: QuerySubject
    let query: [UInt8]
    let marks: [UInt8]
    let weight: Int

    /// The same item always has the same bytes. Blocks.
    static func encode(_ items: [SourceItem]) throws -> [EncodedItem] {
        try items.mapInParallel(with: makeEncoder) { item, encoder in
            try EncodedItem(
                place: item.place, subject: item.subject, query: Array(encoder.encode(item.query)),
                marks: Array(encoder.encode(item.marks)), weight: item.marks.weight)
        }
    }

    /// Blocks.
    static func decode<Value: Decodable & Sendable>(
        _ type: Value.Type, from texts: [[UInt8]]
    ) throws -> [Value] {
        try texts.mapInParallel(with: { JSONDecoder() }, { try $1.decode(type, from: Data($0)) })
    }

    /// The same for two accounts that hold the same.
    static func digest(of items: [EncodedItem]) -> String {
        Digest.name(of: items.flatMap { Digest.of($0.query + $0.marks).prefix(8) })
    }

    @Sendable private static func makeEncoder() -> JSONEncoder {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        return encoder
    }
}
