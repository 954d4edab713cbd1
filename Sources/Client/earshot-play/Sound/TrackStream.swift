import EarshotKit
import Foundation
import Synchronization

/// One track as a file that libmpv reads, on a thread of its own that may block.
///
/// libmpv takes a failed read for the end of the track. So a read tries until it is cancelled, and the output
/// decides when to give up: only once the music has run out.
final class TrackStream: Sendable {
    private struct State {
        var position: ByteCount = 0
        var length: ByteCount?
        /// What has arrived from `position` on, and where the rest comes from.
        var arrived = Data()
        var source: AudioBytes?
        var fetch: Task<Void, Never>?
        var isCancelled = false
    }

    private let rendition: RenditionID
    private let audio: AudioCache
    private let noteFault: @Sendable (Fault?) -> Void
    private let state = Mutex(State())

    init(_ rendition: RenditionID, from audio: AudioCache, noteFault: @escaping @Sendable (Fault?) -> Void) {
        self.rendition = rendition
        self.audio = audio
        self.noteFault = noteFault
    }

    /// Returns how many bytes it has read, which at the end is none, or `nil` once it has been cancelled.
    func read(into buffer: UnsafeMutableRawBufferPointer) -> Int64? {
        if state.withLock({ $0.arrived.isEmpty && $0.position < $0.length ?? .max }) { waitForBytes() }
        let bytes: Data? = state.withLock { state in
            let bytes = state.arrived.prefix(buffer.count)
            state.arrived = state.arrived.dropFirst(bytes.count)
            state.position += ByteCount(bytes.count)
            return state.isCancelled ? nil : bytes
        }
        return bytes.map { Int64($0.copyBytes(to: buffer)) }
    }

    func seek(to target: ByteCount) -> Int64 {
        state.withLock { state in
            if (0...ByteCount(state.arrived.count)).contains(target - state.position) {
                state.arrived = state.arrived.dropFirst(Int(target - state.position))
            } else {
                state.arrived = Data()
                state.source = nil
            }
            state.position = target
        }
        return target
    }

    func length() -> Int64? {
        if state.withLock({ $0.length == nil }) { waitForBytes() }
        return state.withLock { $0.length }
    }

    /// May be called from any thread.
    func cancel() {
        let fetch = state.withLock { state in
            state.isCancelled = true
            return state.fetch
        }
        fetch?.cancel()
    }

    private func waitForBytes() {
        let done = DispatchSemaphore(value: 0)
        let fetch = Task {
            await insist()
            done.signal()
        }
        let isCancelled = state.withLock { state in
            state.fetch = fetch
            return state.isCancelled
        }
        if isCancelled { fetch.cancel() }
        done.wait()
    }

    private func insist() async {
        while !Task.isCancelled {
            do {
                try await fetch()
                return noteFault(nil)
            } catch {
                guard !Task.isCancelled else { return }
                let fault = Fault(error)
                noteFault(fault)
                try? await Task.sleep(for: .seconds(fault == .offline ? 1 : 10))
            }
        }
    }

    private func fetch() async throws {
        let (position, open) = state.withLock { ($0.position, $0.source.take()) }
        let source =
            if let open { open } else { try await audio.bytes(.from(position, upTo: nil), of: rendition) }
        let bytes = try await source.next() ?? Data()
        state.withLock {
            $0.source = source
            $0.arrived = bytes
            $0.length = source.edition.length
        }
    }
}
