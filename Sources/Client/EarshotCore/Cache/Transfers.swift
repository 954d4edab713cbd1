import EarshotModel

/// The requests that are under way for what is wanted, and when one that failed may be tried again.
struct Transfers: Sendable {
    enum Work: Equatable, Sendable {
        case fill(Range<ByteCount>)
        /// Compares a whole copy, as it was at that time, with the manifest.
        case check(changedAt: Timestamp)
        /// Finds the version that the item's file has now.
        case lookUp
    }

    struct Transfer: Sendable {
        let token: RequestToken
        let want: WantedBytes
        let work: Work
        let isDownload: Bool

        /// Whether it brings that want nearer.
        func serves(_ other: WantedBytes) -> Bool {
            guard other.rendition == want.rendition else { return false }
            guard case .fill(let bytes) = work, let wanted = other.bytes else { return true }
            return bytes.overlaps(wanted) || bytes.lowerBound == 0
        }
    }

    private struct RetryState {
        var fault: TransferFault
        var backoff = Backoff()
        /// Bytes that arrive clear `backoff`, but may be wrong each time.
        var mismatches = Backoff()
        var isFinal = false
    }

    /// The most in one request to the reader, which a browser may stop after some minutes.
    private static let step = 8 * Manifest.segmentLength

    private(set) var running: [Transfer] = []
    private var retries: [RenditionID: RetryState] = [:]
    private var lastToken: RequestToken = 0

    var deadline: Timestamp? {
        retries.values.compactMap { $0.isFinal ? nil : $0.backoff.retryAt }.min()
    }

    /// Why it is no longer tried.
    func failure(of rendition: RenditionID) -> TransferFault? {
        retries[rendition].flatMap { $0.isFinal ? $0.fault : nil }
    }

    /// The next thing to do for it: `nil` if it is met, or given up.
    func work(for want: WantedBytes, given copy: CachedCopy?) -> Work? {
        let retry = retries[want.rendition]
        guard retry?.isFinal != true else { return nil }
        if retry?.fault == .changed { return .lookUp }
        // The first segment tells the length, and holds what a player reads first.
        guard let copy else { return .fill(0..<Manifest.segmentLength) }
        if let gap = copy.firstGap(in: want.bytes ?? 0..<copy.edition.length) {
            return .fill(gap.lowerBound..<min(gap.upperBound, gap.lowerBound + Self.step))
        }
        return want.bytes == nil && !copy.isVerified ? .check(changedAt: copy.changedAt) : nil
    }

    mutating func wake(at now: Timestamp) {
        for rendition in retries.keys { _ = retries[rendition]?.backoff.allowsAttempt(at: now) }
    }

    /// `nil` if the rendition is being worked on, or has to wait.
    mutating func start(_ work: Work, for want: WantedBytes, isDownload: Bool) -> RequestToken? {
        guard retries[want.rendition]?.backoff.retryAt == nil,
            !running.contains(where: { $0.want.rendition == want.rendition })
        else { return nil }
        lastToken += 1
        running.append(Transfer(token: lastToken, want: want, work: work, isDownload: isDownload))
        return lastToken
    }

    /// Returns the tokens of those that it has stopped.
    mutating func stop(where isUnwanted: (Transfer) -> Bool) -> [RequestToken] {
        defer { running.removeAll(where: isUnwanted) }
        return running.filter(isUnwanted).map { $0.token }
    }

    mutating func finish(_ token: RequestToken) -> Transfer? {
        running.firstIndex { $0.token == token }.map { running.remove(at: $0) }
    }

    mutating func succeed(_ transfer: Transfer) {
        guard case .fill = transfer.work else { return retries[transfer.want.rendition] = nil }
        retries[transfer.want.rendition]?.backoff = Backoff()
    }

    mutating func fail(_ transfer: Transfer, _ fault: TransferFault, at now: Timestamp) {
        var retry = retries[transfer.want.rendition] ?? RetryState(fault: fault)
        // A file that has changed is looked up at once, and until that is answered.
        let needsLookUp = fault == .changed && transfer.work != .lookUp
        if !needsLookUp { retry.backoff.fail(at: now) }
        if fault == .damaged { retry.mismatches.fail(at: now) }
        retry.isFinal =
            !(fault.isWorthRetrying || needsLookUp) || retry.backoff.isSpent || retry.mismatches.isSpent
        if transfer.work != .lookUp || retry.isFinal { retry.fault = fault }
        retries[transfer.want.rendition] = retry
    }

    /// The network has returned, or the listener has asked.
    mutating func resetRetries() {
        retries = [:]
    }
}
