extension RandomAccessCollection where Index == Int {
    /// In order, with at most `size` elements in each.
    public func batches(of size: Int) -> [[Element]] {
        stride(from: startIndex, to: endIndex, by: size).map {
            Array(self[$0..<Swift.min($0 + size, endIndex)])
        }
    }
}
