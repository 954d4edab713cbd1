import Cryptography
import EarshotAPI
import EarshotModel
import Networking
import Podcasts

/// Answers `/feeds/SECRET/…`: a series' RSS, and every file that it names.
struct FeedRouter: Sendable {
    /// What a feed has of each episode. Some podcast apps go by the extension.
    enum EpisodeFile: String {
        case audio = "audio.mp3"
        case transcript = "transcript.json"
        case captions = "transcript.vtt"
        case chapters = "chapters.json"

        var mediaType: String {
            switch self {
            case .audio: AudioFormat.mp3.mediaType
            case .transcript: "application/json"
            case .captions: "text/vtt"
            case .chapters: "application/json+chapters"
            }
        }
    }

    static let coverName = "cover.jpg"

    let podcasts: Podcasts

    /// `nil` if the request is not for a feed.
    func respond(to request: Request) async throws -> Response? {
        let segments = request.target.segments
        guard request.isRead, segments.count > 2, segments[0] == FeedSecret.root else { return nil }
        var response = try await file(
            at: Array(segments[2...]), in: FeedSecret(rawValue: segments[1]), request)
        // A revoked feed must not live on in a cache or a search engine.
        response.headers["Cache-Control"] = "private, no-cache"
        response.headers["X-Robots-Tag"] = "noindex"
        return response
    }

    private func file(at path: [String], in secret: FeedSecret, _ request: Request) async throws -> Response {
        if path == [FeedSecret.documentName] {
            let document = try await FeedDocument(
                feed: podcasts.feed(secret), secret: secret, server: request.serverAddress())
            return .versioned(Array(document.xml.utf8), type: "application/rss+xml; charset=utf-8")
        }
        if path.count == 2, path[1] == Self.coverName {
            let cover = ArtworkID(rawValue: path[0])
            return try await Response(
                file: podcasts.cover(cover, in: secret), type: "image/jpeg", version: cover.rawValue)
        }
        // The version only makes the address new. An app that has an old one gets the episode as it is now.
        guard path.count == 3, let kind = EpisodeFile(rawValue: path[2]) else { throw APIError.notInFeed }
        return try await file(kind, of: ItemID(rawValue: path[0]), in: secret)
    }

    private func file(_ kind: EpisodeFile, of episode: ItemID, in secret: FeedSecret) async throws -> Response
    {
        func transcript() async throws -> Transcript {
            try await podcasts.transcript(of: episode, in: secret)
        }
        switch kind {
        case .audio:
            let (item, file) = try await podcasts.audio(of: episode, in: secret)
            return Response(file: file, type: kind.mediaType, version: item.audioVersion.rawValue)
        case .transcript:
            return try await .versioned(transcript().podcastingJSON(), type: kind.mediaType)
        case .captions:
            return try await .versioned(transcript().webVTT(), type: "\(kind.mediaType); charset=utf-8")
        case .chapters:
            return try await .versioned(transcript().chaptersJSON(), type: kind.mediaType)
        }
    }
}

extension Response {
    /// With an ETag, since podcast apps ask every hour or so.
    fileprivate static func versioned(_ bytes: [UInt8], type: String) -> Response {
        Response(content: [.bytes(bytes[...])], type: type, version: Digest.name(of: bytes))
    }
}

extension RequestTarget {
    /// Without the query, which may hold a token, and without a feed's secret.
    var loggablePath: String {
        var shown = segments
        if shown.count > 1, shown[0] == FeedSecret.root { shown[1] = "…" }
        return "/" + shown.joined(separator: "/")
    }
}
