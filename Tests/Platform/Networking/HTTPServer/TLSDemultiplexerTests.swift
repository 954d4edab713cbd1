import Glibc
import TestSupport
import Testing

@testable import Networking

@Suite struct TLSDemultiplexerTests {
    /// Runs a demultiplexer that notes whether each connection is TLS, and closes it.
    func withDemultiplexer(
        waitLimit: Duration, test: (UInt16, Shared<[Bool]>) async throws -> Void
    ) async throws {
        let socket = try ListeningSocket(host: "127.0.0.1", port: 0)
        let seen = Shared<[Bool]>([])
        let task = Task {
            try await TLSDemultiplexer(socket: socket, waitLimit: waitLimit).run { arrival, isTLS in
                seen.update { $0.append(isTLS) }
                close(arrival.descriptor)
            }
        }
        defer { task.cancel() }
        try await test(socket.port, seen)
        task.cancel()
        try await task.value
    }

    @Test func silentClientsHoldUpNobodyAndDoNotPileUp() async throws {
        try await withDemultiplexer(waitLimit: .seconds(600)) { port, seen in
            let silent = try (0...TLSDemultiplexer.silentLimit).map { _ in try RawClient(port: port) }
            try await eventually { silent[0].isClosedByServer }
            try await silent[1].send("G")
            try await eventually { seen.value == [false] }

            let secure = try RawClient(port: port)
            try await secure.send("\u{16}")
            try await eventually { seen.value == [false, true] }
            #expect(!silent[2].isClosedByServer)
        }
    }

    @Test func aSilentClientIsClosedInTheEnd() async throws {
        try await withDemultiplexer(waitLimit: .milliseconds(50)) { port, seen in
            let client = try RawClient(port: port)
            try await eventually { client.isClosedByServer }
            #expect(seen.value.isEmpty)
        }
    }
}
