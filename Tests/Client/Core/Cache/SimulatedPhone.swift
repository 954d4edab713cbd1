import EarshotModel

@testable import EarshotCore

/// A page with the real cache, a worker, a disk and a server. It notes every rule that it sees broken.
final class SimulatedPhone {
    let limits: CacheLimits
    var server: ModelServer
    var disk = ModelDisk()
    var now: Timestamp = 1_000_000_000
    /// Decides what goes wrong with each request for audio.
    var injectedFault: () -> ModelServer.InjectedFault? = { nil }
    var deliveredSize: ByteCount = 0
    var network: NetworkKind? = .wifi { didSet { send(.networkChanged(network)) } }
    private(set) var cache = Cache()
    private(set) lazy var worker = ModelWorker(on: self)
    private(set) var updatedOfflineData: [Item] = []
    private(set) var faults: [String] = []
    private(set) var fetches: [(rendition: RenditionID, bytes: Range<ByteCount>, time: Timestamp)] = []
    private(set) var fills: [RequestToken: (rendition: RenditionID, read: RangeReader.ReadID?)] = [:]
    /// What the page waits for from the disk, which answers in order.
    private(set) var diskWork: [() -> Void] = []
    /// What it waits for from the server or the worker.
    private(set) var answers: [() -> Void] = []
    /// What the page has tried to save, which a full disk may not have.
    private(set) var asked: [ItemID: Download] = [:]
    private var upcomingPlayback = UpcomingPlayback()
    private var everQueued: Set<ItemID> = []

    init(
        server: ModelServer = ModelServer(), limits: CacheLimits = CacheLimits(),
        settings: CacheSettings = .init()
    ) {
        self.server = server
        self.limits = limits
        disk.settings = settings
        launch()
    }

    var kept: [String] { cache.stored.kept.map(\.rawValue).sorted() }

    func check(_ isRight: Bool, _ fault: @autoclosure () -> String) {
        if !isRight { faults.append(fault()) }
    }

    // MARK: What happens to it

    /// As after being killed.
    func launch(quota: ByteCount? = nil) {
        cache = Cache(decoders: Decoders(formats: [.mp3, .aac]), limits: limits)
        upcomingPlayback = UpcomingPlayback()
        worker = ModelWorker(on: self)
        fills = [:]
        diskWork = []
        answers = []
        everQueued = []
        asked = disk.downloads
        send(.settingsChanged(disk.settings))
        send(.networkChanged(network))
        send(.opened(Array(disk.copies.values), Array(disk.downloads.values), quota: quota))
        send(.leads(true))
    }

    func killWorker() {
        worker = ModelWorker(on: self)
        for token in fills.keys.sorted() {
            answers.append { [unowned self] in send(.failed(.offline, token)) }
        }
        fills = [:]
    }

    func reconnect() {
        server.isReachable = true
        cache.noteConnection()
        plan([])
    }

    func download(_ letter: String, at quality: Quality = .source, waitsForWiFi: Bool = true) {
        send(
            .askFor(
                ListID(rawValue: letter.uppercased()), name: letter, server.album(letter), isLongPress: true))
        send(.download(quality, waitsForWiFi: waitsForWiFi))
    }

    @discardableResult
    func play(
        _ queue: some Collection<Item>, at position: Milliseconds = 0, status: Playback.Status = .playing
    )
        -> RenditionID?
    {
        upcomingPlayback.item = queue.first
        upcomingPlayback.upcoming = Array(queue.dropFirst())
        upcomingPlayback.loaded = queue.first.map(cache.chooser.rendition)
        upcomingPlayback.position = position
        upcomingPlayback.status = status
        everQueued.formUnion(queue.map(\.id))
        plan([])
        return upcomingPlayback.loaded
    }

    func relabel(_ items: [Item]) {
        plan(cache.relabel(items))
    }

    func send(_ event: Cache.Event) {
        plan(cache.handle(event, at: now))
    }

    // MARK: Letting things happen

    /// Does one thing that is due, chosen by `pick`. Returns whether there was any.
    @discardableResult
    func step(pick: @escaping (Int) -> Int = { _ in 0 }) -> Bool {
        var choices: [() -> Void] = []
        if !diskWork.isEmpty { choices.append { [self] in diskWork.removeFirst()() } }
        if !worker.diskWork.isEmpty { choices.append(worker.workDisk) }
        choices += answers.indices.map { place in { [self] in answers.remove(at: place)() } }
        choices += worker.liveReplies.map { place in
            { [self] in worker.advanceReply(at: place, cells: 6 - pick(6)) }
        }
        guard !choices.isEmpty else { return false }
        choices[pick(choices.count)]()
        check(disk.temporarySize <= limits.temporary, "the temporary tier is past its limit")
        return true
    }

    /// Does all that is due until nothing is, without moving the clock.
    func settle(until isDone: () -> Bool = { false }) {
        for _ in 0..<10_000 where isDone() || !step() { return }
        check(false, "it never comes to rest")
    }

