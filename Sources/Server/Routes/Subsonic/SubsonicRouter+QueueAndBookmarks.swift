import EarshotAPI
import EarshotModel
import Library
import Listening
import Text

extension SubsonicRouter {
    /// Where a listener has got to: the queue, and bookmarks.
    mutating func addQueueAndBookmarkRoutes() {
        read("getPlayQueue", as: "playQueue") { _, library in
            try library.playQueue { ["current": $0.recordings[$0.index].item.id] }
        }
        read("getPlayQueueByIndex", as: "playQueueByIndex") { _, library in
            try library.playQueue { ["currentIndex": $0.index] }
        }
        addSaving("savePlayQueue") { arguments, items in
            guard let current = arguments["current"]?.nonEmpty else { return 0 }
            return items.firstIndex(of: ItemID(rawValue: current))
        }
        addSaving("savePlayQueueByIndex") { arguments, _ in try arguments.requiredNumber("currentIndex") }

        read("getBookmarks", as: "bookmarks") { _, library in
            let marked = try library.withRecordings(library.bookmarks(), of: \.item)
            let bookmarks = try zip(marked.map(\.row), library.elements(marked.map(\.recording))).map {
                (bookmark, entry) -> Element in
                [
                    "position": bookmark.position, "username": library.viewer.user.name,
                    "comment": bookmark.comment, "created": bookmark.createdAt.iso8601,
                    "changed": bookmark.changedAt.iso8601, "entry": entry,
                ]
            }
            return ["bookmark": bookmarks]
        }
        write("createBookmark", announcing: [.resumePointsChanged]) { arguments, editor in
            try editor.setBookmark(
                in: editor.library.recording(arguments.id()).item,
                at: Milliseconds(arguments.requiredNumber("position")), comment: arguments["comment"])
        }
        write("deleteBookmark", announcing: [.resumePointsChanged]) { arguments, editor in
            try editor.removeBookmark(in: editor.library.recording(arguments.id()).item)
        }
    }

    /// `current` finds the index of the item that is playing.
    private mutating func addSaving(
        _ name: String, current: @escaping @Sendable (SubsonicArguments, [ItemID]) throws -> Int?
    ) {
        write(name, announcing: [.queueChanged, .resumePointsChanged]) { arguments, editor in
            let items = arguments.items("id")
            guard !items.isEmpty else { return try editor.queue.clear() }
            guard let index = try current(arguments, items), index < items.count else {
                throw SubsonicError(.missingParameter, "The current song must be in the queue.")
            }
            try editor.queue.save(
                items, at: index, position: Milliseconds(arguments.number("position") ?? 0),
                from: arguments.app)
        }
    }
}

extension LibraryReader {
    /// The protocol wants a time and a name even for an empty one.
    fileprivate func playQueue(current: (AppQueue) -> Element) throws -> Element {
        let queue = try appQueue()
        let facts: Element = [
            "username": viewer.user.name, "changed": (queue?.changedAt ?? 0).iso8601,
            "changedBy": queue?.changedBy?.text ?? API.appName,
        ]
        guard let queue else { return facts }
        return try facts + current(queue) + ["position": queue.position, "entry": elements(queue.recordings)]
    }
}
