import TestSupport
import Testing

@testable import Networking

@Suite struct HostLimitTests {
    func address(_ host: String) throws -> WebAddress {
        try #require(WebAddress("http://\(host)/"))
    }

    @Test func aHostThatNeverAnswersHoldsUpOnlyItsOwnRequests() async throws {
        let client = HTTPClient(userAgent: "test", allowsPrivateAddresses: true)
        let visits = Shared(0)
        let isOver = Shared(false)
        try await TestServer.serving { _ in
            visits.update { $0 += 1 }
            try await eventually { isOver.value }
            return Response(text: "late")
        } test: { slow in
            defer { isOver.update { $0 = true } }
            let stuck = Fetch(try address("127.0.0.1:\(slow.port)"), chosenBy: .user)
            let requests = (0..<300).map { _ in Task { try await client.send(stuck) } }
            defer { for request in requests { request.cancel() } }
            try await eventually { visits.value >= HTTPClient.requestsPerHost }

            try await TestServer.serving { _ in
                Response(text: "now")
            } test: { quick in
                let other = Fetch(try address("127.0.0.1:\(quick.port)"), chosenBy: .user)
                #expect(try await client.send(other).isSuccess)
            }
            var hurried = stuck
            hurried.waitLimit = .milliseconds(50)
            await #expect(throws: FetchError.timedOut) { try await client.send(hurried) }
            #expect(visits.value == HTTPClient.requestsPerHost)
        }
    }

    @Test func bothLimitsHoldAndAFailureOrACancellationFreesItsPlace() async throws {
        let limit = HostLimit(perHost: 2, total: 3)
        let running = Shared<[String]>([])
        let hosts = try ["a", "b", "c"].map(address)
        let tasks = (0..<90).map { number in
            Task {
                let host = hosts[number % 3]
                try await limit.run(for: host) {
                    running.update { list in
                        list.append(host.host)
                        #expect(list.count <= 3 && list.count { $0 == host.host } <= 2)
                    }
                    await Task.yield()
                    running.update { list in
                        if let place = list.firstIndex(of: host.host) { list.remove(at: place) }
                    }
                    if number % 4 == 0 { throw FetchError.refused }
                }
            }
        }
        for number in stride(from: 0, to: tasks.count, by: 5) { tasks[number].cancel() }
        for task in tasks { _ = await task.result }

        // With a deadline that has passed, these start only if all three places are free.
        try await limit.run(for: hosts[0], startingBy: .now) {
            try await limit.run(for: hosts[0], startingBy: .now) {
                try await limit.run(for: hosts[1], startingBy: .now) {
                    _ = await #expect(throws: FetchError.timedOut) {
                        try await limit.run(for: hosts[2], startingBy: .now) {}
                    }
                }
            }
        }
    }
}
