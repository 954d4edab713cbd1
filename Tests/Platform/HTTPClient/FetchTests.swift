import HTTPServer
import TestSupport
import Testing

@testable import HTTPClient

@Suite struct FetchTests {
    let client = HTTPClient(userAgent: "test", allowsPrivateAddresses: false)

    func fetch(
        _ server: TestServer, host: String = "127.0.0.1", by origin: Fetch.Origin = .owner
    ) throws -> Fetch {
        Fetch(try #require(WebAddress("http://\(host):\(server.port)/")), chosenBy: origin)
    }

    @Test(arguments: ["127.0.0.1", "localhost", "2130706433", "0x7f.1"])
    func aUsersAddressNeverReachesThisMachineHoweverItIsSpelled(host: String) async throws {
        let visits = Shared(0)
        try await TestServer.serving { _ in
            visits.update { $0 += 1 }
            return Response(text: "private")
        } test: { server in
            let request = try fetch(server, host: host, by: .user)
            await #expect(throws: FetchError.privateAddress) { try await client.send(request) }
            #expect(visits.value == 0)

            let trusting = HTTPClient(userAgent: "test", allowsPrivateAddresses: true)
            #expect(try await trusting.send(request).body == Array("private".utf8))
            #expect(try await client.send(fetch(server, host: host, by: .owner)).isSuccess)
        }
    }

    @Test func aRequestThatWouldWaitTooLongForItsTurnIsRefusedUnsent() async throws {
        let visits = Shared(0)
        try await TestServer.serving { _ in
            visits.update { $0 += 1 }
            return Response(status: 503)
        } test: { server in
            var request = try fetch(server)
            request.rateLimit = RateLimit(onePer: .seconds(3600))
            let limited = request
            await #expect(throws: FetchError.tooManyWaiting) { try await client.send(limited) }
            #expect(visits.value == 1)
        }
    }

    @Test func aBusyServerIsAskedAgainButNotForEver() async throws {
        let visits = Shared(0)
        try await TestServer.serving { _ in
            visits.update { $0 += 1 }
            var response = visits.value == 5 ? Response(text: "now") : Response(status: 429)
            response.headers["Retry-After"] = "0"
            return response
        } test: { server in
            let request = try fetch(server)
            #expect(try await client.send(request).status == 429)
            #expect(visits.value == 3)
            #expect(try await client.send(request).status == 200)
        }
    }

    @Test(arguments: [
        (["retry-after-ms": "250", "retry-after": "9"], Duration.milliseconds(250)),
        (["retry-after": "9"], .seconds(9)), (["retry-after": "Thu, 01 Jan 1970 00:02:00 GMT"], .seconds(20)),
        (["retry-after": "-1"], nil), (["retry-after": "inf"], nil), ([:], nil),
    ])
    func aServerIsGivenThePauseThatItAsksFor(headers: [String: String], pause: Duration?) {
        #expect(Retry.requestedPause(in: headers, now: 100) == pause)
    }

    @Test func aLargeAnswerIsRefused() async throws {
        try await TestServer.serving { _ in
            Response(text: String(repeating: "a", count: 100_000))
        } test: { server in
            var request = try fetch(server)
            request.byteLimit = 99_999
            await #expect(throws: FetchError.tooLarge(limit: 99_999)) { try await client.send(request) }
        }
    }

    @Test func aSilentServerIsGivenUpOnOrLeftWhenTheTaskIsCancelled() async throws {
        let (visits, isOver) = (Shared(0), Shared(false))
        try await TestServer.serving { _ in
            visits.update { $0 += 1 }
            try await eventually { isOver.value }
            return Response(text: "late")
        } test: { server in
            defer { isOver.update { $0 = true } }
            let patient = try fetch(server)
            let task = Task { try await client.send(patient) }
            try await eventually { visits.value == 1 }
            task.cancel()
            await #expect(throws: CancellationError.self) { try await task.value }

            var hurried = patient
            hurried.timeLimit = .milliseconds(50)
            await #expect(throws: FetchError.timedOut) { try await client.send(hurried) }
        }
    }

    @Test func aHeaderCannotSmuggleAnother() async throws {
        try await TestServer.serving { _ in
            Response(text: "")
        } test: { server in
            var request = try fetch(server)
            (request.headers["Authorization"], request.attempts) = ("key\r\nHost: other", 1)
            await #expect(throws: FetchError.broken("a header holds a line break")) {
                try await client.send(request)
            }
        }
    }
}
