import EarshotModel

/// Which of the listener's episodes are new, begun and heard.
public struct EpisodesView: Equatable, Sendable {
    /// The latest first.
    public private(set) var points: [ResumePoint] = []
    /// Those that were left part-way, the last listened to first.
    public private(set) var unfinished: [ItemID] = []
    /// Those that have never been heard to their end, the newest first.
    public private(set) var unheard: [ItemID] = []
    /// Those of the unheard that have not been begun either.
    public private(set) var fresh: [ItemID] = []

    init() {}

    /// `episodes` are the newest first.
    init(of episodes: [Item], _ known: ResumePoints) {
        guard known.areKnown else { return }
        let existing = Set(episodes.map { $0.id })
        points = known.all
        unfinished = points.filter { $0.position > 0 && existing.contains($0.item) }.map { $0.item }
        unheard = known.unheard(among: episodes).map { $0.id }
        let begun = Set(unfinished)
        fresh = unheard.filter { !begun.contains($0) }
    }
}
