import EarshotModel

// Getting missing bytes from the server.

extension RangeReader {
    struct Fetch: Sendable {
        let token: RequestToken
        let owner: ReadID
        let rendition: RenditionID
        /// What has yet to come. None of it is in memory or on the disk, or part of another fetch.
        var wanted: Range<ByteCount>
        /// Where the next byte to arrive belongs. A proxy that ignores ranges starts before `wanted`.
        var position: ByteCount?
        var hasGained = false
        var deadline: Timestamp
    }

    /// The most in one request, and so the most that is fetched ahead of a player.
    static let window = 4 * Manifest.segmentLength
    /// Waiting for this much of a running fetch is quicker than starting another.
    private static let nearby: ByteCount = 64 * 1024
    /// The server may have to convert first.
    private static let answerTimeout: Milliseconds = 30_000
    private static let stallTimeout: Milliseconds = 15_000

    /// The first answer tells the rendition's length, which every other read waits for.
    mutating func fetchFirstBytes(for place: Int) {
        guard !fetches.contains(where: { $0.rendition == reads[place].rendition }) else { return }
        let bytes = reads[place].request.bytes(of: Edition.lengths.upperBound)
        let countsFromEnd = if case .last = reads[place].request { true } else { false }
        fetch(countsFromEnd || bytes.isEmpty ? 0..<1 : bytes, for: place)
    }

    mutating func fetch(_ bytes: Range<ByteCount>, for place: Int) {
        let rendition = reads[place].rendition
        let start = bytes.lowerBound
        guard reads[place].backoff.allowsAttempt(at: now) else { return }
        let running = fetches.first { $0.rendition == rendition && $0.wanted.contains(start) }
        if let running, start - running.wanted.lowerBound <= Self.nearby { return }
        let owner = reads[place].id
        abortFetches { $0.token == running?.token || $0.owner == owner }

        let wanted = start..<endOfGap(start..<min(bytes.upperBound, start + Self.window), in: rendition)
        let fetch = Fetch(
            token: makeToken(), owner: owner, rendition: rendition, wanted: wanted,
            deadline: now + Self.answerTimeout)
        fetches.append(fetch)
        emit(.fetch(wanted, by: owner, for: fetch.token))
    }

    /// Up to the first of these bytes that is, or may be, somewhere already.
    private func endOfGap(_ bytes: Range<ByteCount>, in rendition: RenditionID) -> ByteCount {
        let start = bytes.lowerBound
        let claimed = fetches.filter { $0.rendition == rendition }.map { $0.wanted.lowerBound }
        let held = (start.segment...(bytes.upperBound - 1).segment).compactMap { index -> ByteCount? in
            if let segment = memory[index, of: rendition] {
                return segment.isLoading ? segment.start : segment.spans.start(after: start)
            }
            let isStored = renditions[rendition]?.stored[index] ?? 0 > 0 || isSaving(index, of: rendition)
            return isStored ? .start(ofSegment: index) : nil
        }
        return (claimed + held).filter { $0 > start }.reduce(bytes.upperBound, min)
    }

    mutating func begin(_ token: RequestToken, with edition: Edition, at start: ByteCount) {
        guard let fetch = fetches.first(where: { $0.token == token }), fetch.position == nil else { return }
        // A captive portal answers anything with its own page.
        guard edition.isAudio else { return finish(token, .offline) }
        guard Edition.lengths.contains(edition.length), (0...fetch.wanted.lowerBound).contains(start) else {
            return finish(token, .server)
        }
        if let known = renditions[fetch.rendition]?.edition, known != edition {
            abortFetches { $0.rendition == fetch.rendition && $0.token != token }
            startOver(fetch.rendition)
            emit(.change(.remove(fetch.rendition)))
        }
        guard let place = fetches.firstIndex(where: { $0.token == token }) else { return }
        if renditions[fetch.rendition] == nil {
            renditions[fetch.rendition] = KnownRendition(edition: edition, stored: edition.noSizes)
        }
        fetches[place].wanted = fetch.wanted.clamped(to: 0..<edition.length)
        fetches[place].position = start
        fetches[place].deadline = now + Self.stallTimeout
    }

    mutating func receive(_ count: ByteCount, for token: RequestToken) {
        guard let place = fetches.firstIndex(where: { $0.token == token }) else { return emit(.abort(token)) }
        guard let start = fetches[place].position, (1...Edition.lengths.upperBound).contains(count) else {
            return
        }
        let fetch = fetches[place]
        let useful = (start..<(start + count)).clamped(to: fetch.wanted)
        fetches[place].position = start + count
        fetches[place].deadline = now + Self.stallTimeout
        if !useful.isEmpty {
            hold(useful, of: fetch.rendition, arrivingFrom: start)
            fetches[place].wanted = useful.upperBound..<fetch.wanted.upperBound
            fetches[place].hasGained = true
        }
        // A reply that ends by itself leaves its connection open for the next.
        if start + count > fetch.wanted.upperBound { finish(token, nil) }
    }

    mutating func finish(_ token: RequestToken, _ fault: TransferFault?) {
        guard let fetch = fetches.first(where: { $0.token == token }) else { return }
        abortFetches { $0.token == token }
        guard let place = place(of: fetch.owner) else { return }
        guard !fetch.hasGained, !fetch.wanted.isEmpty else { return reads[place].backoff = Backoff() }

        let fault = fault ?? .offline
        reads[place].backoff.fail(at: now)
        // Whoever asks for bytes to be stored has a rule of its own for trying again.
        // So has the server, for what it relays.
        if !reads[place].delivers || !fault.isWorthRetrying || fault == .upstream
            || reads[place].backoff.isSpent
        {
            end(fetch.owner, fault)
        }
    }

    mutating func abortFetches(where isUnwanted: (Fetch) -> Bool) {
        // One that has brought everything is about to end by itself.
        for fetch in fetches where isUnwanted(fetch) && fetch.position != fetch.wanted.upperBound {
            emit(.abort(fetch.token))
        }
        fetches.removeAll(where: isUnwanted)
    }
}

extension Edition {
    var noSizes: [ByteCount] { Array(repeating: 0, count: segmentCount) }

    fileprivate var isAudio: Bool {
        mediaType.utf8.starts(with: "audio/".utf8) || mediaType == AudioFormat.other.mediaType
    }
}
