import EarshotModel

/// When a line of a transcript, or a chapter, begins.
public struct Cue: Equatable, Sendable {
    public let start: Milliseconds
    /// An estimated time is good enough to light a line, but no place to seek to.
    public let isExact: Bool

    public init(start: Milliseconds, isExact: Bool) {
        self.start = start
        self.isExact = isExact
    }
}

/// Where the playing item is in its transcript.
public struct TranscriptView: Equatable, Sendable {
    /// The indexes of what is being said.
    public let line: Int?
    public let chapter: Int?
    /// Whether to keep that line in the middle.
    public let isFollowing: Bool
}

/// Finds the line and the chapter that are being heard, and follows them until the listener scrolls away.
public struct TranscriptCursor: Sendable {
    public enum Event: Sendable {
        /// When each line and each chapter of an item starts, in order.
        case load(_ item: ItemID, lines: [Milliseconds], chapters: [Milliseconds])
        case scrolled
        case follow
    }

    /// An output may land a moment before the place that it was asked to seek to.
    private static let lead: Milliseconds = 100

    private var item: ItemID?
    private var lines: [Milliseconds] = []
    private var chapters: [Milliseconds] = []
    private var isFollowing = true

    mutating func handle(_ event: Event) {
        switch event {
        case .load(let new, let lines, let chapters):
            if new != item { isFollowing = true }
            item = new
            self.lines = lines
            self.chapters = chapters
        case .scrolled:
            isFollowing = false
        case .follow:
            isFollowing = true
        }
    }

    func view(of playing: ItemID?, at position: Milliseconds) -> TranscriptView {
        func current(among starts: [Milliseconds]) -> Int? {
            item == playing ? starts.lastIndex { $0 <= position + Self.lead } : nil
        }
        return TranscriptView(
            line: current(among: lines), chapter: current(among: chapters), isFollowing: isFollowing)
    }
}
