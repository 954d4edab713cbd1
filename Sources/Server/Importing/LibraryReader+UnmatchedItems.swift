import Database
import EarshotAPI
import EarshotModel
import Library
import SystemSupport

extension LibraryReader {
    /// Of one of the viewer's imports. A suggestion that they may not hear is left out.
    func unmatchedItems(
        _ outcome: ItemTable.Outcome, in id: ImportID, _ page: PageRequest
    ) throws -> Page<UnmatchedItem> {
        _ = try ImportTable(db: db).find(id, of: viewer.user.id)
        let (rows, total) = try ItemTable(db: db).page(page, of: outcome, in: id)
        let suggestions = try suggestions(rows.flatMap(\.suggested))
        let items = rows.map { account, item, suggested in
            UnmatchedItem(
                account: account, place: item.place, subject: item.subject, names: item.names,
                playCount: item.marks.totalPlays,
                suggestions: suggested.compactMap { suggestions[$0]?.compared(with: item) })
        }
        return Page(items: items, offset: page.offset, total: total)
    }

    private func suggestions(_ ids: [String]) throws -> [String: ImportSuggestion] {
        let tracks = try items(.tracks(ids.map(ItemID.init))).map { item in
            let names = ItemNames(
                title: item.title, artist: item.artist, album: item.album, duration: item.duration)
            return ImportSuggestion(id: item.id.rawValue, names: names, artwork: item.artwork)
        }
        let albums = try albums(
            Selection(where: "album.id IN (SELECT value FROM \(each: ids))", orderBy: "1")
        ).map { album in
            let names = ItemNames(title: album.title, artist: album.artistName, duration: album.duration)
            return ImportSuggestion(id: album.id.rawValue, names: names, artwork: album.artwork)
        }
        let artists = try artists(
            Selection(where: "artist.id IN (SELECT value FROM \(each: ids))", orderBy: "1")
        ).map {
            ImportSuggestion(id: $0.id.rawValue, names: ItemNames(title: $0.name), artwork: $0.artwork)
        }
        return Dictionary((tracks + albums + artists).map { ($0.id, $0) }) { first, _ in first }
    }
}

extension SourceItem {
    fileprivate var names: ItemNames {
        let credit = query.artists.isEmpty ? nil : query.artists.joined(separator: ", ")
        switch subject {
        case .artist: return ItemNames(title: credit ?? "")
        case .album: return ItemNames(title: query.album ?? "", artist: credit)
        case .track:
            let file = query.path.map { FilePath($0).name.description }
            let title = query.title ?? query.label ?? file ?? query.likelyMusicBrainzID ?? ""
            return ItemNames(title: title, artist: credit, album: query.album, duration: query.duration)
        }
    }
}

extension ImportSuggestion {
    fileprivate func compared(with item: SourceItem) -> ImportSuggestion {
        var suggestion = self
        suggestion.hasSameTitle = item.subject != .track || item.query.mayHave(title: names.title)
        return suggestion
    }
}
