import EarshotKit
import Observation

/// A list from the catalog: its last copy at once, and then the server's.
@MainActor @Observable
final class RemoteList<Element: Codable & Sendable> {
    /// A key that is held down passes many rows, and nothing is fetched for those.
    private static var pause: Duration { .milliseconds(60) }

    private(set) var elements: [Element] = []
    /// What to say while there are none.
    private(set) var placeholder = ""
    let cursor = ListCursor()
    private let listening: Listening
    private let whenEmpty: String
    @ObservationIgnored private var shown: (key: String?, revision: Int, isOffline: Bool)?
    @ObservationIgnored private var reading: Task<Void, any Error>?

    init(_ listening: Listening, whenEmpty: String = "") {
        self.listening = listening
        self.whenEmpty = whenEmpty
    }

    var selected: Element? { cursor.element(of: elements) }

    /// Does nothing if it shows that already.
    func show(_ query: Query<[Element]>?) where Element: Identifiable {
        let wanted = (query?.key, listening.libraryRevision, listening.cache.isOffline)
        if let shown, shown == wanted { return }
        let isNew = query?.key != shown?.key
        shown = wanted
        reading?.cancel()
        if isNew {
            elements = []
            placeholder = query == nil ? "" : "Loading…"
            cursor.move(to: 0)
        }
        guard let query else { return }
        reading = Task {
            if isNew, let saved = await listening.catalog.saved(query) { try take(saved) }
            try await Task.sleep(for: Self.pause)
            do {
                try take(await listening.catalog.read(query))
            } catch {
                try Task.checkCancellation()
                placeholder = error is ConnectionFailure ? "Not available offline." : error.explanation
            }
        }
    }

    /// The cursor stays with what it was on.
    private func take(_ new: [Element]) throws where Element: Identifiable {
        try Task.checkCancellation()
        if let old = selected?.id, let index = new.firstIndex(where: { $0.id == old }) {
            cursor.move(to: index)
        }
        elements = new
        placeholder = whenEmpty
    }
}

extension Artist: Identifiable {}
extension Album: Identifiable {}

extension Track: Identifiable {
    public var id: ItemID { item.id }
}
