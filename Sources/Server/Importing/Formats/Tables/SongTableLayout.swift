import Documents
import EarshotAPI
import Foundation
import Text

/// Which column of a CSV file holds what, and where its songs start.
struct SongTableLayout {
    enum Column: CaseIterable {
        case uri, title, artist, album, disc, number, duration, isrc, addedAt, musicBrainzID, unixTime, date
        case playCount, lastPlayed, rating

        /// As exporters write them, or people translate them.
        fileprivate var headers: [String] {
            switch self {
            case .uri: ["Track URI", "Spotify URI", "Spotify ID"]
            case .title:
                [
                    "Track Name", "track", "title", "song", "name", "Titel", "titre", "título", "歌曲", "歌名",
                    "歌曲名", "歌曲标题", "音乐标题", "标题", "名称", "名前", "曲名", "曲目", "タイトル", "トラック名", "제목",
                ]
            case .artist:
                [
                    "Artist Name(s)", "Artist Name", "artist", "artists", "Künstler", "Interpret", "artiste",
                    "artista", "歌手", "艺人", "艺术家", "アーティスト", "アーティスト名", "아티스트",
                ]
            case .album: ["Album Name", "album", "专辑", "アルバム", "アルバム名", "앨범"]
            case .disc: ["Disc Number"]
            case .number: ["Track Number"]
            case .duration: ["Track Duration (ms)", "Duration (ms)", "时长"]
            case .isrc: ["ISRC"]
            case .addedAt: ["Added At"]
            case .musicBrainzID: ["track_mbid"]
            case .playCount: ["Plays", "Play Count", "播放次数", "再生回数"]
            case .lastPlayed: ["Last Played", "上次播放时间", "最後に再生した日"]
            case .rating: ["My Rating", "Rating", "我的评分", "评分", "マイレート"]
            case .unixTime: ["uts", "timestamp"]
            case .date: ["utc_time", "date", "played at", "Datum", "日期", "播放时间", "日時", "日付"]
            }
        }
    }

    /// A title and a header may stand before the songs, and no more rows are looked at.
    private static let headRowLimit = 30
    private static let byHeader = Dictionary(
        Column.allCases.flatMap { column in column.headers.map { ($0.searchKey, column) } }
    ) { first, _ in first }

    // For a table with no header, or one in a language that is not known here.
    private static let exportify: [Column: Int] = [
        .uri: 0, .title: 1, .artist: 3, .album: 5, .disc: 10, .number: 11, .duration: 12, .isrc: 16,
        .addedAt: 18,
    ]
    private static let shortExportify: [Column: Int] = [
        .uri: 0, .title: 1, .album: 2, .artist: 3, .duration: 5,
    ]
    private static let lastFM: [Column: Int] = [
        .unixTime: 0, .date: 1, .artist: 2, .album: 4, .title: 6, .musicBrainzID: 7,
    ]
    private static let shortLastFM: [Column: Int] = [.artist: 0, .album: 1, .title: 2, .date: 3]

    let separator: Unicode.Scalar
    let firstLine: Int
    private let columns: [Column: Int]

    /// `nil` if the text is no table of songs.
    init?(of text: Data) {
        let found = CSVRows.separators.lazy.compactMap { separator in
            let rows = Array(CSVRows(text.prefix(1 << 20), separator: separator).prefix(Self.headRowLimit))
            return Self.columns(in: rows).map { (separator, $0) }
        }
        guard let (separator, (columns, firstLine)) = found.first else { return nil }
        self.separator = separator
        self.columns = columns
        self.firstLine = firstLine
    }

    var format: ImportFormat {
        has(.uri) ? .exportify : has(.unixTime) || has(.date) ? .lastFM : .songList
    }

    func has(_ column: Column) -> Bool { columns[column] != nil }

    func value(of column: Column, in row: CSVRows.Row) -> String? { row[columns[column]] }

    /// It comes again where two files have been joined.
    func isHeader(_ row: CSVRows.Row) -> Bool {
        [Column.title, .artist].allSatisfy { column in
            value(of: column, in: row).map(column.headers.contains) ?? false
        }
    }

    private static func columns(in rows: [CSVRows.Row]) -> (columns: [Column: Int], firstLine: Int)? {
        var header: (columns: [Column: Int], firstLine: Int)?
        for row in rows {
            if header == nil, let named = columns(namedIn: row) {
                header = (named, row.line + 1)
            } else if let placed = columns(shownBy: row) {
                // Exportify's own header, with a column taken out, says that the others have moved.
                if header == nil, rows.contains(where: { $0.line < row.line && $0[0] == "Track URI" }) {
                    return nil
                }
                // A header that is only partly understood must not lose a column that the layout has.
                let essential: [Column] = placed[.uri] == nil ? [.unixTime, .date] : [.uri]
                if let header, essential.contains(where: { header.columns[$0] != nil }) { return header }
                return (placed, header?.firstLine ?? row.line)
            }
        }
        // A day with no time is when a song came out or was added, not when it was played.
        if let date = header?.columns[.date], !rows.contains(where: { $0[date].map(hasTimeOfDay) == true }) {
            header?.columns[.date] = nil
        }
        return header
    }

    private static func hasTimeOfDay(_ date: String) -> Bool {
        date.holds(":") || Int(date) ?? 0 > 100_000_000
    }

    private static func columns(namedIn header: CSVRows.Row) -> [Column: Int]? {
        let named = header.fields.enumerated().compactMap { place, name in
            // One exporter adds the user's name, as in "Date#lin".
            name.utf8.count < 100
                ? byHeader[String(name.prefix { $0 != "#" }).searchKey].map { ($0, place) } : nil
        }
        let columns = Dictionary(named) { first, _ in first }
        return columns[.title] != nil && columns[.artist] != nil ? columns : nil
    }

    private static func columns(shownBy row: CSVRows.Row) -> [Column: Int]? {
        func isTime(_ column: Int) -> Bool {
            row[column].map { $0.holds(":") && WrittenDate($0) != nil } ?? false
        }
        let width = (row.fields.lastIndex { !$0.isEmpty } ?? 0) + 1
        if row[0]?.hasPrefix("spotify:track:") == true, width > 5 {
            return row[2]?.hasPrefix("spotify:artist:") == true ? exportify : shortExportify
        }
        if (7...8).contains(width), isTime(1) { return lastFM }
        return width == 4 && isTime(3) ? shortLastFM : nil
    }
}
