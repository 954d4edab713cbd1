import EarshotAPI
import EarshotModel

// Searches and look-ups give different parts of these, so nearly everything is optional.
extension MusicBrainz {
    struct CreditReply: Decodable {
        struct Artist: Decodable {
            enum CodingKeys: String, CodingKey {
                case id, name
                case sortName = "sort-name"
            }

            let id: String
            let name: String
            let sortName: String?
        }

        let artist: Artist
        /// As they are credited here.
        let name: String?
        let joinphrase: String?
    }

    struct RecordingReply: Decodable {
        enum CodingKeys: String, CodingKey {
            case id, title, length, releases
            case credit = "artist-credit"
        }

        let id: String
        let title: String
        let length: Milliseconds?
        let credit: [CreditReply]?
        let releases: [ReleaseReply]?

        var identities: [Identity] {
            let alone = Identity(recordingID: id, title: title, credit: credit?.credit, duration: length)
            let released = (releases ?? []).map { reply in
                var identity = alone
                identity.release = reply.release
                // A search leaves a release's credit out where it is the recording's.
                identity.release?.credit = (reply.credit ?? credit)?.credit
                identity.disc = reply.media?.first?.position
                identity.number = reply.media?.first?.offset.flatMap { $0 < .max ? $0 + 1 : nil }
                return identity
            }
            return released.isEmpty ? [alone] : released
        }
    }

    struct ReleaseReply: Decodable {
        enum CodingKeys: String, CodingKey {
            case id, title, date, country, media
            case credit = "artist-credit"
            case trackCount = "track-count"
        }

        let id: String
        let title: String
        let date: String?
        let country: String?
        let credit: [CreditReply]?
        let trackCount: Int?
        let media: [MediumReply]?

        var release: Release {
            var release = Release(id: id, title: title)
            release.credit = credit?.credit
            release.year = date.flatMap { Int($0.prefix(4)) }
            release.country = country
            release.format = media?.first?.format
            release.trackCount = trackCount ?? media?.reduce(0) { $0 + ($1.tracks?.count ?? 0) }
            return release
        }

        var tracks: [Identity] {
            let release = release
            return (media ?? []).flatMap { medium in
                (medium.tracks ?? []).map { track in
                    var identity = Identity(
                        recordingID: track.recording.id, title: track.title ?? track.recording.title,
                        credit: (track.credit ?? track.recording.credit ?? credit)?.credit,
                        duration: track.length ?? track.recording.length)
                    identity.release = release
                    identity.disc = medium.position
                    identity.number = track.position
                    return identity
                }
            }
        }
    }

    struct MediumReply: Decodable {
        enum CodingKeys: String, CodingKey {
            case position, format, tracks
            case offset = "track-offset"
        }

        let position: Int?
        let format: String?
        /// In a search: how many tracks come before the one that was found.
        let offset: Int?
        let tracks: [TrackReply]?
    }

    struct TrackReply: Decodable {
        enum CodingKeys: String, CodingKey {
            case position, title, length, recording
            case credit = "artist-credit"
        }

        let position: Int?
        let title: String?
        let length: Milliseconds?
        let credit: [CreditReply]?
        let recording: RecordingReply
    }
}

extension [MusicBrainz.CreditReply] {
    fileprivate var credit: ArtistCredit? {
        ArtistCredit(
            joining: map {
                (
                    .init(id: $0.artist.id, name: $0.name ?? $0.artist.name, sortName: $0.artist.sortName),
                    $0.joinphrase
                )
            })
    }
}

extension ArtistCredit {
    /// Each artist comes with the words that lead to the next.
    init?(joining parts: [(artist: CreditedArtist, phrase: String?)]) {
        guard !parts.isEmpty else { return nil }
        let words = parts.enumerated().map { place, part in
            part.artist.name + (part.phrase ?? (place + 1 < parts.count ? ", " : ""))
        }
        self.init(text: words.joined(), artists: parts.map(\.artist))
    }
}
