import Text

/// Fills in what tags leave out from names such as `Artist/2001 - Album/CD2/03 - Title.mp3`.
struct PathNames {
    private let folder: FolderName
    private let habits: FileName.Habits
    /// By subfolder.
    private let discs: [String: Int]
    /// For `Title/Vol. 2`: the key of that title, and the number.
    private let volume: (setKey: String, number: Int)?

    init(in folder: RepairedFolder) {
        let audio = folder.files(of: .audio)
        self.folder = FolderName(of: folder)
        habits = FileName.Habits(of: audio.map(\.stem))

        let subfolders = Set(audio.compactMap(\.subfolder))
        let numbers = subfolders.map { ($0, DiscName($0)?.number ?? DiscName.possibleNumber(of: $0)) }
        let bonus = (numbers.compactMap(\.1).max() ?? 1) + 1
        discs = Dictionary(uniqueKeysWithValues: numbers.map { ($0, $1 ?? bonus) })
        volume = folder.path.last.flatMap(DiscName.volumeNumber).map { number in
            (FolderName.album(in: folder.path.dropLast().last ?? "").searchKey, number)
        }
    }

    /// Gives it a title and, where the path has them, an artist and its numbers.
    func complete(_ draft: inout TrackDraft) {
        let file = draft.file
        // Rippers call every disc the first.
        let imageDisc = draft.span == .whole ? nil : DiscName(file.stem)?.number
        if draft.disc ?? 1 == 1, let disc = file.subfolder.flatMap({ discs[$0] }) ?? imageDisc ?? folder.disc
        {
            draft.disc = disc
        }
        if draft.disc == nil, let volume, draft.album?.searchKey == volume.setKey {
            draft.disc = volume.number
        }
        let name = FileName(file.stem, habits: habits)
        if draft.span == .whole { addNumbers(to: &draft, from: name) }
        if draft.span == .whole, name.number != nil, FileName.isPlaceholder(draft.title),
            name.rest != file.stem
        {
            draft.title = ""
        }
        guard draft.title.isEmpty || draft.artist == nil else { return }

        let credit = credit(in: name, of: draft)
        if draft.title.isEmpty { draft.title = credit?.title ?? name.rest }
        draft.artist = draft.artist ?? name.artist ?? credit?.artist ?? draft["ALBUMARTIST"]
    }

    /// Two albums may be in folders that merely look like discs, such as `1` and `2`.
    func withoutDoubtfulDisc(_ album: [TrackDraft]) -> [TrackDraft] {
        guard let subfolder = album[0].file.subfolder, album.allSatisfy({ $0.file.subfolder == subfolder }),
            DiscName(subfolder) == nil
        else { return album }
        return album.map { draft in
            var draft = draft
            draft.disc = draft["DISCNUMBER"]?.leadingNumber
            return draft
        }
    }

    /// For a track that has found no album among its neighbours.
    func guessAlbum(of draft: inout TrackDraft) {
        draft.album = folder.album
        draft.isAlbumGuessed = true
        draft.year = draft.year ?? folder.year
    }

    /// For an album none of whose tracks names an artist.
    func guessArtist(of draft: inout TrackDraft) {
        draft.artist = folder.artist
    }

    private func addNumbers(to draft: inout TrackDraft, from name: FileName) {
        if draft["TRACKNUMBER"] == nil, draft.file.stem.nameKey != draft.title.nameKey {
            draft.number = name.number
            draft.side = name.side
        }
        if draft.number == name.number { draft.disc = draft.disc ?? name.disc }
    }

    /// In "Artist - Title", a first half that is not the known artist is part of the title.
    private func credit(in name: FileName, of draft: TrackDraft) -> (artist: String, title: String)? {
        let tagged = draft.artist ?? draft["ALBUMARTIST"]
        guard !name.isTitleAlone,
            let (artist, title) = name.rest.halves ?? halves(of: name.rest, after: tagged ?? folder.artist)
        else { return nil }
        let known = tagged ?? (name.number == nil ? nil : folder.artist)
        let isCredit =
            known.map { $0.nameKey == artist.nameKey || ArtistMention(name: $0) == .various } ?? true
        return isCredit && (draft.title.isEmpty || draft.title.nameKey == title.nameKey)
            ? (artist, title) : nil
    }

    /// A dash with no spaces divides a name only right after the artist's.
    private func halves(of name: String, after artist: String?) -> (first: String, second: String)? {
        guard let artist, String(name.prefix(artist.count + 1)).nameKey == "\(artist)-".nameKey else {
            return nil
        }
        let title = String(name.dropFirst(artist.count + 1)).tidied
        return title.isEmpty ? nil : (artist, title)
    }
}
