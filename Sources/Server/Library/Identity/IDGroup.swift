/// Tracks, albums or artists that count as one for now: one that is in the library, and those that have passed
/// their marks to it, directly or through others. All of their marks are under one of their ids.
struct IDGroup {
    struct Member: Equatable {
        let id: String
        /// The scan that first gave out the id.
        let born: Int64
    }

    struct Transfer {
        let number: Int64
        let old: Member
        let heir: Member
        /// Whether the heir also takes the id under which the old one was known.
        let keepsOldID: Bool
    }

    /// The one that has not passed its marks on.
    let head: Member
    /// The latest first.
    let transfers: [Transfer]

    init(head: Member, transfers: [Transfer] = []) {
        self.head = head
        self.transfers = transfers.sorted { $0.number > $1.number }
    }

    /// `nil` with no transfers, which name no head.
    init?(transfers: [Transfer]) {
        let gone = Set(transfers.map(\.old.id))
        guard let head = transfers.first(where: { !gone.contains($0.heir.id) })?.heir else { return nil }
        self.init(head: head, transfers: transfers)
    }

    /// The member whose id is shown, and has the marks.
    var current: Member {
        let latest = Dictionary(transfers.filter(\.keepsOldID).map { ($0.heir.id, $0.old) }) { first, _ in
            first
        }
        var member = head
        while let earlier = latest[member.id] { member = earlier }
        return member
    }

    var ids: [String] { [head.id] + transfers.map(\.old.id) }

    /// The ids that lead to `current`, in the order in which their marks count.
    var otherIDs: [String] {
        let current = current
        return ids.filter { $0 != current.id }
    }

    /// The head and those whose place it has taken, without the copies that have only left their marks to it.
    var replacedIDs: Set<String> {
        let byHeir = Dictionary(grouping: transfers.filter(\.keepsOldID), by: \.heir.id)
        var found: Set<String> = []
        var waiting = [head.id]
        while let id = waiting.popLast() {
            found.insert(id)
            waiting += byHeir[id]?.map(\.old.id) ?? []
        }
        return found
    }

    func adding(_ transfer: Transfer, from other: IDGroup) -> IDGroup {
        IDGroup(head: head, transfers: transfers + other.transfers + [transfer])
    }

    /// The group that there would be if `part` had never joined it.
    func removing(_ part: IDGroup) -> IDGroup {
        let leaving = Set(part.ids)
        return IDGroup(head: head, transfers: transfers.filter { !leaving.contains($0.old.id) })
    }
}
