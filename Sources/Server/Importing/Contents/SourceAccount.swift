import EarshotAPI
import EarshotModel
import Library
import Networking
import SystemSupport
import Text
import WebServices

/// One user's part of an `ImportContents`, while it is being read.
final class SourceAccount {
    private struct Key: Hashable {
        let subject: QuerySubject
        let format: ImportFormat
        let variant: Int
        let query: TrackQuery
    }

    let name: String?
    /// Whether they run the other server.
    var isAdministrator = false
    /// When the other program wrote it, if it says.
    var savedAt: Timestamp?
    private(set) var items: [SourceItem] = []
    private(set) var playlists: [SourcePlaylist] = []
    private(set) var stations: [SourceStation] = []
    var episodes: [SourceEpisode] = []
    private var places: [Key: Int] = [:]
    /// By name and songs, to leave out one that a second copy of the file repeats.
    private var playlistVariants: [[String]: Int] = [:]
    private unowned let contents: ImportContents

    init(name: String?, in contents: ImportContents) {
        self.name = name
        self.contents = contents
    }

    /// Every mention of the same thing in the same format has the same place.
    func place(of query: TrackQuery, as subject: QuerySubject = .track, in format: ImportFormat) throws -> Int
    {
        let key = Key(subject: subject, format: format, variant: contents.variant, query: query)
        if let known = places[key] { return known }
        try contents.countItem()
        places[key] = items.count
        var marks = SourceMarks(format: format)
        marks.variant = key.variant
        items.append(SourceItem(place: items.count, subject: subject, query: query.tidied, marks: marks))
        return items.count - 1
    }

    func addPlay(of query: TrackQuery, in format: ImportFormat, at time: Timestamp?) throws {
        try addPlays(of: query, in: format, at: [time])
    }

    /// The same for several plays of one song.
    func addPlays(of query: TrackQuery, in format: ImportFormat, at times: [Timestamp?]) throws {
        let plausible = times.compactMap(contents.plausible)
        contents.summary.undatedPlays += times.count - plausible.count
        guard !plausible.isEmpty else { return }
        try contents.countRecords(plausible.count)
        let place = try place(of: query, in: format)
        items[place].marks.plays += plausible
    }

    /// Leaves out what is no mark, such as a rating of 0.
    func add(_ marks: SourceMarks, to query: TrackQuery, as subject: QuerySubject = .track) throws {
        let marks = marks.checked(plausible: contents.plausible)
        guard marks.hasListening || marks.addedAt != nil else { return }
        let place = try place(of: query, as: subject, in: marks.format)
        items[place].marks.merge(marks)
    }

    /// One that is longer than a playlist may be is divided.
    func addPlaylist(_ details: SourcePlaylist, of queries: [TrackQuery], in format: ImportFormat) throws {
        try contents.countRecords(queries.count + ImportContents.weightOfExtra)
        let entries = try queries.map { query in
            let place = try place(of: query, in: format)
            return SourcePlaylist.Entry(place: place, songKey: items[place].query.songKey)
        }
        let content = [details.name] + entries.map(\.songKey)
        guard playlistVariants[content, default: contents.variant] == contents.variant else { return }
        playlistVariants[content] = contents.variant
        let parts = entries.isEmpty ? [[]] : entries.batches(of: Entry.countLimit)
        for (number, part) in zip(1..., parts) {
            var playlist = details.part(number)
            playlist.entries = part
            playlists.append(playlist)
        }
    }

    func addStation(at address: String?, named name: String?, homePage: String?) throws {
        guard let address = address.flatMap({ WebAddress($0, assuming: "http") }) else {
            return contents.summary.otherRecords += 1
        }
        try contents.countRecords(ImportContents.weightOfExtra)
        stations.append(SourceStation(address: address.whole, name: name?.asName, homePage: homePage))
    }
}

extension TrackQuery {
    private static let artistLimit = 20

    /// Within the limits of a tag, without empty names, and with legacy encodings repaired as a scan repairs them.
    fileprivate var tidied: TrackQuery {
        let sample = ([title, album].compactMap(\.self) + artists).compactMap(\.latin1Bytes)
        let encoding =
            sample.isEmpty ? nil : EncodingGuess(context: [path ?? ""]).answers(for: [sample]).first?.encoding
        func tidy(_ name: String?, upTo limit: Int = TagField.lengthLimit) -> String? {
            name.flatMap {
                ($0.utf8.count > limit ? String($0.unicodeScalars.prefix(limit)) : $0).tidied.nonEmpty
            }
        }
        func repair(_ name: String?) -> String? {
            tidy(name.map { encoding?.repair($0) ?? $0 })
        }

        var query = self
        query.title = repair(title)
        query.album = repair(album)
        query.artists = artists.prefix(Self.artistLimit).compactMap(repair)
        query.label = tidy(label)
        query.path = tidy(path, upTo: 4096)
        query.isrc = tidy(isrc)
        query.musicBrainzID = tidy(musicBrainzID)?.lowercased()
        query.likelyMusicBrainzID = tidy(likelyMusicBrainzID)?.lowercased()
        query.duration = duration.flatMap { (1...1 << 32).contains($0) ? $0 : nil }
        query.disc = disc.flatMap { $0 > 0 ? $0 : nil }
        query.number = number.flatMap { $0 > 0 ? $0 : nil }
        return query
    }
}
