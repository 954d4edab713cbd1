import Foundation
import Networking
import SystemSupport
import TestSupport
import Testing

@Suite struct FileServingTests {
    let scratch: Scratch
    let content: [UInt8]
    let path: FilePath

    init() throws {
        var random = Seeded(1)
        content = (0..<125_000).flatMap { _ in withUnsafeBytes(of: random.next(), Array.init) }
        scratch = try Scratch()
        path = try scratch.write(content, to: "song")
    }

    func withClient(_ test: (RawClient) async throws -> Void) async throws {
        try await TestServer.serving { _ in
            Response(file: try OpenFile(path), type: "audio/flac", version: "v1")
        } test: {
            try await test($0.connect())
        }
    }

    @Test(arguments: [
        ("bytes=0-1", 0..<2), ("bytes=999990-", 999_990..<1_000_000), ("bytes=-10", 999_990..<1_000_000),
        ("bytes=100-99999999999999999999999", 100..<1_000_000), ("bytes=-2000000", 0..<1_000_000),
        ("BYTES=5-9, 10-19, 2000000-", 5..<20),
    ])
    func aRangeIsServed(header: String, range: Range<Int>) async throws {
        try await withClient { client in
            let reply = try await client.request("GET", "/", ["Range": header])
            #expect(reply.status == 206)
            #expect(
                reply.headers["content-range"] == "bytes \(range.lowerBound)-\(range.upperBound - 1)/1000000")
            #expect(reply.body.elementsEqual(content[range]))
        }
    }

    @Test func severalRangesAreServedAsParts() async throws {
        try await withClient { client in
            let reply = try await client.request("GET", "/", ["Range": "bytes=0-3,-2"])
            let type = try #require(reply.headers["content-type"])
            let boundary = type.trimmingPrefix("multipart/byteranges; boundary=")
            func part(_ range: ClosedRange<Int>) -> [UInt8] {
                let place = "bytes \(range.lowerBound)-\(range.upperBound)/1000000"
                let head = "--\(boundary)\r\nContent-Type: audio/flac\r\nContent-Range: \(place)\r\n\r\n"
                return Array(head.utf8) + content[range] + Array("\r\n".utf8)
            }
            #expect(reply.status == 206)
            #expect(reply.body == part(0...3) + part(999_998...999_999) + Array("--\(boundary)--\r\n".utf8))
        }
    }

    @Test(arguments: [
        (["Range": "bytes=1000000-"], 416), (["Range": "bytes=-0"], 416), (["Range": "bytes=9-1"], 200),
        (["Range": "lines=1-2"], 200), (["Range": "bytes=0-1", "If-Range": "\"v1\""], 206),
        (["Range": "bytes=0-1", "If-Range": "\"v0\""], 200),
        (["Range": "bytes=0-1", "If-Range": "W/\"v1\""], 200), (["If-None-Match": "\"v0\", W/\"v1\""], 304),
        (["If-None-Match": "*"], 304), (["If-None-Match": "\"v0\""], 200), (["If-Match": "\"v0\""], 412),
        (["If-Match": "\"v1\""], 200),
    ])
    func conditionsDecideTheStatus(headers: [String: String], status: Int) async throws {
        try await withClient { client in
            let reply = try await client.request("GET", "/", headers)
            #expect(reply.status == status)
            if status == 200 { #expect(reply.body.elementsEqual(content)) }
            if status == 416 { #expect(reply.headers["content-range"] == "bytes */1000000") }
            // Anything that should not have been sent would spoil the next reply.
            #expect(try await client.request("GET", "/", ["Range": "bytes=0-0"]).status == 206)
        }
    }

    @Test func headHasTheHeadersAndNoBody() async throws {
        try await withClient { client in
            let reply = try await client.request("HEAD", "/")
            #expect(reply.headers["content-length"] == "1000000")
            #expect(reply.headers["etag"] == "\"v1\"" && reply.headers["accept-ranges"] == "bytes")
            #expect(try await client.request("GET", "/", ["Range": "bytes=0-0"]).body == [content[0]])
        }
    }

    @Test func aFileThatIsNotInThePageCacheIsServedWhole() async throws {
        let descriptor = path.withCString { open($0, O_RDONLY) }
        defer { close(descriptor) }
        fsync(descriptor)
        posix_fadvise(descriptor, 0, 0, POSIX_FADV_DONTNEED)
        try await withClient { client in
            let reply = try await client.request("GET", "/")
            #expect(reply.body.elementsEqual(content))
        }
    }

    @Test func aFileThatShrinksEndsTheConnectionEarly() async throws {
        try await TestServer.serving { _ in
            let file = try OpenFile(path)
            try path.write(Array(content.prefix(1000)))
            return Response(file: file, type: "audio/flac", version: "v1")
        } test: { server in
            let reply = try await server.connect().request("GET", "/")
            #expect(reply.body.elementsEqual(content.prefix(1000)))
        }
    }

    @Test func textIsCompressedForThoseWhoAcceptIt() async throws {
        let text = String(repeating: "周杰倫 and Björk\n", count: 500)
        try scratch.write(text.utf8, to: "site/app.js")
        let folder = try StaticFolder(scratch.path / "site")
        try await TestServer.serving {
            folder[$0.target.segments] ?? Response(text: text)
        } test: { server in
            let client = try server.connect()
            for target in ["/app.js", "/made-now"] {
                let plain = try await client.request("GET", target, ["Accept-Encoding": "br, gzip;q=0"])
                #expect(plain.text == text && plain.headers["content-encoding"] == nil)

                let packed = try await client.request("GET", target, ["Accept-Encoding": "br, GZIP;q=0.5"])
                #expect(
                    packed.headers["content-encoding"] == "gzip"
                        && packed.headers["vary"] == "Accept-Encoding")
                #expect(
                    try await run("gzip", ["-dc", scratch.write(packed.body, to: "reply.gz")])
                        == Array(text.utf8))
                if target == "/app.js" { #expect(packed.headers["etag"] != plain.headers["etag"]) }
            }
        }
    }
}
