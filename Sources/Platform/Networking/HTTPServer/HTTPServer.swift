import CMicrohttpd
import Foundation

/// Serves HTTP/1.1 with libmicrohttpd, and hands each request to a `Responder` as a task.
///
/// The network threads only move bytes. While a task works, its connection is suspended.
public struct HTTPServer: Sendable {
    public struct CannotStart: Error, CustomStringConvertible {
        public let description = "the HTTP server could not start its threads"
    }

    public static let bodyByteLimit = 4 * 1024 * 1024
    /// libmicrohttpd's memory for one connection, which bounds a request's line and headers. The system provides
    /// only the pages that are used, unless the connection is kept open: see `KeptConnections`.
    static let connectionByteLimit = 384 * 1024
    static let connectionLimit = 4096
    static let idleSeconds = 120
    private static let tlsVersions = "NORMAL:-VERS-ALL:+VERS-TLS1.3:+VERS-TLS1.2"
    private static let departureCheckInterval = Duration.seconds(1)

    private let socket: ListeningSocket
    private let tls: TLSCredentials?
    private let context: HTTPExchange.Context

    /// With `tls`, the one port serves both HTTP and HTTPS.
    public init(
        socket: ListeningSocket, tls: TLSCredentials? = nil, trustedProxies: [AddressRange] = [],
        responder: some Responder
    ) {
        self.socket = socket
        self.tls = tls
        self.context = HTTPExchange.Context(responder: responder, tls: tls, trustedProxies: trustedProxies)
    }

    /// Serves until the task is cancelled, then ends every request and closes the socket. Call it once.
    public func run() async throws {
        var daemons: [Daemon] = []
        let outcome = await Result(awaiting: {
            let plain = try startDaemon(tls == nil ? .listening : .plain)
            daemons.append(plain)
            guard let tls else { return await watchForDepartures() }
            let secure = try startDaemon(.secure(tls))
            daemons.append(secure)
            async let _: Void = watchForDepartures()
            try await TLSDemultiplexer(socket: socket).run { arrival, isTLS in
                (isTLS ? secure : plain).add(arrival)
            }
        })
        await context.suspended.close()
        try await context.disk.run { [daemons] in
            for daemon in daemons { MHD_stop_daemon(daemon.handle) }
        }
        try outcome.get()
    }

    private func watchForDepartures() async {
        while case .success = await Result(awaiting: {
            try await Task.sleep(for: Self.departureCheckInterval)
        }) {
            context.suspended.cancelTasksWhoseClientsLeft()
        }
    }

    private struct Daemon: @unchecked Sendable {
        enum Role {
            case listening
            /// These two are handed their connections.
            case plain
            case secure(TLSCredentials)
        }

        let handle: OpaquePointer

        /// At its limit of connections, libmicrohttpd closes the descriptor.
        func add(_ arrival: TLSDemultiplexer.Arrival) {
            withUnsafeBytes(of: arrival.address) { bytes in
                let address = bytes.baseAddress?.assumingMemoryBound(to: sockaddr.self)
                _ = MHD_add_connection(handle, arrival.descriptor, address, arrival.addressLength)
            }
        }
    }

