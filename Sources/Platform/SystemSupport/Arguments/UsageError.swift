/// The command line was wrong.
public struct UsageError: Error, Equatable, CustomStringConvertible {
    public let description: String

    public init(_ description: String) {
        self.description = description
    }

    /// Suggests the known word that `word` is nearly, or else where to look.
    public init(unknown what: String, _ word: String, among known: [String], help: String) {
        let nearest = known.map { (word: $0, edits: $0.difference(from: word.lowercased()).count) }
            .min { $0.edits < $1.edits }
        let hint = nearest.flatMap { $0.edits <= 2 ? "Did you mean \($0.word)?" : nil } ?? "See \"\(help)\"."
        self.init("there is no \(what) \"\(word)\". \(hint)")
    }
}
