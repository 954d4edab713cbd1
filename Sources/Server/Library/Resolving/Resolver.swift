import EarshotAPI
import Files
import Text

/// Derives albums and tracks from a folder's files. It is pure, so it can run again whenever a file changes.
struct Resolver {
    private let covers: FolderCovers
    private let lyricsFiles: [String: [RepairedFolder.File]]

    static func resolve(_ evidence: FolderEvidence) -> ResolvedFolder {
        let folder = RepairedFolder(evidence)
        let (sheets, names) = (CueSheets(in: folder), PathNames(in: folder))
        var readings = folder.files(of: .audio).flatMap(sheets.readings)
        for place in readings.indices { names.complete(&readings[place]) }

        var albums = Grouping.albums(of: readings, names: names).map(numberingVinylSides)
        for album in albums.indices where albums[album].allSatisfy({ $0.artist == nil }) {
            for place in albums[album].indices { names.guessArtist(of: &albums[album][place]) }
        }
        let resolver = Resolver(
            covers: FolderCovers(in: folder, albums: albums),
            lyricsFiles: Dictionary(grouping: folder.files(of: .lyrics), by: \.stem.nameKey))
        let encodings = folder.files.compactMap { file in file.encoding.map { (file.raw.number, $0) } }
        return ResolvedFolder(
            albums: albums.map(resolver.album), encodings: Dictionary(uniqueKeysWithValues: encodings),
            unusedCueSheets: sheets.faults)
    }

    private func album(of readings: [Reading]) -> ResolvedAlbum {
        let credits = AlbumCredits(readings)
        let owners = credits.owners.map {
            Appearance(artist: $0, isMain: true, origin: Origin(of: $0, on: readings))
        }
        let ownerKeys = Set(credits.owners.map(\.key))
        let guests = zip(readings, credits.performers)
            .flatMap { reading, artists in
                artists.filter { !ownerKeys.contains($0.key) }.map { (artist: $0, reading: reading) }
            }
            .grouped(by: \.artist)
            .map {
                Appearance(
                    artist: $0[0].artist, isMain: false,
                    origin: Origin(of: $0[0].artist, on: $0.map(\.reading)))
            }

        let cover = covers.cover(of: readings)
        let chosen = cover?.isDeliberate == true ? cover?.artwork : nil
        let fallback = readings.lazy.compactMap(\.file.raw.artwork).first ?? cover?.artwork
        let tracks = zip(readings, credits.performers).map { reading, artists in
            var reading = reading
            let isUncredited = reading.artist == nil && credits.owners[0].kind == .named
            if isUncredited { reading.artist = credits.jointCredit ?? credits.owners[0].name }
            return ResolvedTrack(
                reading: reading, artists: isUncredited ? credits.owners : artists,
                artwork: chosen ?? reading.file.raw.artwork ?? fallback, lyricsFile: lyricsFile(of: reading))
        }

        let title = readings.compactMap(\.album).commonest ?? ""
        let sortTitle = readings.lazy.compactMap { $0["ALBUMSORT"] }.first ?? title
        return ResolvedAlbum(
            title: title, sortKey: sortTitle.sortKey(reading: owners[0].origin.region.hanReading),
            musicBrainzID: readings.lazy.compactMap { $0.musicBrainzIDs("MUSICBRAINZ_ALBUMID").first }.first,
            isCompilation: credits.owners[0].kind == .various || readings.contains(where: \.isCompilation),
            artist: credits.owners[0], jointCredit: credits.jointCredit, appearances: owners + guests,
            tracks: tracks)
    }

    /// Lyrics are named after the audio file or, as downloaders do, after the song.
    private func lyricsFile(of reading: Reading) -> Int64? {
        guard !lyricsFiles.isEmpty else { return nil }
        let file = reading.file
        let byFile = reading.span == .whole ? [file.stem, file.name] : []
        let namesakes = (byFile + ["\(reading.artist ?? "") - \(reading.title)", reading.title])
            .flatMap { lyricsFiles[$0.nameKey] ?? [] }
        let near = namesakes.first { $0.subfolder == file.subfolder }
        return (near ?? namesakes.first { $0.subfolder.flatMap(DiscName.init) == nil })?.raw.number
    }

    /// Turns A1, A2, B1 into 1, 2, 3.
    private static func numberingVinylSides(_ readings: [Reading]) -> [Reading] {
        let onSides = readings.indices.compactMap { index in
            readings[index].vinylPlace.map { (index: index, place: $0) }
        }
        var numbered = readings
        for disc in onSides.grouped(by: { readings[$0.index].disc }) {
            for (number, track) in zip(1..., disc.sorted { $0.place < $1.place }) {
                numbered[track.index].number = number
            }
        }
        return numbered
    }
}

extension Region {
    var hanReading: String.HanReading { self == .japan ? .japanese : .mandarin }
}
