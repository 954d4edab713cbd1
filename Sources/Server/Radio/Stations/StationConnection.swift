import EarshotAPI
import Networking
import SystemSupport
import Text

/// One connection to a station.
struct StationConnection: Sendable {
    private enum Source {
        case plain(ResponseStream, ICYStream)
        case hls(HLSStream)
    }

    private static let waitLimit = Duration.seconds(10)
    private static let nestingLimit = 3
    private static let streamsTried = 4
    private static let parsing = BlockingPool(name: "stations", threads: 1)

    let mediaType: String
    /// What the station, or else the list that led to it, calls it.
    private(set) var name: String?
    /// If a PLS or an M3U has led to it.
    private(set) var listedAddress: WebAddress?
    /// The last that it has named.
    private(set) var song: String?
    private var source: Source
    private var unread: [UInt8]?

    /// Follows lists until it finds audio. Throws an `APIError`.
    static func connect(to address: WebAddress, with http: HTTPClient) async throws -> StationConnection {
        try await connect(to: address, with: http, depth: 0, within: waitLimit)
    }

    /// `nil` when the station has closed the connection.
    mutating func nextAudio() async throws -> [UInt8]? {
        defer { unread = nil }
        switch source {
        case .plain(let stream, var icy):
            let audio = try await (unread == nil ? stream.next() : unread).map { icy.audio(in: $0) }
            source = .plain(stream, icy)
            song = icy.song
            return audio
        case .hls(let stream):
            let audio = try await unread == nil ? stream.nextAudio() : unread
            song = await stream.song
            return audio
        }
    }

    private static func connect(
        to address: WebAddress, with http: HTTPClient, depth: Int, within limit: Duration
    ) async throws -> StationConnection {
        let connecting = Task { try await connect(to: address, with: http, depth: depth) }
        defer { connecting.cancel() }
        guard let broadcast = try await connecting.value(within: limit) else {
            throw Fetch(address, chosenBy: .user).failure(.timedOut)
        }
        return broadcast
    }

    private static func connect(
        to address: WebAddress, with http: HTTPClient, depth: Int
    ) async throws -> StationConnection {
        var fetch = Fetch(address, chosenBy: .user)
        fetch.ask(for: nil)
        // SHOUTcast sends a page to whatever calls itself a browser.
        fetch.headers["User-Agent"] = "\(API.appName)/\(API.version)"
        fetch.headers["Icy-MetaData"] = "1"
        fetch.timeLimit = waitLimit

        var stream: ResponseStream?
        var start: [UInt8] = []
        let head = try await fetch.explainingFailure {
            let opened = try await http.open(fetch)
            stream = opened
            while opened.head.isSuccess,
                start.count < 16 || (opened.head.isList(start) && start.count < HLSPlaylist.byteLimit),
                let bytes = try await opened.next()
            {
                start += bytes
            }
            return opened.head
        }
        if head.isList(start), depth < nestingLimit {
            return try await follow(
                start, at: head.destination ?? address, from: address, with: http, depth: depth + 1)
        }
        guard let stream, let type = head.audioType(start) else {
            throw APIError(.stationHasNoAudio(host: address.host))
        }
        return StationConnection(
            mediaType: type, name: head.headers["icy-name"]?.asName,
            source: .plain(stream, ICYStream(interval: head.headers["icy-metaint"].flatMap { Int($0) })),
            unread: start)
    }

    /// `place` is where the list was found, after any redirects from `address`.
    private static func follow(
        _ bytes: [UInt8], at place: WebAddress, from address: WebAddress, with http: HTTPClient, depth: Int
    ) async throws -> StationConnection {
        let list = StationList(Array(bytes.prefix(StationList.byteLimit)), at: place)
        guard list.isHLS else {
            var (broadcast, stream) = try await first(of: list.streams, with: http, depth: depth)
            broadcast.name = broadcast.name ?? list.name
            broadcast.listedAddress = broadcast.listedAddress ?? stream
            return broadcast
        }
        let playlist = try await parsing.run { HLSPlaylist(bytes, at: place) }
        guard playlist.streams.isEmpty else {
            return try await first(of: playlist.streams, with: http, depth: depth).0
        }
        let stream = HLSStream(playlist, at: address, http: http)
        let (audio, mediaType) = try await stream.begin()
        return StationConnection(mediaType: mediaType, source: .hls(stream), unread: audio)
    }

    private static func first(
        of streams: [WebAddress], with http: HTTPClient, depth: Int
    ) async throws -> (StationConnection, WebAddress) {
        var failure = APIError(.stationListHasNoStream)
        for address in streams.prefix(streamsTried) {
            do {
                // One that hangs must leave time for the next.
                let limit = address == streams.last ? waitLimit : waitLimit / 3
                return (try await connect(to: address, with: http, depth: depth, within: limit), address)
            } catch let error as APIError {
                failure = error
            }
        }
        throw failure
    }
}

extension Fetched {
    fileprivate func isList(_ start: [UInt8]) -> Bool {
        mediaType.hasSuffix("mpegurl") || mediaType.hasSuffix("pls") || StationList.begins(start)
    }

    /// Only these are passed on, so that a station cannot have the server serve a page.
    fileprivate func audioType(_ start: [UInt8]) -> String? {
        guard !start.isEmpty else { return nil }
        switch mediaType {
        case "audio/mpeg", "audio/mp3", "audio/x-mpeg": return "audio/mpeg"
        case "audio/aac", "audio/aacp", "audio/x-aac": return "audio/aac"
        case "audio/ogg", "application/ogg", "audio/opus": return "audio/ogg"
        case "audio/flac", "audio/x-flac": return "audio/flac"
        case _ where start.starts(with: "OggS".utf8): return "audio/ogg"
        case _ where start.starts(with: "ID3".utf8): return "audio/mpeg"
        case _ where start.count > 1 && start[0] == 0xFF && (0xE0...0xFD).contains(start[1]):
            return start[1] & 0x06 == 0 ? "audio/aac" : "audio/mpeg"
        default: return nil
        }
    }
}
