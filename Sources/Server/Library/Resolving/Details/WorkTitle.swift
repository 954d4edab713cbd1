import Text

/// A track's work and movement: from their own tags or, as most libraries have them, from its title.
struct WorkTitle {
    private static let roman = "(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3})"
    private static let chineseNumber = "第[一二三四五六七八九十0-9０-９]+[乐樂楽]章"
    /// "Symphony No. 5: I. Allegro", which is a movement whatever the genre says.
    private static let numbered = Pattern(
        #"^(.{3,}?)(?:(?: ?[:：] ?| [-–—] |(?<=\d|or|dur|moll), )(?=\#(roman)[a-z]?\. ?\S)|[ :：,，–—-]*(?=\#(chineseNumber)))(.+)$"#
    )
    /// "Goldberg Variations, BWV 988: Aria". The colon in "Hob. I:104" has no space after it.
    private static let plain = Pattern(#"^(.{3,}?)(?: ?: |：)(.+)$"#)
    private static let hasNumber = Pattern(
        #"^(?:\#(roman)[a-z]?[.:]|\d+[a-z]?\.|No\. ?\d|\#(chineseNumber))"#)

    private(set) var work: String?
    private(set) var movement: String?
    let number: Int?

    init(_ draft: TrackDraft, isClassical: Bool) {
        // Vorbis comments have the number under MOVEMENT, where other taggers put the name.
        let either = draft["MOVEMENT"]
        let numberInEither = either.flatMap { Int($0.prefix { $0 != "/" }) }
        number = (draft["MOVEMENTNUMBER"]?.leadingNumber ?? numberInEither).flatMap { $0 > 0 ? $0 : nil }
        work = draft["WORK"]
        movement = draft["MOVEMENTNAME"] ?? (numberInEither == nil ? either : nil)

        // MusicBrainz has a work for each movement, so the tag may hold both.
        if movement == nil, let both = work.flatMap({ Self.split($0, isClassical: isClassical) }),
            work?.nameKey == draft.title.nameKey || work.map(Self.numbered.occurs) == true
        {
            (work, movement) = both
        }
        if let work, movement == nil, isClassical || number != nil, draft.title.nameKey != work.nameKey {
            let rest = draft.title.trimmingPrefix(work).drop { " :：,-–—".contains($0) }
            movement = Self.split(draft.title, isClassical: false)?.movement ?? String(rest).nonEmpty
        }
        if work == nil, let both = Self.split(draft.title, isClassical: isClassical || movement != nil) {
            work = both.work
            movement = movement ?? both.movement
        }
    }

    /// As it is shown under its work, such as "II. Andante". `nil` unless there are both.
    var numberedMovement: String? {
        guard work != nil, let movement else { return nil }
        guard let number, number < 40, !Self.hasNumber.occurs(in: movement) else { return movement }
        let units = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
        return "\(String(repeating: "X", count: number / 10))\(units[number % 10]). \(movement)"
    }

    private static func split(_ title: String, isClassical: Bool) -> (work: String, movement: String)? {
        // Patterns are slow, and few titles have what these need.
        guard isClassical || title.unicodeScalars.contains(where: { $0 == "." || $0 == "章" }) else {
            return nil
        }
        let parts = numbered.firstMatch(in: title) ?? (isClassical ? plain.firstMatch(in: title) : nil)
        return parts.map { ($0[1].tidied, $0[2].tidied) }
    }
}
