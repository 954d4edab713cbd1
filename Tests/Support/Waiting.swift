import Synchronization
import SystemSupport
import Testing

/// Waits for a condition. The limit only keeps a broken test from hanging.
public func eventually(
    sourceLocation: SourceLocation = #_sourceLocation, _ condition: () async throws -> Bool
) async throws {
    let deadline = ContinuousClock.now + .seconds(60)
    while try await !condition() {
        try #require(.now < deadline, "The condition never came true.", sourceLocation: sourceLocation)
        try await Task.sleep(for: .milliseconds(5))
    }
}

/// Runs a blocking call without holding up other tests.
public func blocking<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
    try await BlockingPool(name: "test", threads: 1).run { try work() }
}

/// A value that a test shares with the code under test.
public final class Shared<Value: Sendable>: Sendable {
    private let storage: Mutex<Value>

    public init(_ value: Value) {
        storage = Mutex(value)
    }

    public var value: Value { storage.withLock { $0 } }

    public func update(_ change: (inout Value) -> Void) {
        storage.withLock { change(&$0) }
    }
}

extension Shared<[String]> {
    /// A log that appends its lines here.
    public var log: Log {
        Log { line in self.update { $0.append(line) } }
    }
}
