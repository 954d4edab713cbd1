import Text

/// Divides a credit as it is written. When in doubt a name stays whole: "Simon & Garfunkel" is one artist.
enum ArtistNameSplitter {
    private static let featuring: Set<Substring> = ["feat", "feat.", "ft.", "ft", "featuring"]
    private static let certainSeparators = [";", "；", "、", " / "]
    private static let slashes = ["/", "／", "×"]
    private static let commas = [", ", "，"]
    private static let ampersands = [" & ", "＆"]
    private static let anySeparators = slashes + ["&", "＆", ",", "，", " and ", " + ", " x ", " vs. "]

    /// What stands before and after "feat.". In a title, that may also be in brackets.
    static func separateGuests(in text: String, isTitle: Bool = false) -> (lead: String, guests: String?) {
        guard text.utf8.contains(where: { $0 | 0x20 == UInt8(ascii: "f") }) else { return (text, nil) }
        for word in text.split(whereSeparator: { $0.isWhitespace || "([（".contains($0) }).dropFirst() {
            let lowered = word.lowercased()[...]
            guard
                let mark = featuring.contains(lowered)
                    ? word : lowered.hasPrefix("feat.") ? word.prefix(5) : nil
            else { continue }
            let isBracketed = text[..<mark.startIndex].last?.isWhitespace == false
            // "A Feat of Strength" and "10 ft. Tall" name nobody.
            guard !isTitle || isBracketed || lowered.hasPrefix("feat.") else { continue }

            let endsAtBracket = isBracketed || isTitle
            let lead = text[..<mark.startIndex].trimmingSuffix { $0.isWhitespace || "([（,-".contains($0) }
            let guests = String(text[mark.endIndex...].prefix { !endsAtBracket || !")]）([".contains($0) })
                .tidied
            // Nor do "Little Feat & Friends" and "The Ft. Worth Boys".
            let isPartOfName = guests.hasPrefix("&") || guests.hasPrefix("and ") || lead.lowercased() == "the"
            if !lead.isEmpty, !guests.isEmpty, !isPartOfName { return (String(lead), guests) }
        }
        return (text, nil)
    }

    /// `known` holds the keys of artists who certainly exist, which lets "Ann & Bob" be split on Ann's album.
    /// After "feat.", several names are likelier.
    static func separate(_ text: String, known: Set<String>, areGuests: Bool = false) -> [String] {
        let certain = text.parts(between: certainSeparators)
        // "AC / DC" is not two artists.
        let areInitials = certain.allSatisfy { $0.utf8.count <= 2 } && !text.contains(";")
        guard !certain.isEmpty, !areInitials else { return [text] }
        return certain.flatMap { separateDoubtful($0, known: known, areGuests: areGuests) }
    }

    /// The entries of a list such as "Q/XA, Hall & Oates, Ann". A name that has no comma is the only entry.
    static func listEntries(of name: String) -> [String] {
        name.parts(between: commas)
    }

    private static func separateDoubtful(_ name: String, known: Set<String>, areGuests: Bool) -> [String] {
        let parts = possibleParts(of: name)
        guard parts.count > 1, !known.contains(name.artistKey), !isWellKnown(name) else { return [name] }

        // Before a comma, a slash or an ampersand is part of a name. "&" joins only a list's last two.
        let entries = listEntries(of: name)
        let isList = areGuests || (entries + parts).contains { known.contains($0.artistKey) }
        if let last = entries.last, entries.count > 1, isList, !hasBackers([last]) {
            return entries.dropLast().flatMap { separateDoubtful($0, known: known, areGuests: false) }
                + separateDoubtful(last, known: known, areGuests: true)
        }
        guard !hasBackers(parts.dropFirst()) else { return [name] }

        let areChineseNames = parts.allSatisfy { $0.isWritten(in: .han) && $0.count > 1 }
        if areChineseNames || parts.contains(where: { known.contains($0.artistKey) }) { return parts }
        // AC/DC and K/DA have slashes too, but not between full names.
        let bySlash = name.parts(between: slashes)
        if bySlash.count > 1, bySlash.allSatisfy(isFullName) { return bySlash }
        return areGuests ? name.parts(between: ampersands) : [name]
    }

    /// Divided at everything that could stand between two names.
    static func possibleParts(of name: String) -> [String] {
        name.parts(between: anySeparators)
    }

    private static func isFullName(_ part: String) -> Bool {
        part.contains(" ") || part.unicodeScalars.first?.script?.isEastAsian == true
    }
}

extension String {
    /// Like `nameKey`, and also the same with or without "The", and with "and" for "&".
    public var artistKey: String {
        var key = nameKey
        for (written, usual) in [(" and ", " & "), ("ß", "ss")] where key.holds(written) {
            key.replace(written, with: usual)
        }
        return key.hasSuffix(", the") ? String(key.dropLast(5)) : String(key.trimmingPrefix("the "))
    }
}
