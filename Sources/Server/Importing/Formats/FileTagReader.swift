import EarshotAPI
import EarshotModel
import Library

/// The ratings and play counts that other players have written into the library's own files.
enum FileTagReader {
    static func read(_ tagged: [(track: Item, marks: MarksInFile)], into contents: ImportContents) throws {
        contents.begin(.fileTags)
        let account = try contents.account()
        for (track, found) in tagged {
            var query = TrackQuery(title: track.title, artist: track.artist, album: track.album)
            query.id = track.id
            var marks = SourceMarks(format: .fileTags)
            marks.rating = found.rating.map { .init($0, at: nil) }
            marks.playCount = .init(found.playCount, at: nil)
            try account.add(marks, to: query)
        }
    }
}
