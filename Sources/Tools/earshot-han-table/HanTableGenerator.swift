import Foundation

/// Writes what Unihan and OpenCC know about each Han character, in the form that `HanCharacter` reads.
@main
enum HanTableGenerator {
    static func main() {
        do {
            let source =
                "let hanTable: StaticString = \"\"\"\n\(try lines().joined(separator: "\n"))\n\"\"\"\n"
            try source.write(toFile: CommandLine.arguments[1], atomically: true, encoding: .utf8)
        } catch {
            FileHandle.standardError.write(Data("error: \(error)\n".utf8))
            exit(1)
        }
    }

    private static func lines() throws -> [String] {
        let unihan = try Unihan()
        let variants = try Variants(of: unihan.characters)

        // Unihan counts only one form of many characters.
        var rarity: [Unicode.Scalar: Int] = [:]
        for character in unihan.characters {
            let simplified = variants.simplified(character)
            rarity[simplified] = min(rarity[simplified] ?? .max, unihan.chineseRarity(of: character))
        }
        return unihan.characters.map { character in
            let simplified = variants.simplified(character)
            let fields = [
                "\(character)", "\(simplified)", "\(variants.representative(of: character))",
                "\(rarity[simplified] ?? Unihan.rarest)", "\(unihan.japaneseRarity(of: character))",
                variants.isJapanese(character) && !unihan.isChineseStandard(character) ? "j" : "",
                (unihan.mandarin(of: character) + unihan.mandarin(of: simplified)).joinedOnce,
                unihan.japanese(of: character).joinedOnce,
            ]
            return fields.joined(separator: ",")
        }
    }
}

extension [String] {
    fileprivate var joinedOnce: String {
        var seen: Set<String> = []
        return filter { seen.insert($0).inserted }.joined(separator: " ")
    }
}
