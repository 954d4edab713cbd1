import EarshotModel

extension QueryProblem {
    /// The cause and the way out, in English.
    public var explanation: String {
        switch kind {
        case .unknownField: "The field \"\(name)\" is unknown, or cannot be used there. Correct or remove it."
        case .unknownComparison:
            "The comparison \"\(name)\" is unknown, or cannot be used with its field. Choose another."
        case .badValue: "The value in \"\(name)\" is not valid for its field. Correct it."
        case .circularReference:
            "These playlists refer to each other in a loop: \(name). Remove one of the rules."
        case .missingPlaylist: "The playlist \"\(name)\" does not exist, so it counts as empty."
        case .tooComplex: "A query can have at most \(name). Simplify it."
        case .malformed: "The rules cannot be read: \(name)."
        }
    }
}
