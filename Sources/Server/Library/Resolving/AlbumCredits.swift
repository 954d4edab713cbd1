import Text

/// Whose album it is, and who is on each of its tracks.
struct AlbumCredits {
    /// Never empty.
    let owners: [Mention]
    /// As written, when there are several owners.
    let jointCredit: String?
    /// In the order of the readings.
    let performers: [[Mention]]

    init(_ readings: [Reading]) {
        let alone = Self.credits("ARTIST", of: readings, known: [])
        let tagged = readings.filter { $0["ALBUMARTIST"] != nil }
        let claims = Self.credits("ALBUMARTIST", of: tagged, known: [])
        let isAgreed = Set(claims.map(\.leads.first?.key)).count == 1
        // An artist who has a track to themselves certainly exists.
        let known = Set(
            (isAgreed ? claims : alone).compactMap { $0.leads.count == 1 ? $0.leads[0].key : nil })
        let candidates = isAgreed ? known : Self.shortest(of: known, among: alone)
        let credits = Self.credits("ARTIST", of: readings, known: candidates)

        let owners =
            if isAgreed {
                Self.shared(by: claims)
            } else if readings.contains(where: \.isCompilation) {
                [Mention.various]
            } else {
                Self.shared(by: credits)
            }
        // One tag may have the sort name or the id that another lacks.
        let mentions = Dictionary(grouping: (claims + credits).flatMap(\.everyone), by: \.key)
        func completed(_ mention: Mention) -> Mention {
            var mention = mention
            mention.sortName = mention.sortName ?? mentions[mention.key]?.lazy.compactMap(\.sortName).first
            mention.musicBrainzID =
                mention.musicBrainzID ?? mentions[mention.key]?.lazy.compactMap(\.musicBrainzID).first
            return mention
        }
        let everyone = Set(credits.flatMap(\.everyone))
        let complete = Dictionary(uniqueKeysWithValues: everyone.map { ($0, completed($0)) })

        self.owners = owners.map(completed)
        let written =
            isAgreed
            ? tagged.compactMap { $0.tags["ALBUMARTIST"]?.joined(separator: ", ") }
            : readings.compactMap(\.artist)
        jointCredit = owners.count > 1 ? written.commonest : nil
        performers = zip(readings, credits).map { reading, credit in
            var credit = credit
            credit.addGuests(inTitle: reading.title)
            return credit.everyone.filter { $0.kind == .named }.map { complete[$0] ?? $0 }
        }
    }

    /// Reads each distinct credit once, since most albums have one.
    private static func credits(_ tag: String, of readings: [Reading], known: Set<String>) -> [Credit] {
        let tags = [tag, "\(tag)S", "\(tag)SORT", "MUSICBRAINZ_\(tag)ID"]
        var credits: [[[String]?]: Credit] = [:]
        return readings.map { reading in
            let key = tags.map { reading.tags[$0] } + [tag == "ARTIST" ? reading.artist.map { [$0] } : nil]
            let credit = credits[key] ?? Credit(tag, of: reading, known: known)
            credits[key] = credit
            return credit
        }
    }

    /// "Ann & Bob" also has a track to itself, and must not vouch for itself against Ann.
    private static func shortest(of keys: Set<String>, among credits: [Credit]) -> Set<String> {
        let names = credits.compactMap(\.leads.first).uniqued(by: \.key)
        return keys.subtracting(
            names.filter { Credit([$0.name], known: keys.subtracting([$0.key])).leads.count > 1 }.map(\.key))
    }

    /// The artists on every track, or else the one who leads more than two thirds of them.
    private static func shared(by credits: [Credit]) -> [Mention] {
        let credited = credits.filter { !$0.leads.isEmpty }
        guard !credited.isEmpty else { return [.unknown] }
        let counts = credited.flatMap(\.leads).grouped(by: \.key)
        let onAll = counts.filter { $0.count == credited.count }
        let chosen =
            onAll.isEmpty ? Array(counts.filter { 3 * $0.count > 2 * credited.count }.prefix(1)) : onAll
        return chosen.isEmpty ? [.various] : chosen.compactMap(\.commonest)
    }
}
