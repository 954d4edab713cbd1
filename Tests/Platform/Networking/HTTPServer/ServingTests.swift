import Foundation
import Networking
import SystemSupport
import TestSupport
import Testing

@Suite struct ServingTests {
    @Test func oneConnectionServesManyRequests() async throws {
        try await TestServer.serving { request in
            let body = String(decoding: request.body, as: UTF8.self)
            return Response(
                text:
                    "\(request.target.segments) \(request.target["q"] ?? "") \(body) \(request.clientAddress)"
            )
        } test: { server in
            let client = try server.connect()
            #expect(
                try await client.request("GET", "/a%2Fb/c?q=%E6%9C%88+1").text
                    == #"["a/b", "c"] 月 1  127.0.0.1"#)
            try await client.start("POST", "/d", ["Content-Length": "5"])
            try await client.send("hello")
            #expect(try await client.reply().text == #"["d"]  hello 127.0.0.1"#)
            #expect(try await client.request("GET", "/%ff").status == 400)
        }
    }

    @Test func onlySoManyConnectionsAreKeptOpenAndTheRestAreStillServed() async throws {
        try await TestServer.serving { _ in
            Response(text: "served")
        } test: { server in
            let kept = try (0..<96).map { _ in try server.connect() }
            for client in kept {
                #expect(try await client.request("GET", "/").headers["connection"] != "close")
            }

            let extra = try await server.connect().request("GET", "/")
            #expect(extra.text == "served")
            #expect(extra.headers["connection"] == "close")
            #expect(try await kept[0].request("GET", "/").headers["connection"] != "close")

            kept[0].hangUp()
            try await eventually {
                try await server.connect().request("GET", "/").headers["connection"] != "close"
            }
        }
    }

    @Test func waitingHandlersHoldUpNobody() async throws {
        let waiting = Shared(0)
        let isReleased = Shared(false)
        try await TestServer.serving { request in
            guard request.target.segments == ["slow"] else { return Response(text: "quick") }
            waiting.update { $0 += 1 }
            try await eventually { isReleased.value }
            return Response(text: "slow")
        } test: { server in
            // Many more than there are network threads.
            let slow = try (0..<40).map { _ in try server.connect() }
            for client in slow { try await client.start("GET", "/slow") }
            try await eventually { waiting.value == slow.count }

            #expect(try await server.connect().request("GET", "/").text == "quick")
            isReleased.update { $0 = true }
            for client in slow { #expect(try await client.reply().text == "slow") }
        }
    }

    @Test func aHandlerIsCancelledWhenItsClientLeaves() async throws {
        let steps = Shared<[String]>([])
        try await TestServer.serving { _ in
            steps.update { $0.append("began") }
            defer { steps.update { $0.append("ended") } }
            try await Task.sleep(for: .seconds(3600))
            return Response()
        } test: { server in
            let client = try server.connect()
            try await client.start("GET", "/")
            try await eventually { steps.value == ["began"] }
            client.hangUp()
            try await eventually { steps.value == ["began", "ended"] }
        }
    }

    @Test func aBodyPastTheLimitIsRefusedWhetherOrNotItsLengthIsDeclared() async throws {
        let size = HTTPServer.bodyByteLimit + 1
        try await TestServer.serving { _ in
            Response()
        } test: { server in
            #expect(
                try await server.connect().request("POST", "/", ["Content-Length": "\(size)"]).status == 413)

            let chunked = try server.connect()
            try await chunked.start("POST", "/", ["Transfer-Encoding": "chunked"])
            try await chunked.send(
                "\(String(size, radix: 16))\r\n\(String(repeating: "x", count: size))\r\n0\r\n\r\n")
            #expect(try await chunked.reply().status == 413)
        }
    }

    @Test func aQueryMayHaveAsManyParametersAsFitInIt() async throws {
        try await TestServer.serving { request in
            Response(headers: ["X-Count": "\(request.target.query.count)"])
        } test: { server in
            let query = (1...2000).map { "id=\($0)" }.joined(separator: "&")
            let reply = try await server.connect().request("GET", "/?\(query)")
            #expect(reply.headers["x-count"] == "2000")
        }
    }

    @Test func textCannotAddAHeader() async throws {
        try await TestServer.serving { _ in
            Response(headers: ["X-Name": "a\r\nX-Evil: b"])
        } test: { server in
            let reply = try await server.connect().request("GET", "/")
            #expect(reply.status == 200 && reply.headers["x-evil"] == nil)
        }
    }

    @Test func aBusyPortIsNamed() async throws {
        try await TestServer.serving { _ in
            Response()
        } test: { server in
            #expect(throws: ListeningSocket.Failure.portInUse) {
                try ListeningSocket(host: "127.0.0.1", port: server.port)
            }
        }
    }

    @Test func eventStreamsCostNoThreadsAndEndWithTheirClientsOrTheServer() async throws {
        let open = Shared(0)
        let streams = 400
        try await TestServer.serving { _ in
            .events { send in
                open.update { $0 += 1 }
                send(.data("one\ntwo"))
                try? await Task.sleep(for: .seconds(3600))
                open.update { $0 -= 1 }
            }
        } test: { server in
            var clients: [RawClient] = []
            for _ in 0..<streams {
                let client = try server.connect()
                try await client.start("GET", "/")
                #expect(try await client.read(through: "two\n\n").hasSuffix("data: one\ndata: two\n\n"))
                clients.append(client)
            }
            #expect(open.value == streams)
            // Other tests share this process, so the count is only sure to come down in the end.
            try await eventually { try FilePath("/proc/self/task").entries().count < streams / 2 }

            for client in clients.dropFirst(10) { client.hangUp() }
            try await eventually { open.value == 10 }
            try await server.stop()
            try await eventually { open.value == 0 }
            withExtendedLifetime(clients) {}
        }
    }
}
