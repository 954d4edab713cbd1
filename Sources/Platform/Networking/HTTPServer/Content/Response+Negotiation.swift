import SystemSupport

extension Response {
    /// The response as this request asked for it: compressed, conditional, or in ranges.
    func negotiated(for request: Request, refuse: (Refusal) -> Response) -> Response {
        var response = encoded(for: request)
        guard status == 200, request.isRead, let tag = response.headers["ETag"],
            case .pieces(let content) = response.body, !content.isEmpty
        else { return response }
        response.headers["Accept-Ranges"] = "bytes"

        if let tags = request.headers.list("If-Match"), !tags.contains(where: { $0 == "*" || $0 == tag }) {
            return refuse(.preconditionFailed)
        }
        if let tags = request.headers.list("If-None-Match"),
            tags.contains(where: { $0 == "*" || $0 == tag || $0 == "W/\(tag)" })
        {
            // The body stays for its length. It is not sent.
            response.status = 304
            return response
        }

        guard let header = request.headers["Range"], request.headers["If-Range"] ?? tag == tag else {
            return response
        }
        switch ByteRanges(header: header, length: content.length) {
        case .whole:
            return response
        case .parts(let ranges):
            return response.limited(to: ranges, of: content)
        case .unsatisfiable:
            var refusal = refuse(.rangeNotSatisfiable)
            refusal.headers["Content-Range"] = "bytes */\(content.length)"
            return refusal
        }
    }

    private func encoded(for request: Request) -> Response {
        guard let plain = compressibleBytes else { return self }
        var response = self
        response.headers["Vary"] = "Accept-Encoding"
        response.body = .pieces([.bytes(plain)])
        guard request.headers["Range"] == nil, let (coding, bytes) = compressed(plain, for: request) else {
            return response
        }

        response.headers["Content-Encoding"] = coding
        response.headers["ETag"] = headers["ETag"].map { $0.dropLast() + "-\(coding)\"" }
        response.body = .pieces([.bytes(bytes[...])])
        return response
    }

    private func compressed(
        _ plain: ArraySlice<UInt8>, for request: Request
    ) -> (coding: String, bytes: [UInt8])? {
        if case .precompressed(_, _, let brotli?) = body, request.accepts("br") { return ("br", brotli) }
        guard request.accepts("gzip") else { return nil }
        if case .precompressed(_, let gzip, _) = body { return ("gzip", gzip) }
        return Gzip.compress(plain, level: 4).map { ("gzip", $0) }
    }

    private var compressibleBytes: ArraySlice<UInt8>? {
        if case .precompressed(let plain, _, _) = body { return plain[...] }
        guard case .pieces(let pieces) = body, pieces.count == 1, case .bytes(let bytes) = pieces[0],
            bytes.count >= Gzip.worthwhileLength, Gzip.suits(headers["Content-Type"] ?? "")
        else { return nil }
        return bytes
    }

    private func limited(to ranges: [Range<Int64>], of content: [Piece]) -> Response {
        func describe(_ range: Range<Int64>) -> String {
            "bytes \(range.lowerBound)-\(range.upperBound - 1)/\(content.length)"
        }
        func text(_ text: String) -> Piece { .bytes(ArraySlice(text.utf8)) }

        var response = self
        response.status = 206
        if ranges.count == 1 {
            response.headers["Content-Range"] = describe(ranges[0])
            response.body = .pieces(content.limited(to: ranges[0]))
            return response
        }

        let boundary = (0..<2).map { _ in String(UInt64.random(in: 0 ... .max), radix: 16) }.joined()
        let type = headers["Content-Type"] ?? "application/octet-stream"
        let parts = ranges.flatMap { range in
            let head = "--\(boundary)\r\nContent-Type: \(type)\r\nContent-Range: \(describe(range))\r\n\r\n"
            return [text(head)] + content.limited(to: range) + [text("\r\n")]
        }
        response.headers["Content-Type"] = "multipart/byteranges; boundary=\(boundary)"
        response.body = .pieces(parts + [text("--\(boundary)--\r\n")])
        return response
    }
}
