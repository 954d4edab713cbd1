import Dispatch

/// Runs what waits for a disk, in order, on a thread that is not one of Swift's few.
final class DiskQueue: SerialExecutor {
    private let queue = DispatchQueue(label: "EarshotKit.disk")

    func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        queue.async { job.runSynchronously(on: self.asUnownedSerialExecutor()) }
    }

    func run<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
        try await withCheckedThrowingContinuation { continuation in
            queue.async { continuation.resume(with: Result(catching: work)) }
        }
    }
}
