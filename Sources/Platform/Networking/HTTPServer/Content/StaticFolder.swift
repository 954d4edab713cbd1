import Cryptography
import SystemSupport

/// A small folder of public files, held in memory with their compressed forms. `NAME.br` is the Brotli form of `NAME`.
///
/// Requests are looked up in a table, so none can name a file outside it.
public struct StaticFolder: Sendable {
    private static let fileByteLimit = 16 * 1024 * 1024
    private static let types = [
        "html": "text/html; charset=utf-8", "css": "text/css; charset=utf-8",
        "js": "text/javascript; charset=utf-8", "txt": "text/plain; charset=utf-8",
        "webmanifest": "application/manifest+json", "wasm": "application/wasm", "svg": "image/svg+xml",
        "png": "image/png",
    ]

    private var responses: [[String]: Response] = [:]

    /// Blocks while it reads the folder.
    public init(_ folder: FilePath) throws {
        try add(folder, as: [])
    }

    public subscript(segments: [String]) -> Response? {
        responses[segments]
    }

    private mutating func add(_ path: FilePath, as segments: [String]) throws {
        guard try path.status().kind == .file else {
            for name in try path.entries().map(\.name) where name.fileExtension != "br" {
                try add(path / name, as: segments + [name.description])
            }
            return
        }
        let bytes = try path.contents(limit: Self.fileByteLimit)
        let type = Self.types[path.fileExtension] ?? "application/octet-stream"
        var response = Response(bytes: bytes, type: type)
        response.headers["ETag"] = "\"\(Digest.name(of: bytes))\""
        if Gzip.suits(type), let gzip = Gzip.compress(bytes, level: 6) {
            let smallest = path.withSuffix(".br".utf8)
            let brotli = smallest.exists ? try smallest.contents(limit: Self.fileByteLimit) : nil
            response.body = .precompressed(plain: bytes, gzip: gzip, brotli: brotli)
        }
        responses[segments] = response
    }
}
