import EarshotModel
import Library
import Text

/// Every name in the library, packed into one run of letters that a search reads from end to end.
///
/// That takes a few milliseconds for 100,000 tracks, finds a word inside a title in any script, and sees every
/// match, as the next-character chips need. A part that changes is added again, and its old entries hidden.
struct Index {
    struct Entry {
        /// For a category, its place in `categories`.
        let number: Int64
        /// In `texts`.
        let names: Range<Int32>
        /// In `links`.
        let context: Range<Int32>
        /// In `audiences`.
        var audience: Int32
        /// `nil` for a category.
        let kind: SearchHit.Kind?
        let isGuest: Bool
    }

    /// A composer, a genre or the like. Each album that has it gives it an entry.
    struct Category: Hashable {
        let field: QueryField
        let name: String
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

    private(set) var categories: [Category] = []
    /// By their fields and the keys of their names.
    private var placesOfCategories: [Category: Int] = [:]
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
            let firstLink = Int32(links.count)
            let names = addNames(of: listing, reusing: known)
            for name in listing.context {
                let text = known[name] ?? append(name, of: listing)
                known[name] = text
                links.append(text)
            }
            let allowed = Audience(roots: listing.roots, owner: listing.owner, keptRoots: listing.keptRoots)
            let audience = audiences.firstIndex(of: allowed) ?? audiences.count
            if audience == audiences.count { audiences.append(allowed) }
            let (number, kind): (Int64, SearchHit.Kind?) =
                switch listing.kind {
                case .hit(let kind): (listing.number, kind)
                case .category(let field):
                    (Int64(place(of: Category(field: field, name: listing.names[0]))), nil)
                }
            entries.append(
                Entry(
                    number: number, names: names, context: firstLink..<Int32(links.count),
                    audience: Int32(audience), kind: kind, isGuest: listing.isGuest))
        }
    }

    /// A category's name is already there, as a part of its album's context.
    private mutating func addNames(
        of listing: SearchNameReader.Listing, reusing known: [String: Int32]
    ) -> Range<Int32> {
        if case .category = listing.kind, listing.names.count == 1, let text = known[listing.names[0]] {
            return text..<(text + 1)
        }
        let first = Int32(texts.count)
        for name in listing.names { append(name, of: listing) }
        return first..<Int32(texts.count)
    }

    private mutating func place(of category: Category) -> Int {
        let key = Category(field: category.field, name: category.name.nameKey)
        if let place = placesOfCategories[key] { return place }
        placesOfCategories[key] = categories.count
        categories.append(category)
        return categories.count - 1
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
