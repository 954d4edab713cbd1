import Dispatch
import Library
import SystemSupport
import TestSupport
import Testing

@testable import Search

@Suite struct IndexUpdaterTests {
    @Test(.timeLimit(.minutes(5))) func everyReaderIsFreeWhileSearchesWaitForTheIndex() async throws {
        let library = try await TestLibrary()
        for number in 0..<250 { try library.add("\(number)/1.mp3", "Song", by: "Ann", on: "Album \(number)") }
        try await library.scanner.scan()

        // The only indexing thread is kept busy, so the index cannot be finished.
        let threads = BlockingPool(name: "indexing", threads: 1)
        let isBusy = Shared(false)
        let mayGoOn = DispatchSemaphore(value: 0)
        async let _: Void = threads.run {
            isBusy.update { $0 = true }
            mayGoOn.wait()
        }
        while !isBusy.value { await Task.yield() }
        let updater = IndexUpdater(musicLibrary: library.musicLibrary, threads: threads)
        let finished = Shared(0)
        let searches = (0..<8).map { _ in
            Task {
                defer { finished.update { $0 += 1 } }
                return try await updater.currentIndex().entries.count
            }
        }

        for _ in 0..<20 { try await useAllReadersAtOnce(of: library) }
        #expect(finished.value == 0)
        mayGoOn.signal()
        for search in searches { #expect(try await search.value == 1 + 2 * 250) }
    }

    /// Returns only when four reads have been open at the same time.
    private func useAllReadersAtOnce(of library: TestLibrary) async throws {
        let arrivals = DispatchGroup()
        for _ in 0..<4 { arrivals.enter() }
        try await withThrowingDiscardingTaskGroup { group in
            for _ in 0..<4 {
                group.addTask {
                    let outcome = try await library.read { _ in
                        arrivals.leave()
                        return arrivals.wait(timeout: .now() + 120)
                    }
                    try #require(outcome == .success)
                }
            }
        }
    }
}
