extension Array {
    /// Like `sorted`, but moves only indices. For large values that is quicker, and far less code in Wasm.
    func ordered(by precedes: (Element, Element) -> Bool) -> [Element] {
        order(of: count) { precedes(self[$0], self[$1]) }.map { self[$0] }
    }
}

@inline(never)
private func order(of count: Int, by precedes: (Int, Int) -> Bool) -> [Int] {
    (0..<count).sorted(by: precedes)
}
