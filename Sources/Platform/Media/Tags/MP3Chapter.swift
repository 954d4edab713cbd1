import Text

/// A chapter in the ID3 tag of an MP3. FFmpeg 5 misreads those of ID3v2.4 that have a picture.
public struct MP3Chapter: Equatable, Sendable {
    /// A tag is large if each chapter has a picture.
    private static let tagByteLimit = 32 << 20
    private static let titleByteLimit = 4096
    /// A start and an end, each as a time and as a place in the file.
    private static let timesLength = 16
    /// By the number that a text frame starts with.
    private static let encodings = ["CP1252", "UTF-16", "UTF-16BE", "UTF-8"]

    public let title: String?
    /// In milliseconds.
    public let start: Int64

    /// How much of the file `all` needs, as far as its first bytes tell.
    public static func bytesNeeded(after head: [UInt8]) -> Int {
        guard let header = ID3Header(head), header.tagLength <= tagByteLimit else { return ID3Header.length }
        return header.tagLength
    }

    public static func all(in head: [UInt8]) throws -> [MP3Chapter] {
        guard let header = ID3Header(head) else { return [] }
        let tag = header.isUnsynchronised ? ID3Header.resynchronised(head) : head
        func read(_ range: Range<Int>) -> [UInt8] { Array(tag[range.clamped(to: tag.indices)]) }

        return try header.frames(reading: read).filter { $0.name == "CHAP" && !$0.isEncoded }.compactMap {
            chapter in
            let body = tag[chapter.body.clamped(to: tag.indices)]
            guard let endOfID = body.firstIndex(of: 0), endOfID + timesLength < body.endIndex else {
                return nil
            }
            let parts = try header.frames(in: (endOfID + 1 + timesLength)..<body.endIndex, reading: read)
            let title = parts.first { $0.name == "TIT2" }.flatMap {
                text(in: read($0.body.prefix(titleByteLimit)))
            }
            return MP3Chapter(title: title, start: tag.big(4, at: endOfID + 1))
        }
    }

    private static func text(in body: [UInt8]) -> String? {
        guard let number = body.first.map(Int.init), encodings.indices.contains(number) else { return nil }
        return Iconv.decode(document: Array(body.dropFirst()), from: encodings[number])?.filter { $0 != "\0" }
    }
}
