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

    /// The ids that lead to `current`, in the order in which their marks count.
    var otherIDs: [String] {
        let current = current
        return ([head] + transfers.map(\.old)).filter { $0 != current }.map(\.id)
    }

    /// The head and those whose place it has taken, without the copies that have only left their marks to it.
    var replacedIDs: Set<String> { ids(leadingTo: head, through: transfers.filter(\.keepsOldID)) }

    func adding(_ transfer: Transfer, from other: IDGroup) -> IDGroup {
        IDGroup(head: head, transfers: transfers + other.transfers + [transfer])
    }

    /// The two groups that there would be if this transfer had never been made.
    func split(at transfer: Transfer) -> (returning: IDGroup, staying: IDGroup) {
        let leaving = ids(leadingTo: transfer.old, through: transfers)
        return (
            IDGroup(head: transfer.old, transfers: transfers.filter { leaving.contains($0.heir.id) }),
            IDGroup(head: head, transfers: transfers.filter { !leaving.contains($0.old.id) })
        )
    }

    private func ids(leadingTo member: Member, through transfers: [Transfer]) -> Set<String> {
        let byHeir = Dictionary(grouping: transfers, by: \.heir.id)
        var found: Set<String> = []
        var waiting = [member.id]
        while let id = waiting.popLast() {
            found.insert(id)
            waiting += byHeir[id]?.map(\.old.id) ?? []
        }
        return found
    }
}
