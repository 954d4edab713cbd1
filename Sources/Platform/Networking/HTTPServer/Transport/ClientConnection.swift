import CLinux
import CMicrohttpd
import Glibc
import SystemSupport

/// One of libmicrohttpd's connections.
///
/// It may be used in a callback for it, or from any thread while it is suspended: the `SuspendedConnections`
/// knows when that is. At any other time it may already have been freed.
struct ClientConnection: @unchecked Sendable {
    let handle: OpaquePointer

    var headers: Headers {
        var headers: Headers = [:]
        let collect: MHD_KeyValueIterator = { context, _, name, value in
            guard let headers = context?.assumingMemoryBound(to: Headers.self), let name, let value else {
                return .YES
            }
            let field = String(cString: name)
            let text = String(cString: value)
            headers.pointee[field] = headers.pointee[field].map { "\($0), \(text)" } ?? text
            return .YES
        }
        withUnsafeMutablePointer(to: &headers) {
            _ = MHD_get_connection_values(handle, .HEADER_KIND, collect, $0)
        }
        return headers
    }

    var declaredBodyLength: Int {
        MHD_lookup_connection_value(handle, .HEADER_KIND, "Content-Length")
            .map { Int(String(cString: $0)) ?? .max } ?? 0
    }

    var clientAddress: String {
        guard let address = earshot_client_address(handle) else { return "" }
        return NetworkAddress.text(of: address) ?? ""
    }

    var isSecure: Bool {
        earshot_tls_session(handle) != nil
    }

    var clientHasLeft: Bool {
        earshot_peer_has_closed(earshot_connection_socket(handle))
    }

    func suspend() {
        MHD_suspend_connection(handle)
    }

    func resume() {
        MHD_resume_connection(handle)
    }

    /// Queues a response whose body is in memory.
    func send(status: Int, headers: Headers, bytes: ArraySlice<UInt8>) -> Bool {
        let response = bytes.withUnsafeBytes { bytes in
            let start = UnsafeMutableRawPointer(mutating: bytes.baseAddress)
            return MHD_create_response_from_buffer(bytes.count, start, .RESPMEM_MUST_COPY)
        }
        return queue(response, status: status, headers: headers)
    }

    /// Queues a response whose body the system sends from a file. The network thread would wait for a disk.
    func send(status: Int, headers: Headers, file: OpenFile, range: Range<Int64>) -> Bool {
        // libmicrohttpd closes what it is given.
        let own = file.withDescriptor { fcntl($0, F_DUPFD_CLOEXEC, 0) }
        guard own >= 0 else { return false }
        let response = MHD_create_response_from_fd_at_offset64(
            UInt64(range.count), own, UInt64(range.lowerBound))
        if response == nil { close(own) }
        return queue(response, status: status, headers: headers)
    }

    /// Queues a response whose body is asked of `source` as the client takes it.
    func send(status: Int, headers: Headers, source: any BodySource) -> Bool {
        final class Box {
            let source: any BodySource
            init(_ source: any BodySource) { self.source = source }
        }
        let read: MHD_ContentReaderCallback = { context, _, buffer, capacity in
            guard let context else { return BodyRead.failed.code }
            let source = Unmanaged<Box>.fromOpaque(context).takeUnretainedValue().source
            return source.read(into: UnsafeMutableRawBufferPointer(start: buffer, count: capacity)).code
        }
        let release: MHD_ContentReaderFreeCallback = { context in
            if let context { Unmanaged<Box>.fromOpaque(context).release() }
        }

        let box = Unmanaged.passRetained(Box(source))
        let length = source.length.map { UInt64($0) } ?? .max
        let response = MHD_create_response_from_callback(
            length, source.blockSize, read, box.toOpaque(), release)
        if response == nil { box.release() }
        return queue(response, status: status, headers: headers)
    }

    private func queue(_ response: OpaquePointer?, status: Int, headers: Headers) -> Bool {
        guard let response else { return false }
        defer { MHD_destroy_response(response) }
        // libmicrohttpd refuses a field that holds a line break, so no text can add a header.
        for (name, value) in headers.fields { MHD_add_response_header(response, name, value) }
        return MHD_queue_response(handle, UInt32(status), response) == .YES
    }
}

extension BodyRead {
    /// What a content reader returns to libmicrohttpd.
    fileprivate var code: Int {
        switch self {
        case .bytes(let count): count
        case .suspended: 0
        case .ended: -1
        case .failed: -2
        }
    }
}
