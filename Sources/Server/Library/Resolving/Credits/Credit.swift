import Text

/// The artists that a tag names.
struct Credit {
    private(set) var leads: [ArtistMention] = []
    private(set) var guests: [ArtistMention] = []

    var everyone: [ArtistMention] { (leads + guests).uniqued(by: \.key) }

    /// `known` holds the keys of artists who certainly exist.
    init(_ values: [String], known: Set<String> = []) {
        for value in values {
            let (lead, guest) = ArtistNameSplitter.separateGuests(in: value)
            leads += ArtistNameSplitter.separate(lead, known: known).map(ArtistMention.init)
            guests +=
                guest.map {
                    ArtistNameSplitter.separate($0, known: known, areGuests: true).map(ArtistMention.init)
                } ?? []
        }
        leads = leads.uniqued(by: \.key)
    }

    /// Reads `ARTIST` or `ALBUMARTIST` together with the tags that explain it.
    init(_ tag: String, of draft: TrackDraft, known: Set<String> = []) {
        let values = draft.tags[tag] ?? (tag == "ARTIST" ? draft.artist.map { [$0] } : nil) ?? []
        let ids = draft.musicBrainzIDs("MUSICBRAINZ_\(tag)ID")
        let list = draft.tags["\(tag)S"] ?? []
        let listed = list.count > 1 ? list.map(ArtistMention.init) : Credit(list).leads
        self.init(values, known: known)

        if listed.count > 1 {
            follow(listed)
        } else if ids.count == 1, values.count == 1, guests.isEmpty {
            leads = [ArtistMention(name: values[0])]
        } else if ids.count > leads.count + guests.count {
            divide(into: ids.count)
        }
        if leads.isEmpty {
            leads = guests
            guests = []
        }
        attach(ids: ids, sortNames: draft.tags["\(tag)SORT"] ?? [])
    }

    /// Adds those named in a title such as "Song (feat. Bob)".
    mutating func addGuests(inTitle title: String) {
        guard let named = ArtistNameSplitter.separateGuests(in: title, isTitle: true).guests else { return }
        guests += ArtistNameSplitter.separate(named, known: [], areGuests: true).map(ArtistMention.init)
    }

    /// A tagger's list says who they are, and the written credit only which of them are guests.
    private mutating func follow(_ listed: [ArtistMention]) {
        let guestKeys = Set(
            guests.flatMap { [$0.key] + ArtistNameSplitter.possibleParts(of: $0.name).map(\.artistKey) })
        leads = listed.filter { !guestKeys.contains($0.key) }
        guests = listed.filter { guestKeys.contains($0.key) }
    }

    /// Splits the doubtful names too, if that gives as many as there are MusicBrainz ids.
    private mutating func divide(into count: Int) {
        let parts = [leads, guests].map {
            $0.flatMap { ArtistNameSplitter.possibleParts(of: $0.name) }.map(ArtistMention.init)
        }
        if parts[0].count + parts[1].count == count {
            leads = parts[0]
            guests = parts[1]
        }
    }

    /// A list counts only if it has one value for each artist.
    private mutating func attach(ids: [String], sortNames: [String]) {
        var all = leads + guests
        for place in all.indices where all[place].kind == .named {
            if ids.count == all.count { all[place].musicBrainzID = ids[place] }
            if sortNames.count == all.count { all[place].sortName = sortNames[place] }
        }
        guests = Array(all.dropFirst(leads.count))
        leads = Array(all.prefix(leads.count))
    }
}
