import Accounts
import EarshotAPI
import EarshotModel
import Library
import ServerCore

/// Takes a listener's changes, and tells their devices.
public struct ListeningService: Sendable {
    public let nowPlaying = NowPlayingList()
    private let musicLibrary: MusicLibrary
    private let events: EventHub

    public init(musicLibrary: MusicLibrary, events: EventHub) {
        self.musicLibrary = musicLibrary
        self.events = events
    }

    public func apply(_ batch: Operations, for viewer: Viewer) async throws -> Receipt {
        try await edit(for: viewer, announcing: Set(batch.operations.map(\.change.news))) {
            try OperationApplier($0).apply(batch.operations, sentAt: batch.sentAt)
        }
    }

    public func save(_ update: QueueUpdate, for viewer: Viewer) async throws -> QueueReceipt {
        let news: Set<ServerEvent.Kind> =
            update.takeover == nil ? [.queueChanged] : [.queueChanged, .playbackTakenOver]
        return try await edit(for: viewer, announcing: news) { try $0.queue.save(update) }
    }

    /// If the report `counts`, it also moves an episode's resume point, or ends a play of a track.
    public func note(
        _ report: PlaybackReport, of item: Item, in app: AppName, for viewer: Viewer, counts: Bool
    ) async throws {
        let isNews = nowPlaying.note(item, playback: report, in: app, for: viewer.user.id)
        guard counts, isNews else { return }
        do {
            try await store(report, of: item, for: viewer)
        } catch {
            nowPlaying.forget(app, of: viewer.user.id)
            throw error
        }
    }

    private func store(_ report: PlaybackReport, of item: Item, for viewer: Viewer) async throws {
        if item.is(.spoken) {
            // An app starts at 0, and only then seeks to where the listener was.
            guard report.state != .starting, report.position > 0 else { return }
            try await edit(for: viewer, announcing: [.resumePointsChanged]) {
                try $0.setBookmark(in: item, at: report.position, comment: nil)
            }
        } else if report.isPlay(of: item) {
            try await edit(for: viewer, announcing: [.playsChanged]) {
                try $0.recordPlays(of: [item.id], at: [])
            }
        }
    }

    /// One transaction of changes to what is the viewer's own.
    @discardableResult
    public func edit<Value: Sendable>(
        for viewer: Viewer, announcing news: Set<ServerEvent.Kind>,
        _ body: @escaping @Sendable (LibraryEditor) throws -> Value
    ) async throws -> Value {
        let value = try await musicLibrary.write(for: viewer, body)
        for kind in news { events.publish(ServerEvent(kind), to: .user(viewer.user.id)) }
        return value
    }
}

extension Change {
    fileprivate var news: ServerEvent.Kind {
        switch self {
        case .played: .playsChanged
        case .reached: .resumePointsChanged
        case .rate, .setFavourite: .marksChanged
        default: .playlistsChanged
        }
    }
}
