/// One listener's latest searches. They stay on the device.
struct SearchHistory: Equatable, Sendable {
    static let limit = 20

    /// The latest first.
    private(set) var queries: [String]

    init(_ queries: [String] = []) {
        self.queries = Array(queries.prefix(Self.limit))
    }

    mutating func remember(_ text: String) {
        let query = text.singleSpaced
        guard !query.isEmpty else { return }
        self = SearchHistory([query] + queries.filter { $0 != query })
    }

    mutating func forget(_ query: String) {
        queries.removeAll { $0 == query }
    }
}

extension String {
    /// With one plain space between words, and none around them.
    var singleSpaced: String {
        let spaces: [Unicode.Scalar] = [" ", "\t", "\n", "\r", "\u{A0}", "\u{3000}"]
        return unicodeScalars.split { spaces.contains($0) }.map { String($0) }.joined(separator: " ")
    }
}
