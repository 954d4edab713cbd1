import EarshotModel
import Text

/// What a podcast can be recognised by at another address.
///
/// Unrelated podcasts share titles, ids such as "1" and episodes called "Episode 1". Taking one for another would
/// overwrite its episodes, while a move that is missed only leaves a second subscription.
struct PodcastIdentity: Sendable {
    enum Likeness: Sendable {
        case same
        /// Nothing tells them apart, and nothing shows that they are one.
        case similar
        case different
    }

    /// What a pair of episodes says about their podcasts.
    private enum Evidence {
        case proof
        /// They have the same title, and nothing against it.
        case sameTitle(String)
        case conflict
    }

    /// A new host may shift times by a time zone.
    private static let timeTolerance: Milliseconds = 2 * 24 * 60 * 60 * 1000
    /// Advertisements change an episode's length, by a quarter or this much.
    private static let lengthTolerance: Milliseconds = 5 * 60 * 1000

    let guid: String?
    let title: String
    let author: String?
    var episodes: [EpisodeIdentity] = []

    func likeness(to known: PodcastIdentity) -> Likeness {
        var proofs = 0
        var conflicts = 0
        var sharedTitles: [String] = []
        for (episode, place) in zip(episodes, EpisodeIdentity.pair(episodes, with: known.episodes)) {
            guard let place else { continue }
            switch Self.evidence(episode, known.episodes[place]) {
            case .proof: proofs += 1
            case .sameTitle(let title): sharedTitles.append(title)
            case .conflict: conflicts += 1
            }
        }
        let agreements = proofs + sharedTitles.count
        let sharesUniqueID = guid == known.guid && guid?.isGloballyUniqueID == true

        guard conflicts == 0 || agreements > conflicts else { return .different }
        // A feed that was copied from a template has the template's id, so that needs the title or an episode too.
        guard title == known.title || (sharesUniqueID && agreements > 0) else { return .different }
        if proofs > 0 { return .same }
        if let author, let other = known.author, author.nameKey != other.nameKey { return .different }
        if sharesUniqueID || descriptiveCount(among: sharedTitles) >= 2 { return .same }
        return agreements > 0 ? .similar : .different
    }

    private static func evidence(_ one: EpisodeIdentity, _ other: EpisodeIdentity) -> Evidence {
        let sharesTitle = one.title == other.title
        let sharesTime = one.time != nil && one.time == other.time
        let sharesUniqueID = one.uniqueID != nil && one.uniqueID == other.uniqueID
        if one.audio == other.audio || (sharesUniqueID && (sharesTitle || sharesTime)) { return .proof }

        if let time = one.publishedAt, let otherTime = other.publishedAt,
            abs(time - otherTime) > timeTolerance
        {
            return .conflict
        }
        if let length = one.duration, let otherLength = other.duration,
            abs(length - otherLength) > max(length / 4, lengthTolerance)
        {
            return .conflict
        }
        return sharesTitle ? .sameTitle(one.title) : .conflict
    }

    /// How many of these titles differ from all others in the feed by more than a number.
    private func descriptiveCount(among titles: [String]) -> Int {
        func letters(of title: String) -> String { title.filter { $0.isLetter && !$0.isNumber }.lowercased() }
        let counts = Dictionary(episodes.map { (letters(of: $0.title), 1) }, uniquingKeysWith: +)
        return titles.count { counts[letters(of: $0)] == 1 }
    }
}

extension PodcastIdentity {
    init(_ feed: ParsedFeed) {
        self.init(
            guid: feed.guid, title: feed.title, author: feed.author,
            episodes: feed.entries.map(EpisodeIdentity.init))
    }
}

extension String {
    /// Whether it holds a UUID, a long hash or a domain name.
    var isGloballyUniqueID: Bool { Self.uniquePart.occurs(in: self) }

    private static let uniquePart = Pattern(
        #"(?i)[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{24}|(?://|^tag:)[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,}"#
    )
}
