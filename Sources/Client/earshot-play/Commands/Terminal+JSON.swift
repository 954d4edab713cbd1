import Foundation
import SystemSupport

extension Terminal {
    /// On one line. JSON lets some control characters stand as they are, and this escapes those too.
    func print(json value: some Encodable) throws {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        let scalars = String(decoding: try encoder.encode(value), as: UTF8.self).unicodeScalars
        let parts = scalars.map { scalar in
            let isControl = [.control, .lineSeparator, .paragraphSeparator].contains(
                scalar.properties.generalCategory)
            return isControl || scalar.properties.isBidiControl
                ? String(format: "\\u%04x", scalar.value) : String(scalar)
        }
        print(parts.joined())
    }
}
