import EarshotAPI
import EarshotModel
import Synchronization

/// Carries news of changes to whoever is listening now. Nothing is stored: an event only says when to read.
public final class EventHub: Sendable {
    public enum Audience: Sendable {
        case everyone
        case owners
        case user(UserID)

        fileprivate func includes(_ user: User?) -> Bool {
            switch self {
            case .everyone: true
            case .owners: user?.isOwner ?? false
            case .user(let id): user?.id == id
            }
        }
    }

    private struct Subscriber {
        let hears: @Sendable (Audience) -> Bool
        let continuation: AsyncStream<ServerEvent>.Continuation
    }

    /// A subscriber that falls further behind loses the oldest events.
    private static let backlogLimit = 256

    private let subscribers = Mutex<[UInt64: Subscriber]>([:])
    private let subscriptionCount = Atomic<UInt64>(0)

    public init() {}

    public func publish(_ event: ServerEvent, to audience: Audience) {
        for subscriber in subscribers.withLock({ Array($0.values) })
        where subscriber.hears(audience) {
            subscriber.continuation.yield(event)
        }
    }

    /// Every event from now on, until the stream is dropped or its task is cancelled. With no user, only
    /// those that are for everyone.
    public func subscribe(as user: User? = nil) -> AsyncStream<ServerEvent> {
        subscribe { $0.includes(user) }
    }

    /// For the server's own work: every event, whomever it is for.
    public func overhear() -> AsyncStream<ServerEvent> {
        subscribe { _ in true }
    }

    private func subscribe(_ hears: @escaping @Sendable (Audience) -> Bool) -> AsyncStream<ServerEvent> {
        let key = subscriptionCount.add(1, ordering: .relaxed).newValue
        return AsyncStream(bufferingPolicy: .bufferingNewest(Self.backlogLimit)) { continuation in
            subscribers.withLock { $0[key] = Subscriber(hears: hears, continuation: continuation) }
            continuation.onTermination = { [weak self] _ in
                self?.subscribers.withLock { _ = $0.removeValue(forKey: key) }
            }
        }
    }
}
