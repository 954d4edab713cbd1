import SystemSupport
import TestSupport
import Testing

@Suite struct AsyncLockTests {
    let lock = AsyncLock()

    @Test func workPassesOneAtATime() async throws {
        let steps = Shared<[Int]>([])
        try await withThrowingDiscardingTaskGroup { group in
            for number in 0..<50 {
                group.addTask {
                    try await lock.withLock {
                        steps.update { $0.append(number) }
                        await Task.yield()
                        steps.update { $0.append(number) }
                    }
                }
            }
        }
        #expect(steps.value.count == 100)
        #expect(stride(from: 0, to: 100, by: 2).allSatisfy { steps.value[$0] == steps.value[$0 + 1] })
    }

    @Test func aCancelledCallerLeavesTheLine() async throws {
        let isInside = Shared(false)
        let first = Task {
            try await lock.withLock {
                isInside.update { $0 = true }
                try await Task.sleep(for: .seconds(3600))
            }
        }
        try await eventually { isInside.value }
        let second = Task { try await lock.withLock { 2 } }
        second.cancel()
        await #expect(throws: CancellationError.self) { try await second.value }
        first.cancel()
        #expect(try await lock.withLock { 3 } == 3)
    }
}
