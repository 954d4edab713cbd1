import Foundation
import SystemSupport

/// The outermost objects of a JSON file that is too large to decode at once: those in an array, or one to a line.
public struct JSONObjects: Sendable {
    /// Where it stops being such a file, or an object is not what was asked for.
    public struct Failure: Error, Equatable {
        public let line: Int
    }

    /// Decoding takes several times an object's size in memory.
    public static let objectByteLimit = 256 << 20
    /// So much is decoded at a time.
    private static let batchByteLimit = 8 << 20

    private let text: Data
    private var place = 0
    private var openArrays = 0

    public init(_ text: Data) {
        self.text = text
    }

    /// `nil` if there is none.
    public func first<Value: Decodable>(as type: Value.Type) throws -> Value? {
        var objects = self
        guard let range = try objects.nextRange() else { return nil }
        guard let value = decode(type, in: range, with: JSONDecoder()) else {
            throw failure(at: range.lowerBound)
        }
        return value
    }

    /// Decodes them on every core, and visits them in order. Blocks.
    public func forEach<Value: Decodable & Sendable>(
        as type: Value.Type, _ visit: (Value) throws -> Void
    ) throws {
        var objects = self
        while case let batch = try objects.nextBatch(), !batch.isEmpty {
            let shares = batch.indices.inShares(ofAtLeast: 8) { share in
                let decoder = JSONDecoder()
                return batch[share].map { decode(type, in: $0, with: decoder) }
            }
            for (range, value) in zip(batch, shares.joined()) {
                guard let value else { throw failure(at: range.lowerBound) }
                try visit(value)
            }
        }
    }

    /// `nil` if it is no such value. The line then says more to a person than the decoder's own error would.
    private func decode<Value: Decodable>(
        _ type: Value.Type, in range: Range<Int>, with decoder: JSONDecoder
    ) -> Value? {
        try? decoder.decode(type, from: text.dropFirst(range.lowerBound).prefix(range.count))
    }

    private mutating func nextBatch() throws(Failure) -> [Range<Int>] {
        let start = place
        var ranges: [Range<Int>] = []
        while place - start < Self.batchByteLimit, let range = try nextRange() { ranges.append(range) }
        return ranges
    }

    private mutating func nextRange() throws(Failure) -> Range<Int>? {
        while place < text.count {
            switch text[text.startIndex + place] {
            case UInt8(ascii: "{"):
                let start = place
                let rest = text.dropFirst(start).prefix(Self.objectByteLimit)
                guard let length = rest.withUnsafeBytes(Self.lengthOfObject) else { throw failure(at: start) }
                place += length
                return start..<place
            case UInt8(ascii: "["): openArrays += 1
            case UInt8(ascii: "]"): openArrays -= 1
            case UInt8(ascii: ","), ...UInt8(ascii: " "): break
            default: throw failure(at: place)
            }
            place += 1
        }
        // A download that was cut short must not pass for the whole history.
        guard openArrays == 0 else { throw failure(at: place) }
        return nil
    }

    /// `nil` if it has no end.
    private static func lengthOfObject(in bytes: UnsafeRawBufferPointer) -> Int? {
        var depth = 0
        var isInString = false
        var place = 0
        while place < bytes.count {
            switch (bytes[place], isInString) {
            case (UInt8(ascii: "\\"), true): place += 1
            case (UInt8(ascii: "\""), _): isInString.toggle()
            case (UInt8(ascii: "{"), false): depth += 1
            case (UInt8(ascii: "}"), false): depth -= 1
            default: break
            }
            place += 1
            if depth == 0 { return place }
        }
        return nil
    }

    private func failure(at offset: Int) -> Failure {
        Failure(line: text.prefix(offset).withUnsafeBytes { $0.count { $0 == UInt8(ascii: "\n") } } + 1)
    }
}
