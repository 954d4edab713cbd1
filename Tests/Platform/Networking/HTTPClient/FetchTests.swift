import TestSupport
import Testing

@testable import Networking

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

    @Test(arguments: [["Retry-After": "120"], ["X-RateLimit-Remaining": "0", "X-RateLimit-Reset-In": "120"]])
    func aPauseThatAServiceAsksForHoldsBackLaterRequestsToo(headers: [String: String]) async throws {
        try await TestServer.serving { _ in
            var response = Response(status: headers.count == 1 ? 429 : 200)
            for (name, value) in headers { response.headers[name] = value }
            return response
        } test: { server in
            var request = try fetch(server)
            request.rateLimit = RateLimit(onePer: .zero)
            _ = try await client.send(request)
            await #expect(throws: FetchError.tooManyWaiting) { try await client.send(request) }
        }
    }

    @Test func noRequestIsTriedMoreThanTenTimes() async throws {
        let visits = Shared(0)
        try await TestServer.serving { _ in
            visits.update { $0 += 1 }
            return Response(status: 503, headers: ["Retry-After": "0"])
        } test: { server in
            var request = try fetch(server)
            request.attempts = 50
            #expect(try await client.send(request).status == 503 && visits.value == 10)
        }
    }

    @Test func pausesGrowAndAreNeverTheSameForEveryone() throws {
        let busy = Result<Fetched, any Error>.success(Fetched(status: 503, headers: [:]))
        for attempts in 1...5 {
            let pauses = (0..<20).compactMap { _ in
                Retry.pause(after: busy, attempts: attempts, limit: .seconds(60))
            }
            let longest = Duration.milliseconds(250 << attempts)
            #expect(Set(pauses).count > 1 && pauses.allSatisfy(((longest / 2)...longest).contains))
        }
    }

    @Test func anEndlessAnswerIsReadOnlyAsFastAsItIsTakenAndEndsWhenItIsDropped() async throws {
        let sent = Shared(0)
        let hasEnded = Shared(false)
        try await TestServer.serving { _ in
            let source = Source(sent: sent, hasEnded: hasEnded)
            let endless = AsyncThrowingStream<[UInt8], any Error> { source.next() }
            var response = Response(body: .stream(endless))
            response.isPaced = true
            return response
        } test: { server in
            do {
                let stream = try await client.open(fetch(server))
                var taken = 0
                while taken < 3 << 20 { taken += try #require(await stream.next()).count }
                // What the system's socket buffers hold is the rest.
                #expect(sent.value < 400)
            }
            try await eventually { hasEnded.value }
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
        let visits = Shared(0)
        let isOver = Shared(false)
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
            request.headers["Authorization"] = "key\r\nHost: other"
            request.attempts = 1
            await #expect(throws: FetchError.broken("a header holds a line break")) {
                try await client.send(request)
            }
        }
    }
}

/// Makes bytes for as long as anything holds on to it.
private final class Source: Sendable {
    let sent: Shared<Int>
    let hasEnded: Shared<Bool>

    init(sent: Shared<Int>, hasEnded: Shared<Bool>) {
        self.sent = sent
        self.hasEnded = hasEnded
    }

    deinit {
        hasEnded.update { $0 = true }
    }

    func next() -> [UInt8] {
        sent.update { $0 += 1 }
        return [UInt8](repeating: 7, count: 65_536)
    }
}
