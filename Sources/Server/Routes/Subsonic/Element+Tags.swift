import Cryptography
import EarshotAPI
import EarshotModel
import Foundation
import Library
import ServerCore
import Text

// OpenSubsonic's fields for the less common tags.
extension Element {
    /// `artists` has those of the contributors who are artists of the library too, by `artistKey`.
    init(ofSong tags: TrackTags, artists: [String: ArtistID]) {
        let contributors: [Element] = tags.contributors.map { contributor in
            let id = artists[contributor.name.artistKey] ?? contributor.id
            return [
                "role": contributor.role.rawValue, "subRole": contributor.instrument,
                "artist": ["id": id, "name": contributor.name] as Element,
            ]
        }
        let works: [Element] = tags.work.map { [["name": $0]] } ?? []
        let movements: [Element] = tags.movement.map { [["name": $0, "number": tags.movementNumber]] } ?? []
        self = [
            "contributors": contributors, "works": works, "movements": movements, "bpm": tags.bpm,
            "comment": tags.comment, "moods": tags.moods.map(SubsonicField.enclosedText),
        ]
    }

    init(tagsOf album: Album) {
        let tags = album.tags ?? TrackTags()
        self = [
            "recordLabels": tags.labels.map { ["name": $0] as Element },
            "releaseTypes": tags.releaseTypes.map {
                SubsonicField.enclosedText($0 == "ep" ? "EP" : $0.capitalized)
            },
            "moods": tags.moods.map(SubsonicField.enclosedText),
            "releaseDate": (tags.releaseDate ?? album.year.map(String.init)).map(Element.init(date:)),
            "originalReleaseDate": tags.originalDate.map(Element.init(date:)),
        ]
    }

    init(discTitlesOf tracks: [Track]) {
        let titled = tracks.filter { $0.tags?.discSubtitle != nil }.uniqued { $0.disc ?? 1 }
        self = [
            "discTitles": titled.map { ["disc": $0.disc ?? 1, "title": $0.tags?.discSubtitle] as Element }
        ]
    }

    private init(date: String) {
        let parts = date.split(separator: "-").map { Int($0) } + [nil, nil]
        self = ["year": parts[0], "month": parts[1], "day": parts[2]]
    }
}

extension Contributor {
    private static let idPrefix = "contributor-"

    /// Apps open a contributor as an artist, so one who is none gets an id that holds their role and name.
    fileprivate var id: ArtistID {
        ArtistID(rawValue: "\(Self.idPrefix)\(role.rawValue)-\(Array(name.utf8).base64URL)")
    }

    init?(id: String) {
        let parts = id.trimmingPrefix(Self.idPrefix).split(separator: "-", maxSplits: 1).map(String.init)
        guard id.hasPrefix(Self.idPrefix), parts.count == 2, let role = Role(rawValue: parts[0]),
            let name = [UInt8](base64URL: parts[1])
        else { return nil }
        self.init(role, name: String(decoding: name, as: UTF8.self))
    }
}

extension LibraryReader {
    /// As an artist, with the albums that they had a part in.
    func element(of contributor: Contributor) throws -> Element {
        let rules = QueryField(rawValue: contributor.role.rawValue).map {
            [QueryRule($0, .equals, contributor.name)]
        }
        let albums = try albums(matching: LibraryQuery(where: rules ?? []))
        return try [
            "id": contributor.id, "name": contributor.name, "albumCount": albums.count,
            "coverArt": albums.first.orNotFound(.artist).artwork, "album": elements(albums),
        ]
    }
}
