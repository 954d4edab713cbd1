import Text

/// What stands beside a title: a credit, or in a line perhaps an album or a note such as "Live".
struct NamePart: Sendable {
    /// Reads each text only once, since few artists make many tracks.
    final class Cache {
        private var known: [String: NamePart] = [:]

        subscript(text: String) -> NamePart {
            if let part = known[text] { return part }
            let part = NamePart(text)
            known[text] = part
            return part
        }
    }

    let text: String
    let songKey: String
    /// The `creditKey`s of all of it, and of each name that it may hold.
    let artistKeys: Set<String>

    private init(_ text: String) {
        let (lead, guests) = ArtistNameSplitter.separateGuests(in: text)
        let parts = [lead, guests].compactMap(\.self).flatMap { $0.parts(between: [";", "；", "、", " • "]) }
        self.text = text
        songKey = text.songKey
        let names = [text] + parts + parts.flatMap(ArtistNameSplitter.possibleParts)
        artistKeys = Set(Set(names + names.compactMap(Self.nativeName)).map(\.creditKey))
    }

    /// The first of "周杰伦 Jay Chou" or "아이유 (IU)".
    private static func nativeName(in name: String) -> String? {
        guard !name.isASCII else { return nil }
        let native = name.unicodeScalars.prefix { $0.script?.isEastAsian == true }
        let rest = name.unicodeScalars[native.endIndex...]
        let isTranslation =
            rest.first.map(" (（".unicodeScalars.contains) == true
            && rest.allSatisfy { $0.script == nil || $0.script == .latin }
        return native.count > 1 && isTranslation ? String(native) : nil
    }
}
