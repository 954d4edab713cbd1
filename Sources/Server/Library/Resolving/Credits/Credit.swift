import Text

/// The artists that a tag names.
struct Credit {
    private(set) var leads: [Mention] = []
    private(set) var guests: [Mention] = []

    var everyone: [Mention] { (leads + guests).uniqued(by: \.key) }

    /// `known` holds the keys of artists who certainly exist.
    init(_ values: [String], known: Set<String> = []) {
        for value in values {
            let (lead, guest) = Names.separateGuests(in: value)
            leads += Names.separate(lead, known: known).map(Mention.init)
            guests += guest.map { Names.separate($0, known: known, areGuests: true).map(Mention.init) } ?? []
        }
        leads = leads.uniqued(by: \.key)
    }

    /// Reads `ARTIST` or `ALBUMARTIST` together with the tags that explain it.
    init(_ tag: String, of draft: TrackDraft, known: Set<String> = []) {
        let values = draft.tags[tag] ?? (tag == "ARTIST" ? draft.artist.map { [$0] } : nil) ?? []
        let ids = draft.musicBrainzIDs("MUSICBRAINZ_\(tag)ID")
        let list = draft.tags["\(tag)S"] ?? []
        let listed = list.count > 1 ? list.map(Mention.init) : Credit(list).leads
        self.init(values, known: known)

        if listed.count > 1 {
            follow(listed)
        } else if ids.count == 1, values.count == 1, guests.isEmpty {
            leads = [Mention(name: values[0])]
        } else if ids.count > leads.count + guests.count {
            divide(into: ids.count)
        }
        if leads.isEmpty { (leads, guests) = (guests, []) }
        attach(ids: ids, sortNames: draft.tags["\(tag)SORT"] ?? [])
    }

    /// Adds those named in a title such as "Song (feat. Bob)".
    mutating func addGuests(inTitle title: String) {
        guard let named = Names.separateGuests(in: title, isTitle: true).guests else { return }
        guests += Names.separate(named, known: [], areGuests: true).map(Mention.init)
    }

    /// A tagger's list says who they are, and the written credit only which of them are guests.
    private mutating func follow(_ listed: [Mention]) {
        let guestKeys = Set(guests.flatMap { [$0.key] + Names.possibleParts(of: $0.name).map(\.artistKey) })
        leads = listed.filter { !guestKeys.contains($0.key) }
        guests = listed.filter { guestKeys.contains($0.key) }
    }

    /// Splits the doubtful names too, if that gives as many as there are MusicBrainz ids.
    private mutating func divide(into count: Int) {
        let parts = [leads, guests].map { $0.flatMap { Names.possibleParts(of: $0.name) }.map(Mention.init) }
        if parts[0].count + parts[1].count == count { (leads, guests) = (parts[0], parts[1]) }
    }

    /// A list counts only if it has one value for each artist.
    private mutating func attach(ids: [String], sortNames: [String]) {
        var all = leads + guests
        for place in all.indices where all[place].kind == .named {
            if ids.count == all.count { all[place].musicBrainzID = ids[place] }
            if sortNames.count == all.count { all[place].sortName = sortNames[place] }
        }
        (leads, guests) = (Array(all.prefix(leads.count)), Array(all.dropFirst(leads.count)))
    }
}
