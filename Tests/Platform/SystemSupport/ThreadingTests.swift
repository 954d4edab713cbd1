import Dispatch
import TestSupport
import Testing

@testable import SystemSupport

@Suite struct ThreadingTests {
    @Test func interactiveWorkGoesAheadOfBackgroundWork() async throws {
        let queue = WorkQueue(name: "test", threadLimit: 1, idleTimeout: .seconds(1)) {}
        let order = Shared<[String]>([])
        let release = DispatchSemaphore(value: 0)
        queue.submit(.interactive) { _ in release.wait() }
        queue.submit(.background) { _ in order.update { $0.append("scan") } }
        queue.submit(.interactive) { _ in order.update { $0.append("listener") } }
        release.signal()
        try await eventually { order.value.count == 2 }
        #expect(order.value == ["listener", "scan"])
    }

    @Test func drainingReleasesEveryResource() async throws {
        final class Resource {
            let alive: Shared<Int>
            init(_ alive: Shared<Int>) {
                self.alive = alive
                alive.update { $0 += 1 }
            }
            deinit { alive.update { $0 -= 1 } }
        }
        let alive = Shared(0)
        let pool = ThreadPool(name: "test", threads: 3) { Resource(alive) }
        try await withThrowingDiscardingTaskGroup { group in
            for _ in 0..<200 { group.addTask { try await pool.run { _ in } } }
        }
        #expect((1...3).contains(alive.value))
        await pool.drain()
        #expect(alive.value == 0)
    }

    @Test func sharedWorkIsCancelledWithItsLastCaller() async throws {
        let work = SharedWork<Int>()
        let isStarted = Shared(false)
        let caller = Task {
            try await work.run(1) {
                isStarted.update { $0 = true }
                try await Task.sleep(for: .seconds(3600))
            }
        }
        try await eventually { isStarted.value }
        caller.cancel()
        await #expect(throws: CancellationError.self) { try await caller.value }
        try await work.run(1) {}
    }
}