    /// Moves the clock on, and rings each alarm at its time. `between` is called after each.
    func wait(_ time: Milliseconds, between: (() -> Void)? = nil) {
        let end = now + time
        for _ in 0..<1000 {
            (between ?? { self.settle() })()
            guard let next = (cache.deadlines + [worker.wakeAt]).compactMap(\.self).min(), next <= end else {
                return now = end
            }
            now = max(now, next)
            if worker.wakeAt ?? .max <= now { worker.wake() }
            cache.invalidate(.plan)
            plan([])
        }
        check(false, "an alarm rings without end")
    }

    // MARK: The shell

    func fetch(_ bytes: Range<ByteCount>, of rendition: RenditionID) -> ModelServer.Reply {
        fetches.append((rendition, bytes, now))
        let isCurrent = disk.copies[rendition]?.edition == server.edition(of: rendition)
        let again = AudioBlock.indices(of: bytes).filter { isCurrent && disk.has($0, of: rendition) }
        check(again.isEmpty || disk.hasFailedToAnswer, "cells \(again) of \(rendition) are fetched again")
        return server.reply(to: bytes, of: rendition, injectedFault())
    }

    func announce(_ rendition: RenditionID) {
        diskWork.append { [unowned self] in read([rendition]) }
    }

    private func read(_ renditions: [RenditionID]) {
        let removed = renditions.filter { disk.copies[$0] == nil }
        send(.copiesChanged(renditions.compactMap { disk.copies[$0] }, removed: removed))
    }

    private func plan(_ effects: [Cache.Effect]) {
        cache.review()
        for effect in effects + cache.note(upcomingPlayback, at: now) + cache.plan(at: now) {
            perform(effect)
        }
    }

    private func perform(_ effect: Cache.Effect) {
        switch effect {
        case .fill(let rendition, let bytes, let token):
            checkMayFetch(rendition)
            fills[token] = (rendition, nil)
            fills[token]?.read = worker.store(bytes, of: rendition) { [unowned self] fault in
                fills[token] = nil
                diskWork.append { [unowned self] in
                    read([rendition])
                    send(fault.map { .failed($0, token) } ?? .filled(token))
                }
            }
            check(fills.count <= Cache.downloadsAtOnce + 1, "too many transfers")
        case .check(let rendition, _, _, let token):
            diskWork.append { [unowned self] in send(checked(rendition, for: token)) }
        case .saveOfflineData(let item, _):
            answers.append { [unowned self] in
                if server.isReachable { updatedOfflineData.append(item) }
                send(.savedOfflineData(isDone: server.isReachable))
            }
        case .lookUp(let id, let token):
            answers.append { [unowned self] in
                let item = server.isReachable ? server.items.first { $0.id == id } : nil
                send(item.map { .found($0, for: token) } ?? .failed(.offline, token))
            }
        case .stop(let token):
            if let read = fills.removeValue(forKey: token)?.read { worker.close(read) }
        case .change(let changes, let token):
            for case .remove(let rendition) in changes where isDownloaded(rendition) {
                check(false, "\(rendition) was downloaded, and is evicted")
            }
            diskWork.append { [unowned self] in
                for change in changes { disk.apply(change) }
                read(changes.map(\.rendition))
                send(.changed(token, isDone: true))
            }
        case .saveDownloads(let changed, let removed):
            for download in changed { asked[download.item.id] = download }
            for item in removed {
                asked[item] = nil
                disk.downloads[item] = nil
            }
            if disk.isFull, changed.contains(where: { disk.downloads[$0.item.id] == nil }) {
                return diskWork.append { [unowned self] in send(.notSaved) }
            }
            for download in changed { disk.downloads[download.item.id] = download }
        case .saveSettings(let settings):
            disk.settings = settings
        case .probe(let token):
            answers.append { [unowned self] in
                send(.probed(token, isLocal: server.isReachable ? server.seesClientOnLAN : nil))
            }
        case .takeLead:
            answers.append { [unowned self] in send(.leads(true)) }
        }
    }

    private func checkMayFetch(_ rendition: RenditionID) {
        guard !everQueued.contains(rendition.item) else { return }
        let download = asked[rendition.item]
        check(download?.isCancelled == false, "\(rendition) is fetched though nobody wants it")
        check(network != .mobile || download?.waitsForWiFi != true, "\(rendition) does not wait for Wi-Fi")
    }

    private func checked(_ rendition: RenditionID, for token: RequestToken) -> Cache.Event {
        guard server.isReachable else { return .failed(.offline, token) }
        guard let edition = server.edition(of: rendition) else { return .failed(.changed, token) }
        let hashes = (0..<edition.segmentCount).map { disk.segment($0, of: rendition)?.cells.hash ?? "" }
        return .checked(server.manifest(of: edition), hashes: hashes, for: token)
    }

    private func isDownloaded(_ rendition: RenditionID) -> Bool {
        let download = asked[rendition.item]
        return disk.copies[rendition]?.isKept == true && download?.isCancelled == false
            && download?.rendition == rendition
    }
}
