import EarshotModel

/// Something in a list that is arranged by ids, never by indexes.
protocol IdentifiedElement {
    associatedtype Subject
    var id: ID<Subject> { get }
}

extension Entry: IdentifiedElement {}
extension Playlist: IdentifiedElement {}

extension Array where Element: IdentifiedElement {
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
