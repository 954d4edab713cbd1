import Text

/// A track's work and movement: from their own tags or, as most libraries have them, from its title.
struct WorkTitle {
    private static let roman = "(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3})"
    private static let chineseNumber = "第[一二三四五六七八九十0-9０-９]+[乐樂楽]章"
    /// "Symphony No. 5: I. Allegro", which is a movement whatever the genre says.
    private static let numbered = Pattern(
        #"^(.{3,}?)(?:(?: ?[:：] ?| [-–—] |(?<=\d|or|dur|moll), )(?=\#(roman)[a-z]?\. ?\S)|[ :：,，–—-]*(?=\#(chineseNumber)))(.+)$"#
    )
    /// These mark a movement only in classical music.
    private static let unnumbered = [
        // "Cello Concerto, Op. 104 - 1. Allegro".
        Pattern(#"^(.{3,}?)(?: ?: | [-–—] )(\d\d?[a-z]?\. .+)$"#),
        // "Goldberg Variations, BWV 988: Aria". The colon in "Hob. I:104" has no space after it.
        Pattern(#"^(.{3,}?)(?: ?: |：)(.+)$"#),
        // "Serenade, Op. 22 - Moderato", but not "Gymnopédie No. 1 - 2011 Remaster".
        Pattern(
            #"(?i)^(.*\b(?:op|no|bwv|hwv|rv|kv?|d|woo)\.? ?\d+.*?) [-–—] (?!.*\b(?:remaster(?:ed)?|live|version|arr|excerpt|edit|mono|stereo|from)\b)(.+)$"#
        ),
    ]
    private static let prefixed = Pattern(#"^([^:：]{2,60}?) ?[:：] ?(.+)$"#)
    private static let hasNumber = Pattern(
        #"^(?:\#(roman)[a-z]?[.:]|\d+[a-z]?\.|No\. ?\d|\#(chineseNumber))"#)

    private(set) var work: String?
    private(set) var movement: String?
    let number: Int?

    /// `names` are those of its composers and artists, one of which a title may start with.
    init(_ draft: TrackDraft, isClassical: Bool, names: [String]) {
        let title = isClassical ? Self.removingName(from: draft.title, among: names) : draft.title
        // Vorbis comments have the number under MOVEMENT, where other taggers put the name.
        let either = draft["MOVEMENT"]
        let numberInEither = either.flatMap { Int($0.prefix { $0 != "/" }) }
        number = (draft["MOVEMENTNUMBER"]?.leadingNumber ?? numberInEither).flatMap { $0 > 0 ? $0 : nil }
        work = draft["WORK"]
        movement = draft["MOVEMENTNAME"] ?? (numberInEither == nil ? either : nil)

        // MusicBrainz has a work for each movement, so the tag may hold both.
        if movement == nil, let both = work.flatMap({ Self.split($0, isClassical: isClassical) }),
            work?.nameKey == title.nameKey || work.map(Self.numbered.occurs) == true
        {
            (work, movement) = both
        }
        if let work, movement == nil, isClassical || number != nil, title.nameKey != work.nameKey {
            let rest = String(title.trimmingPrefix(work).drop { " :：,-–—".contains($0) })
            // The title may spell the work in another way.
            movement = Self.split(title, isClassical: isClassical && rest == title)?.movement ?? rest.nonEmpty
        }
        if work == nil, let both = Self.split(title, isClassical: isClassical || movement != nil) {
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
        for pattern in [numbered] + (isClassical ? unnumbered : []) {
            if let parts = pattern.firstMatch(in: title) { return (parts[1].tidied, parts[2].tidied) }
        }
        return nil
    }

    /// "Beethoven: " or "J.S. Bach: " is no part of a work.
    private static func removingName(from title: String, among names: [String]) -> String {
        guard let parts = prefixed.firstMatch(in: title) else { return title }
        let surname = PersonName(parts[1]).surname.sortKey()
        return names.contains { PersonName($0).surname.sortKey() == surname } ? parts[2] : title
    }
}
