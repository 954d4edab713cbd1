import EarshotAPI
import EarshotModel
import SystemSupport
import Text

/// Derives albums and tracks from a folder's files, and then from the owner's corrections. It is pure, so it can
/// run again whenever either changes.
struct FolderResolver {
    private let folder: RepairedFolder
    private let covers: FolderCovers
    private let lyricsFiles: [String: [RepairedFolder.File]]

    static func resolve(
        _ evidence: FolderEvidence, corrections: [TrackTable.Place: TrackCorrections] = [:]
    ) -> ResolvedFolder {
        let folder = RepairedFolder(evidence)
        let sheets = CueSheets(in: folder)
        let names = PathNames(in: folder)
        var drafts = FormatCopies.sharingTags(folder.files(of: .audio)).flatMap(sheets.drafts)
        for place in drafts.indices { names.complete(&drafts[place]) }

        var albums = AlbumGrouping.albums(of: CueSheets.withoutSplitImages(drafts), names: names)
            .map(names.withoutDoubtfulDisc).map(numberingVinylSides)
        for album in albums.indices where albums[album].allSatisfy({ $0.artist == nil }) {
            for place in albums[album].indices { names.guessArtist(of: &albums[album][place]) }
        }
        var resolved = resolve(albums, in: folder)
        if !corrections.isEmpty {
            let uncorrected = namesOfTracks(on: resolved).filter { corrections[$0.key] != nil }
            resolved = resolve(AlbumGrouping.correcting(albums, with: corrections), in: folder)
            for album in resolved.indices {
                for (place, track) in resolved[album].tracks.enumerated() {
                    resolved[album].tracks[place].uncorrected = uncorrected[TrackTable.Place(of: track.draft)]
                }
            }
        }
        let encodings = folder.files.filter { $0.encoding != .western || $0.isEncodingUnclear }.compactMap {
            file in file.encoding.map { (file.raw.number, $0) }
        }
        return ResolvedFolder(
            albums: resolved, encodings: Dictionary(uniqueKeysWithValues: encodings),
            unusedCueSheets: sheets.faults)
    }

    private static func resolve(_ albums: [[TrackDraft]], in folder: RepairedFolder) -> [ResolvedAlbum] {
        let resolver = FolderResolver(
            folder: folder, covers: FolderCovers(in: folder, albums: albums),
            lyricsFiles: lyricsByName(in: folder))
        return albums.map(resolver.album)
    }

    private static func namesOfTracks(on albums: [ResolvedAlbum]) -> [TrackTable.Place: TrackNames] {
        var names: [TrackTable.Place: TrackNames] = [:]
        for album in albums {
            for draft in album.tracks.map(\.draft) {
                names[TrackTable.Place(of: draft)] = TrackNames(
                    title: draft.title, artist: draft.artist, album: album.title, disc: draft.disc,
                    number: draft.number)
            }
        }
        return names
    }

    private func album(of drafts: [TrackDraft]) -> ResolvedAlbum {
        let credits = AlbumCredits(drafts)
        let owners = credits.owners.map {
            Appearance(
                artist: $0, isMain: true, origin: ArtistOrigin(of: $0, on: drafts),
                picture: ArtistPicture(of: $0, isAlone: credits.owners.count == 1, in: folder))
        }
        let ownerKeys = Set(credits.owners.map(\.key))
        let guests = zip(drafts, credits.performers)
            .flatMap { draft, artists in
                artists.filter { !ownerKeys.contains($0.key) }.map { (artist: $0, draft: draft) }
            }
            .grouped(by: \.artist)
            .map {
                Appearance(
                    artist: $0[0].artist, isMain: false,
                    origin: ArtistOrigin(of: $0[0].artist, on: $0.map(\.draft)))
            }

        let cover = covers.cover(of: drafts)
        let chosen = cover?.isDeliberate == true ? cover?.artwork : nil
        let fallback = drafts.lazy.compactMap(\.file.raw.artwork).first ?? cover?.artwork
        let reading = owners[0].origin.region.hanReading
        let betterCopies = FormatCopies.betterCopies(among: drafts)
        let tracks = zip(drafts, credits.performers).map { draft, artists in
            var draft = draft
            let isUncredited = draft.artist == nil && credits.owners[0].kind == .named
            if isUncredited { draft.artist = credits.jointCredit ?? credits.owners[0].name }
            let artists = isUncredited ? credits.owners : artists
            return ResolvedTrack(
                draft: draft, artists: artists,
                artwork: chosen ?? draft.file.raw.artwork ?? fallback, lyricsFile: lyricsFile(of: draft),
                version: RecordingVersion(of: draft), betterCopy: betterCopies[TrackTable.Place(of: draft)],
                details: TrackDetails(draft, by: artists, reading: reading))
        }

        let title = drafts.compactMap(\.album).commonest ?? ""
        let sortTitle = drafts.lazy.compactMap { $0["ALBUMSORT"] }.first ?? title
        return ResolvedAlbum(
            title: title, sortKey: sortTitle.sortKey(reading: reading),
            musicBrainzID: drafts.lazy.compactMap { $0.musicBrainzIDs("MUSICBRAINZ_ALBUMID").first }.first,
            isCompilation: credits.owners[0].kind == .various || drafts.contains(where: \.isCompilation),
            artist: credits.owners[0], jointCredit: credits.jointCredit, appearances: owners + guests,
            tracks: tracks)
    }

    /// "01.en.lrc" also counts as "01.lrc", after any that is really called that.
    private static func lyricsByName(in folder: RepairedFolder) -> [String: [RepairedFolder.File]] {
        let byExtension = Dictionary(grouping: folder.files(of: .lyrics), by: \.raw.name.fileExtension)
        let files = FileKind.lyricsExtensions.flatMap { byExtension[$0] ?? [] }
        let inLanguages = files.filter {
            (2...5).contains(FilePath($0.stem).fileExtension.count { $0.isLetter })
        }
        return Dictionary(grouping: files, by: \.stem.nameKey)
            .merging(Dictionary(grouping: inLanguages) { FilePath($0.stem).stem.nameKey }) { $0 + $1 }
    }

    /// Lyrics are named after the audio file or, as downloaders do, after the song.
    private func lyricsFile(of draft: TrackDraft) -> Int64? {
        guard !lyricsFiles.isEmpty else { return nil }
        let file = draft.file
        let byFile = draft.span == .whole ? [file.stem, file.name] : []
        let namesakes = (byFile + ["\(draft.artist ?? "") - \(draft.title)", draft.title])
            .flatMap { lyricsFiles[$0.nameKey] ?? [] }
        let near = namesakes.first { $0.subfolder == file.subfolder }
        return (near ?? namesakes.first { $0.subfolder.flatMap(DiscName.init) == nil })?.raw.number
    }

    /// Turns A1, A2, B1 into 1, 2, 3.
    private static func numberingVinylSides(_ drafts: [TrackDraft]) -> [TrackDraft] {
        let onSides = drafts.indices.compactMap { index in
            drafts[index].vinylPlace.map { (index: index, place: $0) }
        }
        var numbered = drafts
        for disc in onSides.grouped(by: { drafts[$0.index].disc }) {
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
