import EarshotModel

/// Something in a list that is arranged by ids, never by indexes.
protocol Arranged {
    associatedtype Subject
    var id: ID<Subject> { get }
}

extension Entry: Arranged {}
extension Playlist: Arranged {}

extension Array where Element: Arranged {
    typealias ElementID = ID<Element.Subject>

    func index(of id: ElementID?) -> Int? {
        id == nil ? nil : firstIndex { $0.id == id }
    }

    /// `nil` for the last.
    func id(after id: ElementID) -> ElementID? {
        index(of: id).flatMap { self[safe: $0 + 1]?.id }
    }

    /// At the end if `next` is not there.
    mutating func insert(_ elements: [Element], before next: ElementID?) {
        insert(contentsOf: elements, at: index(of: next) ?? count)
    }

    @discardableResult
    mutating func remove(_ ids: [ElementID]) -> [Element] {
        let ids = Set(ids)
        let removed = filter { ids.contains($0.id) }
        if !removed.isEmpty { removeAll { ids.contains($0.id) } }
        return removed
    }

    mutating func move(_ ids: [ElementID], before next: ElementID?) {
        guard !ids.contains(where: { $0 == next }) else { return }
        insert(remove(ids), before: next)
    }
}

extension Array {
    /// The first of each key, in their order.
    func uniqued<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
        var seen: Set<Key> = []
        return filter { seen.insert(key($0)).inserted }
    }

    /// Like `sorted`, but moves only indices. For large values that is quicker, and far less code in Wasm.
    func ordered(by precedes: (Element, Element) -> Bool) -> [Element] {
        order(of: count) { precedes(self[$0], self[$1]) }.map { self[$0] }
    }
}

@inline(never)
private func order(of count: Int, by precedes: (Int, Int) -> Bool) -> [Int] {
    (0..<count).sorted(by: precedes)
}
