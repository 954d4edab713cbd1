import Documents
import EarshotAPI
import EarshotModel
import Foundation
import Library
import Text

/// A CSV file: Last.fm's scrobbles, one of Exportify's playlists, or any table of titles and artists.
struct SongTableReader {
    /// The names of the file in which Exportify saves Liked Songs.
    private static let likedSongs: Set = ["liked", "likedsongs"]
    /// In the dialect that has no semicolons. A comma within a name has a backslash before it.
    private static let artistSeparator = Pattern(#"(?<!\\), "#)
    private static let numberPadding = Pattern(#"[.,]0{1,2}$|[.,'\s](?=\d{3}(?:\D|$))"#)

    private let file: SourceFile
    private let layout: SongTableLayout
    private let rows: DropWhileSequence<CSVRows>
    private let contents: ImportContents
    private let account: SourceAccount

    /// Returns false for any other text.
    static func read(_ text: Data, of file: SourceFile, into contents: ImportContents) throws -> Bool {
        guard let layout = SongTableLayout(of: text) else { return false }
        // Only some of Last.fm's tables have seconds, as its JSON has.
        contents.begin(layout.format, variant: layout.has(.unixTime) ? 1 : 2)
        let rows = CSVRows(text, separator: layout.separator).drop { $0.line < layout.firstLine }
        let reader = try SongTableReader(
            file: file, layout: layout, rows: rows, contents: contents, account: contents.account())
        try layout.format == .lastFM ? reader.readScrobbles() : reader.readPlaylist()
        return true
    }

    private func readScrobbles() throws {
        var dates = DateColumn()
        var isSurveyed = false
        for row in rows {
            guard let query = query(in: row) else { continue }
            let unixTime = layout.value(of: .unixTime, in: row)
            if let time = unixTime.flatMap(Self.wholeNumber)
                ?? layout.value(of: .date, in: row).flatMap({ Int($0) })
            {
                try account.addPlay(of: query, in: .lastFM, at: Timestamp(unixTime: Double(time)))
                continue
            }
            // A spreadsheet may have rounded the number to 1.61E+09.
            guard let text = layout.value(of: .date, in: row) ?? unixTime else {
                contents.summary.undatedPlays += 1
                continue
            }
            if !isSurveyed, dates.read(text) == .ambiguous {
                for other in rows { layout.value(of: .date, in: other).map { dates.survey($0) } }
                isSurveyed = true
            }
            var shown: String { text.flattened.shortened(to: 60) }
            switch dates.read(text) {
            case .time(let time): try account.addPlay(of: query, in: .lastFM, at: time)
            case .placeholder: contents.summary.undatedPlays += 1
            case .ambiguous:
                throw APIError(.importDateAmbiguous(file: file.shownName, line: row.line, text: shown))
            case .invalid:
                throw APIError(.importDateInvalid(file: file.shownName, line: row.line, text: shown))
            }
        }
    }

    private func readPlaylist() throws {
        let songs = try rows.compactMap { row in
            try contents.countRecords(1)
            return query(in: row).map {
                (query: $0, addedAt: layout.value(of: .addedAt, in: row), marks: marks(in: row))
            }
        }
        for song in songs { try account.add(song.marks, to: song.query) }
        guard layout.format == .exportify else {
            return try account.addPlaylist(
                SourcePlaylist(name: file.stem), of: songs.map(\.query), in: layout.format)
        }
        guard Self.likedSongs.contains(file.stem.searchKey) else {
            let playlist = SourcePlaylist(name: file.stem.replacing("_", with: " "))
            return try account.addPlaylist(playlist, of: songs.map(\.query), in: .exportify)
        }
        for song in songs {
            var marks = SourceMarks(format: .exportify)
            marks.favourite = .init(true, at: Timestamp(written: song.addedAt))
            try account.add(marks, to: song.query)
        }
    }

    /// A player's table of songs may have ratings and counts too.
    private func marks(in row: CSVRows.Row) -> SourceMarks {
        var marks = SourceMarks(format: layout.format)
        let rating = layout.value(of: .rating, in: row).flatMap(Double.init).flatMap(
            MarksInFile.stars(rating:))
        let count = layout.value(of: .playCount, in: row).flatMap(Self.wholeNumber)
        marks.rating = rating.map { .init($0, at: nil) }
        marks.playCount = count.map {
            .init($0, at: Timestamp(written: layout.value(of: .lastPlayed, in: row)))
        }
        return marks
    }

    /// `nil`, and counted as left out, for a row that names no song.
    private func query(in row: CSVRows.Row) -> TrackQuery? {
        func value(_ column: SongTableLayout.Column) -> String? { layout.value(of: column, in: row) }
        guard let title = value(.title), value(.uri)?.hasPrefix("spotify:episode:") != true,
            !layout.isHeader(row)
        else {
            contents.summary.otherRecords += 1
            return nil
        }
        var query = TrackQuery(title: title, artist: value(.artist), album: value(.album))
        if layout.has(.uri), let credit = value(.artist) {
            let lines =
                credit.holds(";")
                ? credit.replacing(";", with: "\n") : credit.replacing(Self.artistSeparator, with: "\n")
            query.artists = lines.replacing("\\,", with: ",").trimmedLines
        }
        query.disc = value(.disc).flatMap(Self.wholeNumber)
        query.number = value(.number).flatMap(Self.wholeNumber)
        query.duration = value(.duration).flatMap { Self.length(in: $0) }
        query.isrc = value(.isrc)
        query.likelyMusicBrainzID = value(.musicBrainzID)
        return query
    }

    /// In milliseconds, or as minutes and seconds.
    private static func length(in text: String) -> Milliseconds? {
        guard let clock = text.wholeMatch(of: /(\d{1,3}):(\d\d)/) else {
            return wholeNumber(text).map(Milliseconds.init)
        }
        return ((Milliseconds(clock.1) ?? 0) * 60 + (Milliseconds(clock.2) ?? 0)) * 1000
    }

    /// Also with the thousands separated, or with zeros after a decimal mark.
    private static func wholeNumber(_ text: String) -> Int? {
        Int(text) ?? Int(text.replacing(numberPadding, with: ""))
    }
}
