import Cryptography
import EarshotAPI
import Media
import Networking
import SystemSupport

/// Turns a station's HLS playlist into one plain stream. Everything that it names goes through the guarded client,
/// and FFmpeg sees only bytes that have been fetched. One task at a time may use it.
actor HLSStream {
    /// Playing starts this many segments before the end, as the standard advises, so that there is some in hand.
    private static let segmentsInHand = 3
    private static let segmentByteLimit = 32 << 20
    /// After so many failures in a row, or so many looks at a playlist that has not grown, the stream ends.
    private static let failureLimit = 3
    private static let idleLimit = 12

    private let address: WebAddress
    private let http: HTTPClient
    private let thread = BlockingPool(name: "hls", threads: 1)
    private var playlist: HLSPlaylist
    private var nextNumber: Int
    private var nextSegmentAt = ContinuousClock.now
    private var segmentCount = 0
    private var audio: SegmentAudio?
    /// The last key and the last header, which most segments share.
    private var lastKey: (resource: HLSPlaylist.Resource, bytes: [UInt8])?
    private var lastHeader: (resource: HLSPlaylist.Resource, bytes: [UInt8])?
    private(set) var song: String?

    /// `playlist` is what is at `address` now.
    init(_ playlist: HLSPlaylist, at address: WebAddress, http: HTTPClient) {
        self.address = address
        self.http = http
        self.playlist = playlist
        nextNumber = Self.start(in: playlist)
    }

    /// The first audio, and its media type. Throws an `APIError`.
    func begin() async throws -> (audio: [UInt8], mediaType: String) {
        guard !playlist.isLocked else {
            throw APIError(.stationProtected)
        }
        guard !playlist.segments.isEmpty, let first = try await nextAudio(), let audio else { throw noAudio }
        return (first, audio.mediaType)
    }

    /// One segment's. `nil` when the station has ended, or has stopped adding any. A segment that fails is left out.
    func nextAudio() async throws -> [UInt8]? {
        var failures = 0
        var idleLooks = 0
        while idleLooks < Self.idleLimit {
            do {
                if let segment = playlist.segments.first(where: { $0.number >= nextNumber }) {
                    nextNumber = segment.number + 1
                    try await keepPace()
                    return try await frames(of: segment)
                }
                guard !playlist.hasEnded else { return nil }
                if idleLooks > 0 { try await Task.sleep(for: playlist.segmentDuration / 2) }
                idleLooks += 1
                try await reload()
            } catch let error as APIError {
                failures += 1
                let wasLast = playlist.hasEnded && !playlist.segments.contains { $0.number >= nextNumber }
                if failures >= Self.failureLimit || wasLast || error.code == .privateAddress { throw error }
            }
        }
        return nil
    }

    /// Each segment costs a process, so a client that reads at once gets no more than a few times what it can play.
    private func keepPace() async throws {
        segmentCount += 1
        if segmentCount > Self.segmentsInHand { try await Task.sleep(until: nextSegmentAt) }
        nextSegmentAt = .now + playlist.segmentDuration / 4
    }

    private var noAudio: APIError {
        APIError(.stationFormatUnsupported(host: address.host))
    }

    private static func start(in playlist: HLSPlaylist) -> Int {
        (playlist.hasEnded ? playlist.segments.first : playlist.segments.suffix(segmentsInHand).first)?.number
            ?? 0
    }

    private func reload() async throws {
        let answer = try await fetch(HLSPlaylist.Resource(address: address), limit: HLSPlaylist.byteLimit)
        playlist = try await thread.run { [address] in
            HLSPlaylist(answer.body, at: answer.destination ?? address)
        }
        // An encoder that has been restarted counts from the beginning again. A cache may be a little behind.
        if let last = playlist.segments.last, last.number + Self.segmentsInHand < nextNumber {
            nextNumber = Self.start(in: playlist)
        }
    }

    private func frames(of segment: HLSPlaylist.Segment) async throws -> [UInt8] {
        var content = try await fetch(segment.resource).body
        if let key = segment.key {
            let resource = HLSPlaylist.Resource(address: key.address)
            if lastKey?.resource != resource { lastKey = (resource, try await fetch(resource).body) }
            let vector =
                key.initialisationVector ?? withUnsafeBytes(of: UInt128(segment.number).bigEndian, Array.init)
            guard let plain = AESCBC.decrypt(content, key: lastKey?.bytes ?? [], initialisationVector: vector)
            else {
                throw noAudio
            }
            content = plain
        }
        if let header = segment.header {
            if lastHeader?.resource != header { lastHeader = (header, try await fetch(header).body) }
            content = (lastHeader?.bytes ?? []) + content
        }
        song = segment.song ?? song
        return try await frames(in: content)
    }

    private func frames(in content: [UInt8]) async throws -> [UInt8] {
        do {
            if audio == nil {
                audio = try await thread.runCancellable { try SegmentAudio(in: content, or: $1) }
            }
            guard let audio else { throw noAudio }
            return try await thread.runCancellable { try audio.frames(in: content, or: $1) }
        } catch ProcessError.cannotStart {
            throw APIError(.stationNeedsFFmpeg)
        } catch is ProcessError {
            throw noAudio
        }
    }

    private func fetch(
        _ resource: HLSPlaylist.Resource, limit: Int = segmentByteLimit
    ) async throws -> Fetched {
        var fetch = Fetch(resource.address, chosenBy: .user)
        if resource.bytes != nil { fetch.ask(for: resource.bytes) }
        fetch.byteLimit = limit
        fetch.waitLimit = playlist.segmentDuration * 2 + .seconds(5)
        var answer = try await fetch.explainingFailure { [http, fetch] in try await http.send(fetch) }
        if let bytes = resource.bytes, answer.range == nil {
            answer.body = Array(answer.body.dropFirst(Int(bytes.lowerBound)).prefix(bytes.count))
        }
        return answer
    }
}
