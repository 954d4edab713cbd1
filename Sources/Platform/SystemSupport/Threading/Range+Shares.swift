import Dispatch
import Foundation
import Synchronization

extension Range<Int> {
    /// Divides the range among the cores, and returns what `work` makes of each share, in order. Blocks.
    public func inShares<Value: Sendable>(
        ofAtLeast least: Int, _ work: @Sendable (Range<Int>) -> Value
    ) -> [Value] {
        let shares = Swift.min(count / least, ProcessInfo.processInfo.activeProcessorCount)
        guard shares > 1 else { return [work(self)] }

        let results = Mutex([Value?](repeating: nil, count: shares))
        DispatchQueue.concurrentPerform(iterations: shares) { share in
            let value = work(
                (lowerBound + count * share / shares)..<(lowerBound + count * (share + 1) / shares))
            results.withLock { $0[share] = value }
        }
        return results.withLock { $0.compactMap(\.self) }
    }
}
