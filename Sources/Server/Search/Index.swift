import EarshotModel
import Library

/// Every name in the library, packed into one run of letters that a search reads from end to end.
///
/// That takes a few milliseconds for 100,000 tracks, finds a word inside a title in any script, and sees every
/// match, as the next-character chips need. A part that changes is added again, and its old entries hidden.
struct Index {
    struct Entry {
        let number: Int64
        /// In `texts`.
        let names: Range<Int32>
        /// In `links`.
        let context: Range<Int32>
        /// In `audiences`.
        var audience: Int32
        let kind: SearchHit.Kind
    }

    struct Text {
        /// In `letters`.
        let letters: Range<Int>
        let characterFilter: CharacterFilter
    }

    /// Who may see an entry, as `SearchNameReader.Listing` says.
    private struct Audience: Equatable {
        var roots: [Int64] = []
        var owner: UserID?
        var keptRoots: [Int64] = []
    }

    /// Fewer entries than this are not worth another thread.
    static let leastShare = 4000

    private(set) var alphabet = Alphabet()
    private(set) var letters: [Alphabet.Code] = []
    private(set) var texts: [Text] = []
    /// Places in `texts`. An album's tracks share the texts of their context.
    private(set) var links: [Int32] = []
    private(set) var entries: [Entry] = []

    /// The first is that of hidden entries.
    private var audiences = [Audience()]
    private var parts: [SearchNameReader.Part: Range<Int>] = [:]
    private var hiddenCount = 0
    /// Of the latest change that it has.
    private(set) var revision: Int64 = 0

    /// Whether it is time to build it again from nothing.
    var isMostlyOutdated: Bool { hiddenCount > entries.count / 2 }

    mutating func apply(_ changes: [SearchNameReader.Change]) {
        for change in changes {
            replace(change.part, with: change.listings)
            revision = change.revision
        }
    }

    mutating func replace(_ part: SearchNameReader.Part, with listings: [SearchNameReader.Listing]) {
        for place in parts[part] ?? 0..<0 {
            entries[place].audience = 0
            hiddenCount += 1
        }
        parts[part] = entries.count..<(entries.count + listings.count)
        var known: [String: Int32] = [:]
        for listing in listings {
            let firstName = Int32(texts.count)
            let firstLink = Int32(links.count)
            for name in listing.names { append(name, of: listing) }
            let names = firstName..<Int32(texts.count)
            for name in listing.context {
                let text = known[name] ?? append(name, of: listing)
                known[name] = text
                links.append(text)
            }
            let allowed = Audience(roots: listing.roots, owner: listing.owner, keptRoots: listing.keptRoots)
            let audience = audiences.firstIndex(of: allowed) ?? audiences.count
            if audience == audiences.count { audiences.append(allowed) }
            entries.append(
                Entry(
                    number: listing.number, names: names, context: firstLink..<Int32(links.count),
                    audience: Int32(audience), kind: listing.kind))
        }
    }

    /// For each audience, whether a user who sees these roots is in it.
    func visibility(to user: UserID, from roots: [Int64]) -> [Bool] {
        audiences.map { audience in
            let isHidden = !audience.keptRoots.isEmpty && audience.keptRoots.allSatisfy(roots.contains)
            return audience.owner == user || (audience.roots.contains(where: roots.contains) && !isHidden)
        }
    }

    @discardableResult
    private mutating func append(_ text: String, of listing: SearchNameReader.Listing) -> Int32 {
        let start = letters.count
        letters += alphabet.encode(text, isJapanese: listing.isJapanese)
        var characterFilter = CharacterFilter(of: [])
        for code in letters[start...] { characterFilter.add(alphabet.letters[code.number].characterFilter) }
        texts.append(Text(letters: start..<letters.count, characterFilter: characterFilter))
        return Int32(texts.count - 1)
    }
}
