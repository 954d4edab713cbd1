import Documents
import EarshotAPI
import EarshotModel
import Export
import Library
import Networking
import SystemSupport
import Text
import WebServices

/// What `earshot export` writes: a folder for each user, or any of its `.jsonl` files.
final class EarshotExportReader {
    /// A playlist's details and its entries are in different files.
    private struct PendingPlaylist {
        let account: SourceAccount
        var details: SourcePlaylist
        var entries: [TrackQuery] = []
    }

    private let contents: ImportContents
    private let files: [FilePath: SourceFile]
    private var playlists: [PendingPlaylist] = []
    private var favouriteCount = 0
    private var episodeFolders: Set<FilePath> = []
    /// By the user's name, the playlist's id and the copy of the file.
    private var playlistPlaces: [[String?]: Int] = [:]

    init(contents: ImportContents, files: [FilePath: SourceFile]) {
        self.contents = contents
        self.files = files
    }

    static func recognises(_ fields: Set<String>) -> Bool {
        fields.isSuperset(of: ["id", "kind"]) && !fields.isDisjoint(with: ["type", "time", "rating"])
    }

    /// Whether it repeats in another format what a record says, or is an episode's audio or cover.
    func isCompanion(_ file: SourceFile) -> Bool {
        let folder = file.name.parent
        let isPlaylist =
            folder.name == "playlists" && files[folder.parent / ExportRecord.Topic.entry.fileName] != nil
        let episode = folder / ExportRecord.Topic.episode.fileName
        return isPlaylist || (files[episode] != nil && file.name != episode)
    }

    /// Returns false if it cannot tell what the records are about.
    func read(_ objects: JSONObjects, of file: SourceFile) throws -> Bool {
        // In release 0.1.0, only the file's name tells a play from a star.
        let named = ExportRecord.Topic.allCases.first { file.stem.hasPrefix($0.fileName.stem) }
        guard let topic = try objects.first(as: ExportRecord.self)?.type ?? named else { return false }
        let folder = topic == .episode ? file.name.parent.parent.parent : file.name.parent
        let account = try contents.account(named: folder.name.readable.asName)
        contents.beginCopy(in: .earshot, of: "\(topic) \(account.name ?? "")")
        try objects.forEach(as: ExportRecord.self) {
            try read($0, about: $0.type ?? topic, of: file, into: account)
        }
        return true
    }

    /// Call it after the last file.
    func finish() throws {
        if !playlists.isEmpty { contents.begin(.earshot) }
        for playlist in playlists {
            try playlist.account.addPlaylist(playlist.details, of: playlist.entries, in: .earshot)
        }
    }

    private func read(
        _ record: ExportRecord, about topic: ExportRecord.Topic, of file: SourceFile,
        into account: SourceAccount
    ) throws {
        let time = Timestamp(written: record.time)
        var marks = SourceMarks(format: .earshot)
        switch topic {
        case .station:
            return try account.addStation(at: record.address, named: record.title, homePage: record.homePage)
        case .episode: return try addEpisode(record, beside: file, to: account)
        case .playlist:
            var details = SourcePlaylist(name: record.title, comment: record.comment)
            details.sourceID = record.id
            details.rules = record.rules
            return playlists[try place(ofPlaylist: record.id, named: record.title, of: account)].details =
                details
        case _ where record.kind == .episode: return contents.summary.otherRecords += 1
        case .play: return try account.addPlay(of: record.query, in: .earshot, at: time)
        case .entry where record.playlistID == PlaylistID.favourites.rawValue || record.isInOldFavourites:
            favouriteCount += 1
            marks.favourite = .init(true, at: time)
            marks.favouritePlace = favouriteCount
        case .entry:
            try contents.countRecords(1)
            let place = try place(
                ofPlaylist: record.playlistID ?? record.playlist, named: record.playlist, of: account)
            return playlists[place].entries.append(record.query)
        case .star:
            marks.favourite = .init(record.time != nil, at: time)
            marks.rating = record.rating.map { .init($0, at: Timestamp(written: record.ratedAt)) }
        case .playCount: marks.playCount = record.playCount.map { .init($0, at: time) }
        case .bookmark:
            marks.bookmark = record.position.map { .init($0, at: time) }
            marks.bookmarkComment = record.comment
        }
        try account.add(marks, to: record.query, as: QuerySubject(rawValue: record.kind.rawValue) ?? .track)
    }

    private func place(ofPlaylist id: String?, named name: String?, of account: SourceAccount) throws -> Int {
        let key = [account.name, id, String(contents.variant)]
        if let known = playlistPlaces[key] { return known }
        try contents.countRecords(ImportContents.weightOfExtra)
        playlistPlaces[key] = playlists.count
        playlists.append(PendingPlaylist(account: account, details: SourcePlaylist(name: name)))
        return playlists.count - 1
    }

    private func addEpisode(_ record: ExportRecord, beside file: SourceFile, to account: SourceAccount) throws
    {
        guard episodeFolders.insert(file.name.parent).inserted else { return }
        try contents.countRecords(ImportContents.weightOfExtra)
        guard var transcript = record.transcript, let title = record.title?.asName,
            let duration = record.duration, (1...1 << 32).contains(duration),
            let audio = files[file.name.parent / Export.episodeAudioName],
            let cover = files[file.name.parent / Export.episodeCoverName],
            try audio.head(3) == Array("ID3".utf8) || audio.head(1) == [0xFF],
            try cover.head(2) == [0xFF, 0xD8],
            try cover.path.status().stamp.size <= SourceEpisode.coverByteLimit
        else { return contents.noteUnread(file.name.parent.name.readable.asName ?? file.shownName) }
        for place in transcript.sources.indices {
            transcript.sources[place].address = transcript.sources[place].address.flatMap {
                WebAddress($0)?.description
            }
        }
        account.episodes.append(
            SourceEpisode(
                title: title, hosts: record.artist?.asName ?? "", series: record.album,
                summary: record.comment?.cut(to: 10_000) ?? "", language: record.language ?? .en,
                model: record.model?.asName, duration: duration,
                publishedAt: contents.plausible(Timestamp(written: record.time)), transcript: transcript,
                files: (audio.path, cover.path)))
    }
}

extension ExportRecord {
    /// Release 0.1.0 names a playlist only by its name.
    fileprivate var isInOldFavourites: Bool { playlistID == nil && playlist == "Favourites" }

    fileprivate var query: TrackQuery {
        var query = TrackQuery(title: title, artist: artist, album: album)
        query.id = ItemID(rawValue: String(id.prefix(100)))
        query.path = path
        query.start = start ?? (duration == nil ? nil : 0)
        query.duration = duration
        query.disc = disc
        query.number = number
        query.musicBrainzID = musicBrainzID
        return query
    }
}
