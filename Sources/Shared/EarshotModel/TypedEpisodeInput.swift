/// What one box of text asks an episode to be made from: a topic, an article, addresses, or some of each.
public struct TypedEpisodeInput: Equatable, Sendable {
    public static let topicLengthLimit = 300
    /// Addresses, files and text together.
    public static let sourceLimit = 20

    /// So short a line is a topic, even if it has several sentences.
    private static let shortLine = 100

    public let topic: String?
    public let text: String?
    public let addresses: [String]

    public init(_ typed: String) {
        let lines = Array(typed.utf8).split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
            .map { TypedLine(String(decoding: $0, as: UTF8.self)) }
        guard let first = lines.firstIndex(where: { $0.hasWords }),
            let last = lines.lastIndex(where: { $0.hasWords })
        else {
            topic = nil
            text = nil
            addresses = Self.addresses(in: lines)
            return
        }
        if first == last, lines[first].isTopic(within: Self.shortLine...Self.topicLengthLimit) {
            topic = lines[first].words
            text = nil
            addresses = Self.addresses(in: lines)
        } else {
            // The links within an article are part of it. Only those before or after it are sources too.
            let article = lines[first...last].map { $0.whole }.joined(separator: "\n")
            topic = nil
            text = article
            addresses = Self.addresses(in: Array(lines[..<first] + lines[(last + 1)...]))
        }
    }

    /// One past the limit is enough to say that there are too many.
    private static func addresses(in lines: [TypedLine]) -> [String] {
        var addresses: [String] = []
        for address in lines.flatMap({ $0.addresses })
        where addresses.count <= sourceLimit && !addresses.contains(address) {
            addresses.append(address)
        }
        return addresses
    }
}
