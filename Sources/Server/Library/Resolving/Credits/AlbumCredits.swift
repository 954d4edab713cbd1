import EarshotModel
import Text

/// Whose album it is, and who is on each of its tracks.
struct AlbumCredits {
    /// Never empty.
    let owners: [ArtistMention]
    /// As written, when there are several owners.
    let jointCredit: String?
    /// In the order of the drafts.
    let performers: [[ArtistMention]]

    init(_ drafts: [TrackDraft]) {
        let tagged = drafts.filter { $0["ALBUMARTIST"] != nil }
        let claims = Self.credits("ALBUMARTIST", of: tagged, known: [])
        let isAgreed = Set(claims.map(\.leads.first?.key)).count == 1
        let known = isAgreed ? Set(claims.flatMap(\.leads).map(\.key)) : Self.evidentArtists(of: drafts)
        let credits = Self.credits("ARTIST", of: drafts, known: known)

        let owners = isAgreed ? Self.shared(by: claims) : Self.owners(of: drafts, credited: credits)
        let written =
            isAgreed ? tagged.map { $0.tags["ALBUMARTIST"]?.joined(separator: ", ") } : drafts.map(\.artist)
        let fullest = Self.fullestMentions(in: claims + credits)

        self.owners = owners.map { $0.completed(from: fullest[$0.key]) }
        jointCredit = owners.count > 1 ? written.compactMap(\.self).commonest : nil
        performers = zip(drafts, credits).map { draft, credit in
            var credit = credit
            credit.addGuests(inTitle: draft.title)
            return credit.everyone.filter { $0.kind == .named }.map { $0.completed(from: fullest[$0.key]) }
        }
    }

    /// Reads each distinct credit once, since most albums have one.
    private static func credits(_ tag: String, of drafts: [TrackDraft], known: Set<String>) -> [Credit] {
        let tags = [tag, "\(tag)S", "\(tag)SORT", "MUSICBRAINZ_\(tag)ID"]
        var credits: [[[String]?]: Credit] = [:]
        return drafts.map { draft in
            let key = tags.map { draft.tags[$0] } + [tag == "ARTIST" ? draft.artist.map { [$0] } : nil]
            let credit = credits[key] ?? Credit(tag, of: draft, known: known)
            credits[key] = credit
            return credit
        }
    }

    /// The keys of those who have a track to themselves, or who head several different duets.
    private static func evidentArtists(of drafts: [TrackDraft]) -> Set<String> {
        let names = Set(drafts.compactMap(\.artist)).map { ArtistNameSplitter.separateGuests(in: $0).lead }
            .uniqued(
                by: \.artistKey)
        let listed = Set(
            names.map(ArtistNameSplitter.listEntries).filter { $0.count > 1 }.joined().map(\.artistKey))
        let alone = Set(names.map(\.artistKey)).intersection(listed)
        let heads = names.map { name in
            let entries = ArtistNameSplitter.listEntries(of: name)
            let isDivided = entries.count > 1 || alone.contains(name.artistKey)
            return isDivided ? entries : ArtistNameSplitter.possibleParts(of: name)
        }
        let byHead = heads.filter { !$0.isEmpty }.grouped { $0[0].artistKey }
        return Set(byHead.filter { $0.count > 1 || $0[0].count == 1 }.map { $0[0][0].artistKey })
    }

    /// Stores flag one artist's "Best of" as a compilation too. A few tracks may be just their share of one.
    private static func owners(of drafts: [TrackDraft], credited credits: [Credit]) -> [ArtistMention] {
        guard drafts.contains(where: \.isCompilation) else { return shared(by: credits) }
        let isWhole = drafts.count > 2 && drafts.allSatisfy { $0.number ?? 0 <= drafts.count }
        return isWhole && Set(credits.map(\.leads.first?.key)).count == 1 ? shared(by: credits) : [.various]
    }

    /// The artists on every track, or else the one who leads more than two thirds of them.
    private static func shared(by credits: [Credit]) -> [ArtistMention] {
        let credited = credits.filter { !$0.leads.isEmpty }
        guard !credited.isEmpty else { return [.unknown] }
        let counts = credited.flatMap(\.leads).grouped(by: \.key)
        let onAll = counts.filter { $0.count == credited.count }
        let onMost = counts.filter { 3 * $0.count > 2 * credited.count }.prefix(1)
        let chosen = onAll.isEmpty ? Array(onMost) : onAll
        return chosen.isEmpty ? [.various] : chosen.compactMap(\.commonest)
    }

    /// One tag may have the sort name or the id that another lacks.
    private static func fullestMentions(in credits: [Credit]) -> [String: ArtistMention] {
        Dictionary(credits.flatMap(\.everyone).map { ($0.key, $0) }) { $0.completed(from: $1) }
    }
}

extension ArtistMention {
    fileprivate func completed(from other: ArtistMention?) -> ArtistMention {
        var mention = self
        mention.sortName = sortName ?? other?.sortName
        mention.musicBrainzID = musicBrainzID ?? other?.musicBrainzID
        return mention
    }
}
