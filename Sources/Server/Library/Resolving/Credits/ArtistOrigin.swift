import EarshotAPI
import Text

/// Where an artist seems to be from, going by one album.
struct ArtistOrigin {
    let region: Region
    /// How sure that is. An artist's albums are added up.
    let weight: Int

    private static let languages: [String: Region] = [
        "zh": .china, "zho": .china, "chi": .china, "cmn": .china, "yue": .china, "chinese": .china,
        "ja": .japan, "jpn": .japan, "japanese": .japan, "ko": .korea, "kor": .korea, "korean": .korea,
    ]
    private static let genres: [String: Region] = [
        "cpop": .china, "mandopop": .china, "cantopop": .china, "华语": .china, "国语": .china, "粤语": .china,
        "jpop": .japan, "jrock": .japan, "enka": .japan, "演歌": .japan, "アニメ": .japan, "歌谣曲": .japan,
        "kpop": .korea, "krock": .korea, "가요": .korea,
    ]

    /// `tracks` are those that the artist is on.
    init(of artist: ArtistMention, on tracks: [TrackDraft]) {
        var votes: [Region: Int] = [:]
        let byName = artist.name.hasJapaneseSurname ? .japan : Self.region(ofScriptIn: artist.name)
        // Latin letters and plain Han characters are used in every region, and so prove little.
        if let byName { votes[byName] = byName == .western ? 2 : byName == .china ? 4 : 1000 }

        for track in tracks {
            switch Self.region(ofScriptIn: track.title + (track.isAlbumGuessed ? "" : track.album ?? "")) {
            case .western: votes[.western, default: 0] += byName == .china ? 0 : 1
            case .china: votes[.china, default: 0] += 3
            case let region?: votes[region, default: 0] += 8
            case nil: break
            }
            for (region, weight) in Self.votes(inTagsOf: track) { votes[region, default: 0] += weight }
        }
        region =
            Region.allCases.max { votes[$0] ?? 0 < votes[$1] ?? 0 }.flatMap { votes[$0] == nil ? nil : $0 }
            ?? .western
        weight = votes[region] ?? 0
    }

    private static func votes(inTagsOf track: TrackDraft) -> [(Region, Int)] {
        var votes = track.genres.compactMap { genres[$0.nameKey.filter(\.isLetter)] }.map { ($0, 6) }
        if let region = track["ARTISTCOUNTRY"].flatMap(Region.init(country:)), region != .other {
            votes.append((region, 2000))
        }
        if let region = track["LANGUAGE"].flatMap({ languages[$0.lowercased()] }) {
            votes.append((region, 8))
        }
        // A recording's code starts with the country where it was registered.
        if let region = track["ISRC"].flatMap({ Region.ofEastAsia[$0.prefix(2).lowercased()] }) {
            votes.append((region, 4))
        }
        return votes
    }

    private static func region(ofScriptIn text: String) -> Region? {
        var counts: [Script: Int] = [:]
        for scalar in text.unicodeScalars {
            // Chinese titles borrow の as an ornament.
            guard let script = scalar.script, scalar != "の" else { continue }
            counts[HanCharacter(scalar)?.isJapaneseOnly == true ? .kana : script, default: 0] += 1
        }
        if counts[.hangul] != nil { return .korea }
        if counts[.kana] != nil { return .japan }
        if counts[.han] != nil { return .china }
        // A Greek or Cyrillic letter may be an ornament too.
        if counts[.other] ?? 0 > counts[.latin] ?? 0 { return .other }
        return counts.isEmpty ? nil : .western
    }
}
