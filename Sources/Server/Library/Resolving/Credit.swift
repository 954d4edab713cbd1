import Text

/// The artists that a tag names. When in doubt a name stays whole: "Simon & Garfunkel" is one artist.
struct Credit {
    private static let featuring: Set<Substring> = ["feat", "feat.", "ft.", "ft", "featuring"]

    private(set) var leads: [Mention] = []
    private(set) var guests: [Mention] = []

    var everyone: [Mention] { (leads + guests).uniqued(by: \.key) }

    /// `known` holds the keys of artists who certainly exist, which lets "Ann & Bob" be split on Ann's album.
    init(_ values: [String], known: Set<String> = []) {
        for value in values {
            let (lead, guest) = Self.separateGuests(in: value)
            leads += Self.names(in: lead, known: known).map(Mention.init)
            guests += guest.map { Self.names(in: $0, known: known, isList: true).map(Mention.init) } ?? []
        }
        leads = leads.uniqued(by: \.key)
    }

    /// Reads `ARTIST` or `ALBUMARTIST` together with the tags that explain it.
    init(_ tag: String, of reading: Reading, known: Set<String> = []) {
        let values = reading.tags[tag] ?? (tag == "ARTIST" ? reading.artist.map { [$0] } : nil) ?? []
        let ids = reading.musicBrainzIDs("MUSICBRAINZ_\(tag)ID")
        self.init(values, known: known)

        if let listed = reading.tags["\(tag)S"].map({ $0.count > 1 ? $0.map(Mention.init) : Credit($0).leads }
        ),
            listed.count > 1
        {
            let guestKeys = Set(guests.map(\.key))
            (leads, guests) = (
                listed.filter { !guestKeys.contains($0.key) }, listed.filter { guestKeys.contains($0.key) }
            )
        } else if ids.count == 1, values.count == 1, guests.isEmpty {
            leads = [Mention(name: values[0])]
        } else if ids.count > leads.count + guests.count {
            let parts = leads.flatMap { Self.names(in: $0.name, known: [], isList: true) }
            if parts.count + guests.count == ids.count { leads = parts.map(Mention.init) }
        }
        if leads.isEmpty { (leads, guests) = (guests, []) }

        var all = leads + guests
        let sortNames = reading.tags["\(tag)SORT"] ?? []
        for place in all.indices where all[place].kind == .named {
            if ids.count == all.count { all[place].musicBrainzID = ids[place] }
            if sortNames.count == all.count { all[place].sortName = sortNames[place] }
        }
        (leads, guests) = (Array(all.prefix(leads.count)), Array(all.dropFirst(leads.count)))
    }

    /// Adds those named in a title such as "Song (feat. Bob)".
    mutating func addGuests(inTitle title: String) {
        guard let named = Self.separateGuests(in: title, isTitle: true).guests else { return }
        guests += Self.names(in: named, known: [], isList: true).map(Mention.init)
    }

    private static func separateGuests(
        in text: String, isTitle: Bool = false
    ) -> (lead: String, guests: String?) {
        guard text.utf8.contains(where: { $0 | 0x20 == UInt8(ascii: "f") }) else { return (text, nil) }
        let words = text.split { $0.isWhitespace || "([（".contains($0) }
        for word in words.dropFirst() {
            let lowered = word.lowercased()[...]
            let mark = featuring.contains(lowered) ? word : lowered.hasPrefix("feat.") ? word.prefix(5) : nil
            guard let mark else { continue }
            let isBracketed = text[..<mark.startIndex].last?.isWhitespace == false
            // "A Feat of Strength" and "10 ft. Tall" name nobody.
            guard !isTitle || isBracketed || lowered.hasPrefix("feat.") else { continue }

            let lead = text[..<mark.startIndex].trimmingSuffix { $0.isWhitespace || "([（,-".contains($0) }
            let guests = String(
                text[mark.endIndex...].prefix { !(isBracketed || isTitle) || !")]）([".contains($0) }
            ).tidied
            if !lead.isEmpty, !guests.isEmpty { return (String(lead), guests) }
        }
        return (text, nil)
    }

    /// In a list, as after "feat.", commas and ampersands always separate names.
    private static func names(in text: String, known: Set<String>, isList: Bool = false) -> [String] {
        guard text.unicodeScalars.contains(where: { ";；、/／&＆,，×+".unicodeScalars.contains($0) || $0 == " " })
        else {
            return [text]
        }
        let certain = text.parts(between: [";", "；", "、", " / "])
        return (certain.isEmpty ? [text] : certain).flatMap { name in
            let bySlash = name.parts(between: ["/", "／", "×"])
            let byAny = name.parts(between: [
                "/", "／", "×", "&", "＆", ",", "，", " and ", " + ", " x ", " vs. ",
            ])
            guard byAny.count > 1, !known.contains(name.nameKey) else { return [name] }

            let isBackedUp = byAny.contains { known.contains($0.nameKey) }
            let hasBand = byAny.dropFirst().contains { $0.lowercased().hasPrefix("the ") }
            if byAny.allSatisfy({ $0.isWritten(in: .han) && $0.count > 1 }) || (isBackedUp && !hasBand) {
                return byAny
            }
            if isList, !hasBand { return name.parts(between: [" & ", "＆", ", ", "，"]) }
            // AC/DC and K/DA have slashes too, but not between whole names.
            let areWholeNames = bySlash.allSatisfy {
                $0.contains(" ") || $0.unicodeScalars.first?.script?.isEastAsian == true
            }
            return areWholeNames ? bySlash : [name]
        }
    }
}

extension String {
    fileprivate func parts(between separators: [String]) -> [String] {
        let pieces = separators.reduce([self]) { pieces, separator in
            guard utf8.contains(separator.utf8) else { return pieces }
            return pieces.flatMap { $0.split(separator: separator).map { String($0).tidied } }
        }
        return pieces.filter { !$0.isEmpty }
    }
}
