import Foundation
import SystemSupport
import TestSupport

/// One loopback connection that sends exactly what it is given, so that tests see the wire as it is.
final class RawClient: Sendable {
    struct Reply {
        let status: Int
        /// By lower-case name.
        let headers: [String: String]
        let body: [UInt8]

        var text: String { String(decoding: body, as: UTF8.self) }
    }

    private let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)

    init(port: UInt16) throws {
        var waitLimit = timeval(tv_sec: 60, tv_usec: 0)
        setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &waitLimit, socklen_t(MemoryLayout<timeval>.size))
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_port = port.bigEndian
        address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
        let status = withUnsafeBytes(of: &address) {
            connect(descriptor, $0.assumingMemoryBound(to: sockaddr.self).baseAddress, socklen_t($0.count))
        }
        guard status == 0 else { throw SystemError.last }
    }

    deinit {
        close(descriptor)
    }

    func send(_ text: String) async throws {
        try await blocking { _ = Glibc.send(self.descriptor, text, text.utf8.count, Int32(MSG_NOSIGNAL)) }
    }

    func start(_ method: String, _ target: String, _ headers: [String: String] = [:]) async throws {
        try await send(
            "\(method) \(target) HTTP/1.1\r\nHost: test\r\n\(headers.map { "\($0): \($1)\r\n" }.joined())\r\n"
        )
    }

    func request(_ method: String, _ target: String, _ headers: [String: String] = [:]) async throws -> Reply
    {
        try await start(method, target, headers)
        return try await reply(hasBody: method != "HEAD")
    }

    /// A body that ends early is returned as far as it came.
    func reply(hasBody: Bool = true) async throws -> Reply {
        let lines = try await read(through: "\r\n\r\n").split(separator: "\r\n")
        let status = lines.first?.split(separator: " ").dropFirst().first.flatMap { Int($0) } ?? 0
        let fields = lines.dropFirst().map { $0.split(separator: ": ", maxSplits: 1) }
        let headers = Dictionary(fields.map { ($0[0].lowercased(), String($0[1])) }) { "\($0), \($1)" }
        let length = hasBody && status != 304 ? Int(headers["content-length"] ?? "") ?? 0 : 0
        let body = try await blocking {
            var body = [UInt8](repeating: 0, count: length)
            let count = length == 0 ? 0 : recv(self.descriptor, &body, length, Int32(MSG_WAITALL))
            return Array(body.prefix(max(count, 0)))
        }
        return Reply(status: status, headers: headers, body: body)
    }

    /// Reads until `mark` has come, or the connection has closed.
    func read(through mark: String) async throws -> String {
        try await blocking {
            var bytes: [UInt8] = []
            var byte: UInt8 = 0
            while !bytes.reversed().starts(with: mark.utf8.reversed()),
                recv(self.descriptor, &byte, 1, 0) == 1
            {
                bytes.append(byte)
            }
            return String(decoding: bytes, as: UTF8.self)
        }
    }

    var isClosedByServer: Bool {
        var byte: UInt8 = 0
        return recv(descriptor, &byte, 1, Int32(MSG_PEEK | MSG_DONTWAIT)) == 0
    }

    func hangUp() {
        shutdown(descriptor, Int32(SHUT_RDWR))
    }
}
