import Foundation

/// Makes titles into names that any drive takes, no two alike.
public struct UniqueFileNames {
    private static let byteLimit = 150
    private static let forbidden = Set(#"/\:*?"<>|"#.unicodeScalars)

    /// Some drives ignore case.
    private var taken: Set<String> = []
    private var lastNumbers: [String: Int] = [:]

    public init() {}

    public mutating func take(_ title: String, extension fileExtension: String? = nil) -> FilePath {
        var safe = String.UnicodeScalarView()
        for scalar in title.unicodeScalars where String(safe).utf8.count < Self.byteLimit {
            safe.append(
                Self.forbidden.contains(scalar) || scalar.properties.generalCategory == .control
                    ? "_" : scalar)
        }
        let trimmed = String(safe).trimmingCharacters(in: CharacterSet(charactersIn: ". "))
        let stem = trimmed.isEmpty ? "Untitled" : trimmed
        var name = stem
        while !taken.insert(name.lowercased()).inserted {
            lastNumbers[stem, default: 1] += 1
            name = "\(stem) (\(lastNumbers[stem, default: 1]))"
        }
        return FilePath(name + (fileExtension.map { ".\($0)" } ?? ""))
    }
}
