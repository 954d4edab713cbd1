import EarshotAPI
import EarshotModel
import Foundation
import Library
import Streaming
import SystemSupport

// Each of these adds what the viewer has starred, rated and played.
extension LibraryReader {
    func elements(_ artists: [Artist]) throws -> [Element] {
        try withMarks(artists.map { ($0.id.rawValue, Element($0)) })
    }

    func elements(_ albums: [Album]) throws -> [Element] {
        try withMarks(
            albums.map {
                (
                    $0.id.rawValue,
                    ["name": $0.title, "isCompilation": $0.isCompilation] + Element($0) + Element(tagsOf: $0)
                )
            })
    }

    /// Albums as the apps that browse by folder know them.
    func directories(_ albums: [Album]) throws -> [Element] {
        try withMarks(
            albums.map {
                (
                    $0.id.rawValue,
                    ["isDir": true, "parent": $0.artistID, "title": $0.title, "album": $0.title] + Element($0)
                )
            })
    }

    func elements(_ tracks: [Track]) throws -> [Element] {
        let names = Set(tracks.flatMap { $0.tags?.contributors ?? [] }.map(\.name))
        let known = names.isEmpty ? [:] : try artists(knownAs: names.map(\.artistKey))
        return try withMarks(
            tracks.map {
                ($0.item.id.rawValue, Element($0) + Element(ofSong: $0.tags ?? TrackTags(), artists: known))
            })
    }

    private func withMarks(_ elements: [(id: String, element: Element)]) throws -> [Element] {
        let marks = try marks(of: elements.map(\.id))
        return elements.map { id, element in
            guard let mark = marks[id] else { return element }
            return element + [
                "starred": mark.starredAt?.iso8601, "userRating": mark.rating,
                "playCount": mark.playCount, "played": mark.lastPlayedAt?.iso8601,
                "bookmarkPosition": mark.bookmark,
            ]
        }
    }
}

extension Element {
    init(_ folder: Folder) {
        self = [
            "id": folder.id, "parent": folder.parent, "isDir": true, "title": folder.name,
            "coverArt": folder.artwork,
        ]
    }

    fileprivate init(_ artist: Artist) {
        self = [
            "id": artist.id, "name": artist.name, "coverArt": artist.artwork, "albumCount": artist.albumCount,
            "musicBrainzId": artist.musicBrainzID, "sortName": artist.sortName,
        ]
    }

    fileprivate init(_ album: Album) {
        self = [
            "id": album.id, "artist": album.artistName, "artistId": album.artistID, "coverArt": album.artwork,
            "songCount": album.trackCount, "duration": album.duration.seconds,
            "created": album.addedAt.iso8601, "year": album.year, "genre": album.genres.first,
            "musicBrainzId": album.musicBrainzID, "displayArtist": album.artistName,
            "genres": album.genres.map(Element.init(named:)), "artists": album.artists.map(Element.init),
        ]
    }

    fileprivate init(_ track: Track) {
        let item = track.item
        let file = track.file
        // A part of a file has no size until it is cut, and apps need one to plan their caches.
        let size = file.isShared ? Int64(file.kilobitsPerSecond) * (item.duration ?? 0) / 8 : file.size
        let names: Element = [
            "id": item.id, "parent": file.folderID, "isDir": false, "title": item.title, "album": item.album,
            "artist": item.artist, "displayArtist": item.artist, "albumId": track.albumID,
            "artistId": (track.artists.first ?? track.albumArtists.first)?.id, "coverArt": item.artwork,
            "artists": track.artists.map(Element.init), "albumArtists": track.albumArtists.map(Element.init),
        ]
        let tags: Element = [
            "track": track.number, "discNumber": track.disc, "year": track.year, "genre": track.genres.first,
            "genres": track.genres.map(Element.init(named:)), "sortName": track.sortTitle,
            "musicBrainzId": track.musicBrainzID, "displayComposer": track.composer,
            "replayGain": Element(item.replayGain ?? ReplayGain()),
        ]
        let streamed = Conversion.usualFormat(for: item, fileNamed: FilePath(track.ownPath))
        let audio: Element = [
            "type": item.isAudiobook ? "audiobook" : "music", "mediaType": "song", "path": track.ownPath,
            "suffix": item.format.suffix(ofFileNamed: track.ownPath), "contentType": item.format.mediaType,
            "size": size, "duration": item.duration?.seconds, "bitRate": file.kilobitsPerSecond,
            "samplingRate": file.sampleRate, "channelCount": file.channels, "created": track.addedAt.iso8601,
            "bitDepth": item.bitDepth, "transcodedSuffix": streamed?.suffix,
            "transcodedContentType": streamed?.mediaType,
        ]
        self = names + tags + audio
    }

    private init(_ link: ArtistLink) {
        self = ["id": link.id, "name": link.name]
    }

    private init(named name: String) {
        self = ["name": name]
    }

    private init(_ gain: ReplayGain) {
        self = [
            "trackGain": gain.trackGain.map { Double($0) / 100 },
            "albumGain": gain.albumGain.map { Double($0) / 100 },
            "trackPeak": gain.trackPeak.map { Double($0) / 1e6 },
            "albumPeak": gain.albumPeak.map { Double($0) / 1e6 },
        ]
    }
}

extension Track {
    /// Apps name their copies by it, so each track of a shared file gets one of its own.
    var ownPath: String {
        guard file.isShared else { return file.path }
        let path = FilePath(file.path)
        let title = item.title.prefix(60).replacing("/", with: "-")
        return (path.parent / "\(path.stem) - \(number ?? 0) - \(title).flac").description
    }
}

extension ID: SubsonicFieldValue {
    var field: SubsonicField { .text(rawValue) }
}

extension Int64 {
    /// For a length in milliseconds.
    var seconds: Int64 { (self + 500) / 1000 }

    /// For a timestamp. Amperfy reads no date that lacks a fraction.
    var iso8601: String {
        let thousandths = String(1000 + Swift.max(self, 0) % 1000).dropFirst()
        return
            "\(Date(timeIntervalSince1970: Double(self / 1000)).ISO8601Format().dropLast()).\(thousandths)Z"
    }
}
