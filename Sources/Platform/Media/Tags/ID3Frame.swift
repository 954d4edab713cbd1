import SystemSupport

/// Where one frame of an ID3v2 tag lies.
struct ID3Frame {
    /// Gives a part of the tag, or less if it ends sooner.
    typealias Read = (Range<Int>) throws(FileError) -> [UInt8]

    let name: String
    let header: [UInt8]
    let body: Range<Int>
    /// The first few bytes of the body.
    let bodyHead: [UInt8]

    /// Whether its body is compressed, encrypted or unsynchronised.
    var isEncoded: Bool { header.count > 9 && header[9] != 0 }
}

extension ID3Header {
    private static let frameLimit = 2000

    var nameLength: Int { version == 2 ? 3 : 4 }

    /// Those of the whole tag.
    func frames(reading read: ID3Frame.Read) throws(FileError) -> [ID3Frame] {
        var offset = Self.length
        if hasExtendedHeader {
            // Version 3 does not count the size's own bytes.
            offset += size(in: try read(offset..<(offset + 4))[...]) + (version == 3 ? 4 : 0)
        }
        return try frames(in: min(offset, tagLength)..<tagLength, reading: read)
    }

    func frames(in range: Range<Int>, reading read: ID3Frame.Read) throws(FileError) -> [ID3Frame] {
        let headerLength = version == 2 ? 6 : 10
        var offset = range.lowerBound
        var frames: [ID3Frame] = []
        while frames.count < Self.frameLimit, offset + headerLength <= range.upperBound {
            let start = try read(offset..<(offset + headerLength + 6))
            let name = start.prefix(nameLength)
            guard start.count >= headerLength, name.allSatisfy({ (0x20...0x5A).contains($0) }) else { break }
            let bodyStart = offset + headerLength
            let body = bodyStart..<(bodyStart + size(in: start.dropFirst(nameLength).prefix(nameLength)))
            guard body.upperBound <= range.upperBound else { break }
            frames.append(
                ID3Frame(
                    name: String(decoding: name, as: UTF8.self), header: Array(start.prefix(headerLength)),
                    body: body,
                    bodyHead: Array(start.dropFirst(headerLength).prefix(body.count))))
            offset = body.upperBound
        }
        return frames
    }

    /// Takes out the zeros that a tag which `isUnsynchronised` has added.
    static func resynchronised(_ tag: [UInt8]) -> [UInt8] {
        tag.indices.compactMap { $0 > length && tag[$0] == 0 && tag[$0 - 1] == 0xFF ? nil : tag[$0] }
    }

    private func size(in bytes: ArraySlice<UInt8>) -> Int {
        version == 4 ? Self.syncsafe(bytes) : bytes.reduce(0) { $0 << 8 | Int($1) }
    }
}
