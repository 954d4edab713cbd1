/// A declaration for which no codec can be written. It reads like an error of the compiler.
struct GeneratorError: Error, CustomStringConvertible {
    let description: String

    init(_ message: String, at location: SourceLocation? = nil) {
        let place = location.map { "\($0.path):\($0.line): " } ?? ""
        description = "\(place)error: \(message)"
    }
}

/// A line of a source file.
struct SourceLocation {
    let path: String
    var line = 1
}
