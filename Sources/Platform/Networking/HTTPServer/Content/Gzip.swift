import CZlib

enum Gzip {
    /// Less than this fits one packet anyway.
    static let worthwhileLength = 1024

    /// `level` runs from 1, the fastest, to 9, the smallest. Returns `nil` only when out of memory.
    static func compress(_ bytes: some Collection<UInt8>, level: Int32) -> [UInt8]? {
        var input = Array(bytes)
        var stream = z_stream()
        // zlib remembers where the stream is, so it must not move between the calls.
        return withUnsafeMutablePointer(to: &stream) { stream in
            let gzipWindow: Int32 = 15 + 16
            let status = deflateInit2_(
                stream, level, Z_DEFLATED, gzipWindow, 8, Z_DEFAULT_STRATEGY, ZLIB_VERSION,
                Int32(MemoryLayout<z_stream>.size))
            guard status == Z_OK else { return nil }
            defer { deflateEnd(stream) }

            var output = [UInt8](repeating: 0, count: Int(deflateBound(stream, uLong(input.count))))
            let result = input.withUnsafeMutableBufferPointer { input in
                output.withUnsafeMutableBufferPointer { output in
                    stream.pointee.next_in = input.baseAddress
                    stream.pointee.avail_in = uInt(input.count)
                    stream.pointee.next_out = output.baseAddress
                    stream.pointee.avail_out = uInt(output.count)
                    return deflate(stream, Z_FINISH)
                }
            }
            return result == Z_STREAM_END ? Array(output.prefix(Int(stream.pointee.total_out))) : nil
        }
    }

    /// Whether a media type is one that shrinks.
    static func suits(_ type: String) -> Bool {
        let essence = type.prefix { $0 != ";" }
        return essence.hasPrefix("text/") || ["json", "xml", "wasm"].contains { essence.hasSuffix($0) }
    }
}

extension Request {
    /// Whether the client takes a body in this content coding.
    func accepts(_ coding: Substring) -> Bool {
        var verdicts: [Substring: Bool] = [:]
        for member in headers.list("Accept-Encoding") ?? [] {
            let parts = member.lowercased().split(separator: ";").map(\.trimmed)
            let weight = parts.dropFirst().first.flatMap { Double($0.dropFirst("q=".count)) } ?? 1
            verdicts[parts.first ?? ""] = weight > 0
        }
        return verdicts[coding] ?? verdicts["*"] ?? false
    }
}
