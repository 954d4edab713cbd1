import Networking
import SystemSupport
import TestSupport
import Testing

@Suite struct DeferredFileTests {
    let scratch: Scratch
    let letters: FilePath

    init() throws {
        scratch = try Scratch()
        letters = try scratch.write("abcdefghij".utf8, to: "letters")
    }

    func serving(_ content: [Piece], test: (TestServer) async throws -> Void) async throws {
        try await TestServer.serving(
            { _ in Response(content: content, type: "audio/mp4", version: "v1") }, test: test)
    }

    @Test func onlyTheFilesThatARangeTouchesAreOpened() async throws {
        let opened = Shared<[Int]>([])
        let content = (0..<5).map { number in
            Piece.deferred(
                {
                    opened.update { $0.append(number) }
                    return try OpenFile(letters)
                }, 0..<10)
        }
        try await serving(content) { server in
            let client = try server.connect()
            try await client.start("HEAD", "/")
            #expect(try await client.reply(hasBody: false).headers["content-length"] == "50")
            let reply = try await client.request("GET", "/", ["Range": "bytes=28-31"])
            #expect(reply.headers["content-range"] == "bytes 28-31/50")
            #expect(reply.body.elementsEqual("ijab".utf8))
            #expect(opened.value == [2, 3])
        }
    }

    @Test(arguments: [true, false])
    func makingAFileIsCancelledWhenNobodyWaitsForIt(clientLeaves: Bool) async throws {
        let stages = Shared<[String]>([])
        let endless = Piece.deferred(
            {
                stages.update { $0.append("began") }
                defer { stages.update { $0.append("ended") } }
                try await Task.sleep(for: .seconds(3600))
                return try OpenFile(letters)
            }, 0..<10)
        try await serving([.bytes([1]), endless]) { server in
            let client = try server.connect()
            try await client.start("GET", "/")
            try await eventually { stages.value == ["began"] }
            if clientLeaves { client.hangUp() } else { try await server.stop() }
            try await eventually { stages.value == ["began", "ended"] }
        }
    }

    @Test func aFileThatCannotBeMadeEndsTheConnection() async throws {
        try await serving([.bytes([1]), .deferred({ try OpenFile(scratch.path / "none") }, 0..<10)]) {
            server in
            let reply = try await server.connect().request("GET", "/")
            #expect(reply.headers["content-length"] == "11" && reply.body.count <= 1)
        }
    }

    @Test func anyRangeOfPiecesIsThatRangeOfTheirBytes() async throws {
        let file = try OpenFile(letters)
        let content = [
            .bytes(Array("0123".utf8)[1...]), .bytes([]), .file(file, 2..<7), Piece.deferred({ file }, 1..<4),
        ]
        let whole = Array("123cdefgbcd".utf8)
        let disk = BlockingPool(name: "test", threads: 1)
        for start in 0...whole.count {
            for end in start...whole.count {
                let bytes = try await content.limited(to: Int64(start)..<Int64(end)).read(on: disk)
                #expect(bytes.elementsEqual(whole[start..<end]))
            }
        }
    }
}
