import Foundation

/// How often to repeat a seeded test: `usually`, or `thoroughly` under `scripts/test --thorough`.
public func repetitions(usually: Int, thoroughly: Int) -> Int {
    ProcessInfo.processInfo.environment["EARSHOT_THOROUGH"] == nil ? usually : thoroughly
}
