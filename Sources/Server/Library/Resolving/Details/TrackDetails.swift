import EarshotModel
import Text

/// What a track is sorted, filtered and labelled by, beyond its names and numbers.
struct TrackDetails {
    private static let audiobookGenres = Set(
        [
            "audiobook", "audiobooks", "audio book", "audio books", "hörbuch", "hörbücher", "hoerbuch",
            "livre audio", "audiolibro", "luisterboek", "ljudbok", "аудиокнига", "аудиокниги", "有声书", "有声读物",
            "有声小说", "评书", "オーディオブック", "오디오북",
        ].map(\.nameKey))
    private static let classicalGenre = Pattern(
        #"(?i)^(?!neo|modern |new )\S*(classical|classique|klassi[ke]|cl[aá]s+ica|古典|クラシック|클래식|классическ)(?! crossover)"#
            + #"|^(baroque|opera|chamber music|symphon(y|ic)|concerto|choral|early music|renaissance)$"#)
    /// "Glenn Gould (piano)".
    private static let playerAndInstrument = Pattern(#"^(.+?) ?[(（]([^()（）]+)[)）]$"#)
    /// What programs leave in comments for themselves.
    private static let machineComment = Pattern(#"^163 key\(|^(?:[0-9A-Fa-f]{8} ){3}"#)

    let sortKey: String
    let isAudiobook: Bool
    private let isClassical: Bool
    private(set) var tags: [StoredTag]
    private(set) var classical: ClassicalLabel?

    init(_ draft: TrackDraft, by artists: [ArtistMention], reading: String.HanReading) {
        let genres = draft.genres
        sortKey = (draft["TITLESORT"] ?? draft.title).sortKey(reading: reading)
        isAudiobook =
            draft.file.raw.name.fileExtension == "m4b" || genres.contains(where: Self.isAudiobook)
        let hasConductor = draft["CONDUCTOR"] != nil && draft["COMPOSER"] != nil && draft["GENRE"] == nil
        isClassical = !isAudiobook && (hasConductor || genres.contains(where: Self.classicalGenre.occurs))
        tags =
            genres.map { StoredTag(.genre, $0) }
            + Self.people(in: draft, isClassical: isClassical, reading: reading)
            + Self.facts(in: draft)
        if let credit = draft.artist, artists.map(\.name) != [credit] {
            tags.append(StoredTag(.artist, credit))
        }
        addWork(of: draft, by: artists)
    }

    static func isAudiobook(genre: String) -> Bool {
        audiobookGenres.contains(genre.nameKey)
    }

    private func values(_ field: StoredTag.Field) -> [String] {
        tags.filter { $0.field == field }.map(\.value)
    }

    private mutating func addWork(of draft: TrackDraft, by artists: [ArtistMention]) {
        let title = WorkTitle(draft, isClassical: isClassical, names: values(.composer) + artists.map(\.name))
        if let work = title.work {
            var tag = StoredTag(.work, work)
            tag.sortKey = work.sortKey().naturalOrderKey
            tags.append(tag)
        }
        tags += [title.movement.map { StoredTag(.movement, $0) }].compactMap(\.self)
        tags += [title.number.map { StoredTag(.movementNumber, String($0)) }].compactMap(\.self)
        guard !isAudiobook, isClassical || title.numberedMovement != nil else { return }

        var label = ClassicalLabel()
        label.movement = title.numberedMovement
        label.work = label.movement == nil ? nil : title.work
        label.composer = values(.composer).joined(separator: ", ").nonEmpty
        label.performers = performers(of: draft, by: artists).joined(separator: ", ").nonEmpty
        label.year = values(.originalDate).first?.year ?? draft.year
        classical = label
    }

    /// Many libraries name the composer as the artist, which tells no two recordings apart.
    private func performers(of draft: TrackDraft, by artists: [ArtistMention]) -> [String] {
        let composers = Set(values(.composer).map(\.artistKey))
        let candidates = [
            artists.map(\.name), values(.performer), Credit("ALBUMARTIST", of: draft).leads.map(\.name),
        ]
        let players = candidates.map { $0.filter { !composers.contains($0.artistKey) } }.first { !$0.isEmpty }
        return (values(.conductor) + (players ?? [])).uniqued(by: \.artistKey)
    }

    private static func people(
        in draft: TrackDraft, isClassical: Bool, reading: String.HanReading
    ) -> [StoredTag] {
        func names(_ tag: String) -> [String] {
            (draft.tags[tag] ?? []).flatMap { ArtistNameSplitter.separate($0, known: []) }.uniqued(
                by: \.nameKey)
        }
        // In other music, "Lennon, McCartney" is not one name.
        let composers = names("COMPOSER").map { isClassical ? PersonName(normalising: $0).text : $0 }
        let sortNames = draft.list("COMPOSERSORT")
        var tags = composers.enumerated().map { place, name in
            var tag = StoredTag(.composer, name)
            let sortName =
                sortNames.count == composers.count ? sortNames[place] : PersonName(name).surnameFirst
            tag.sortKey = sortName.nameSortKey(reading: reading)
            return tag
        }
        tags += names("CONDUCTOR").map { StoredTag(.conductor, $0) }
        tags += names("LYRICIST").map { StoredTag(.lyricist, $0) }
        return tags
            + draft.list("PERFORMER").map { written in
                let parts = playerAndInstrument.firstMatch(in: written)
                return StoredTag(.performer, parts?[1] ?? written, instrument: parts?[2])
            }
    }

    private static func facts(in draft: TrackDraft) -> [StoredTag] {
        let types = draft.list("RELEASETYPE").flatMap { $0.lowercased().parts(between: ["/", ","]) }
        let comments = (draft.tags["COMMENT"] ?? []).filter { !machineComment.occurs(in: $0) }
        let released = draft["DATE"]?.calendarDate.flatMap { $0.count > 4 ? $0 : nil }
        let beats = draft["BPM"].flatMap { Double($0.prefix { $0 != " " }) }.flatMap {
            (1...9999).contains($0) ? $0 : nil
        }
        let values: KeyValuePairs<StoredTag.Field, [String?]> = [
            .discSubtitle: [draft["DISCSUBTITLE"]], .releaseType: types.uniqued(by: \.self),
            .releaseDate: [released], .originalDate: [draft["ORIGINALDATE"]?.calendarDate],
            .label: draft.list("LABEL"), .comment: [comments.first], .mood: draft.list("MOOD"),
            .bpm: [beats.map { String(Int($0.rounded())) }],
        ]
        return values.flatMap { field, texts in texts.compactMap { $0.map { StoredTag(field, $0) } } }
    }
}
