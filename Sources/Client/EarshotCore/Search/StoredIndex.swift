import EarshotModel

/// A search of what is on the device.
public struct StoredQuery: Sendable {
    /// As it was typed. `Listener` folds it for the index.
    public var text: String
    public let scope: SearchScope
    public let offset: Int
    public let limit: Int

    public init(text: String, scope: SearchScope, offset: Int, limit: Int) {
        self.text = text
        self.scope = scope
        self.offset = offset
        self.limit = limit
    }
}

/// Searches the names of what is on the device, by the keys that the server made for them.
struct StoredIndex: Sendable {
    private typealias Letters = [Unicode.Scalar]

    private struct Record {
        let item: Item
        /// The title, the album and the artist, each in all of its forms.
        let names: [[Letters]]
    }

    private var records: [Record] = []
    private var spellings: [Unicode.Scalar: [Letters]] = [:]

    init(_ all: [SearchKeys] = []) {
        for keys in all.uniqued(by: { $0.item.id }) {
            let names = [keys.title, keys.album, keys.artist].map { $0.map { Array($0.unicodeScalars) } }
            records.append(Record(item: keys.item, names: names))
            for entry in keys.letters {
                guard let letter = entry.letter.unicodeScalars.first else { continue }
                let known = spellings[letter] ?? []
                spellings[letter] =
                    known + entry.spellings.map { Array($0.unicodeScalars) }.filter { !known.contains($0) }
            }
        }
    }

    /// Artists, then albums, then tracks. A track whose own title matches comes before one of a matching album.
    func results(for query: StoredQuery, among playable: [ItemID]) -> SearchResults {
        let typed = query.text.unicodeScalars.prefix(SearchResults.queryLengthLimit)
        let words = typed.split { $0.isSeparator }.map { Array($0.prefix(Self.wordLengthLimit)) }
        let present = Set(playable)
        var artists: [SearchHit] = []
        var albums: [SearchHit] = []
        var titled: [SearchHit] = []
        var others: [SearchHit] = []

        for record in records where !words.isEmpty && present.contains(record.item.id) {
            // For each word, which of the names have it.
            let found = words.map { word in record.names.map { $0.contains { occurs(word, in: $0) } } }
            guard found.allSatisfy({ $0.contains(true) }) else { continue }
            if found.allSatisfy({ $0[2] }) { artists += record.item.hit(.artist) }
            if found.allSatisfy({ $0[1] || $0[2] }) { albums += record.item.hit(.album) }
            if found.contains(where: { $0[0] }) {
                titled += record.item.hit(.track)
            } else {
                others += record.item.hit(.track)
            }
        }
        let hits = (artists + albums + titled + others).filter { query.scope.kinds.contains($0.kind) }
            .uniqued { $0.id }
        let page = hits.dropFirst(max(query.offset, 0)).prefix(max(query.limit, 0))
        return SearchResults(total: hits.count, next: [], results: Array(page), isApproximate: false)
    }

    private static let wordLengthLimit = 63

    /// A bit of `reached` is set for each length of the word's start that the letters so far can end in.
    private func occurs(_ word: Letters, in name: Letters) -> Bool {
        var reached: UInt64 = 0
        for letter in name where !letter.isSeparator {
            var next: UInt64 = 0
            for place in word.indices where place == 0 || reached >> UInt64(place) & 1 == 1 {
                if word[place] == letter { next |= 1 << UInt64(place + 1) }
                guard !letter.isASCII else { continue }
                for spelling in spellings[letter] ?? [] {
                    // The word may end within a syllable.
                    let rest = word[place...].prefix(spelling.count)
                    if spelling.starts(with: rest) { next |= 1 << UInt64(rest.endIndex) }
                }
            }
            if next >> UInt64(word.count) == 1 { return true }
            reached = next
        }
        return false
    }
}

extension Unicode.Scalar {
    /// Spaces and punctuation, Western or East Asian.
    fileprivate var isSeparator: Bool {
        switch self {
        case "0"..."9", "a"..."z", "A"..."Z": false
        case "\0"..."¿", "\u{2000}"..."\u{206F}", "\u{3000}"..."\u{3004}", "\u{3008}"..."\u{3020}", "・": true
        default: false
        }
    }
}

extension Item {
    fileprivate func hit(_ kind: SearchHit.Kind) -> [SearchHit] {
        let subject: String?
        let name: String?
        switch kind {
        case .artist:
            subject = artistID?.rawValue
            name = artist
        case .album:
            subject = albumID?.rawValue
            name = album
        case .track, .playlist:
            subject = id.rawValue
            name = title
        }
        guard let subject, let name else { return [] }
        var hit = SearchHit(
            kind: kind, id: subject, title: name, artist: kind == .artist ? nil : artist,
            album: kind == .track ? album : nil, artwork: artwork, artistID: artistID,
            albumID: kind == .artist ? nil : albumID)
        hit.classical = kind == .track ? classical : nil
        return [hit]
    }
}