    private func startDaemon(_ role: Daemon.Role) throws(CannotStart) -> Daemon {
        func option(
            _ name: MHD_OPTION, _ value: Int, _ pointer: UnsafeMutableRawPointer? = nil
        ) -> MHD_OptionItem {
            MHD_OptionItem(option: name, value: value, ptr_value: pointer)
        }
        let contextPointer = Unmanaged.passUnretained(context).toOpaque()
        var options = [
            option(.THREAD_POOL_SIZE, min(max(ProcessInfo.processInfo.activeProcessorCount, 2), 8)),
            option(.CONNECTION_LIMIT, Self.connectionLimit),
            option(.CONNECTION_MEMORY_LIMIT, Self.connectionByteLimit),
            option(.CONNECTION_TIMEOUT, Self.idleSeconds),
            option(.URI_LOG_CALLBACK, unsafeBitCast(Self.requestBegan, to: Int.self), contextPointer),
            option(.NOTIFY_COMPLETED, unsafeBitCast(Self.requestEnded, to: Int.self)),
            option(.NOTIFY_CONNECTION, unsafeBitCast(Self.connectionChanged, to: Int.self), contextPointer),
        ]
        var texts: [UnsafeMutablePointer<CChar>?] = []
        defer { for text in texts { free(text) } }
        var flags = MHD_ALLOW_SUSPEND_RESUME.rawValue
        switch role {
        case .listening:
            flags |= MHD_USE_EPOLL_INTERNAL_THREAD.rawValue
            options.append(option(.LISTEN_SOCKET, Int(socket.descriptor)))
        case .plain:
            flags |= MHD_USE_EPOLL_INTERNAL_THREAD.rawValue | MHD_USE_NO_LISTEN_SOCKET.rawValue
        case .secure(let tls):
            // Under epoll, libmicrohttpd 0.9.75 spins while a handshake waits for its client.
            flags |= MHD_USE_POLL_INTERNAL_THREAD.rawValue | MHD_USE_NO_LISTEN_SOCKET.rawValue
            flags |= MHD_USE_TLS.rawValue
            let first = tls.current
            texts = [strdup(first.chain), strdup(first.key), strdup(Self.tlsVersions)]
            options += [
                option(.HTTPS_MEM_CERT, 0, texts[0]),
                option(.HTTPS_MEM_KEY, 0, texts[1]),
                option(.HTTPS_PRIORITIES, 0, texts[2]),
            ]
        }
        options.append(option(.END, 0))
        let handle = options.withUnsafeMutableBufferPointer { options in
            let arguments: [any CVarArg] = [
                MHD_OPTION.ARRAY.rawValue, Int(bitPattern: options.baseAddress), MHD_OPTION.END.rawValue,
            ]
            return withVaList(arguments) {
                MHD_start_daemon_va(flags, 0, nil, nil, Self.requestAdvanced, nil, $0)
            }
        }
        guard let handle else { throw CannotStart() }
        return Daemon(handle: handle)
    }
}

// libmicrohttpd's callbacks. It keeps the pointer that the first returns, and passes it to the others.
extension HTTPServer {
    private typealias BeginCallback =
        @convention(c) (UnsafeMutableRawPointer?, UnsafePointer<CChar>?, OpaquePointer?) ->
        UnsafeMutableRawPointer?

    /// The only callback that sees the target before libmicrohttpd has decoded it.
    private static let requestBegan: BeginCallback = { context, target, connection in
        guard let context, let target, let connection else { return nil }
        let exchange = HTTPExchange(
            target: RequestTarget(UnsafeRawBufferPointer(start: target, count: strlen(target))),
            on: ClientConnection(handle: connection),
            context: Unmanaged<HTTPExchange.Context>.fromOpaque(context).takeUnretainedValue())
        // It would go on to parse the query too, in the connection's memory, and hang if some hundreds of
        // parameters filled that. The text is in its own writable buffer, so this leaves it an empty query.
        if let mark = strchr(target, Int32(UInt8(ascii: "?"))) { mark[1] = 0 }
        return Unmanaged.passRetained(exchange).toOpaque()
    }

    private static let requestAdvanced: MHD_AccessHandlerCallback = {
        _, _, _, method, _, upload, count, slot in
        guard let pointer = slot?.pointee, let method, let count else { return .NO }
        let exchange = Unmanaged<HTTPExchange>.fromOpaque(pointer).takeUnretainedValue()
        let bytes = UnsafeRawBufferPointer(start: upload, count: count.pointee)
        count.pointee = 0
        return exchange.advance(method: String(cString: method), upload: bytes) ? .YES : .NO
    }

    /// Called before a connection's handshake, and when it has closed.
    private static let connectionChanged: MHD_NotifyConnectionCallback = {
        context, connection, slot, change in
        guard let context, let connection, let slot else { return }
        let shared = Unmanaged<HTTPExchange.Context>.fromOpaque(context).takeUnretainedValue()
        if change == .CONNECTION_NOTIFY_STARTED {
            slot.pointee = shared.tls?.present(on: connection).map { Unmanaged.passRetained($0).toOpaque() }
        } else {
            shared.kept.remove(ClientConnection(handle: connection))
            if let held = slot.pointee { Unmanaged<TLSCredentials.Loaded>.fromOpaque(held).release() }
        }
    }

    private static let requestEnded: MHD_RequestCompletedCallback = { _, _, slot, _ in
        guard let pointer = slot?.pointee else { return }
        slot?.pointee = nil
        Unmanaged<HTTPExchange>.fromOpaque(pointer).takeRetainedValue().finish()
    }
}
