import Glibc
import SystemSupport

/// Lets HTTP and HTTPS share a port: accepts each connection, and tells which it is by its first byte.
struct TLSDemultiplexer: Sendable {
    struct Arrival {
        let descriptor: Int32
        let address: sockaddr_storage
        let addressLength: socklen_t
        fileprivate let deadline: ContinuousClock.Instant
    }

    /// Of connections that have sent nothing. Past it, the one that has waited longest is closed.
    static let silentLimit = 256
    /// A TLS handshake starts with this, and no HTTP method does.
    private static let handshakeRecord: UInt8 = 0x16

    let socket: ListeningSocket
    var waitLimit = Duration.seconds(10)

    /// Runs until the task is cancelled, then closes the socket. `admit` must close the descriptors that it gets.
    func run(admit: @escaping @Sendable (Arrival, _ isTLS: Bool) -> Void) async throws {
        defer { close(socket.descriptor) }
        try await withTaskCancellationHandler {
            try await BlockingPool(name: "accept", threads: 1).run { watch(admit: admit) }
        } onCancel: {
            // This wakes the thread, which sees the socket hang up.
            shutdown(socket.descriptor, Int32(SHUT_RDWR))
        }
    }

    private func watch(admit: (Arrival, Bool) -> Void) {
        var silent: [Arrival] = []
        defer { for arrival in silent { close(arrival.descriptor) } }
        while true {
            var watched = ([socket.descriptor] + silent.map(\.descriptor)).map {
                pollfd(fd: $0, events: Int16(POLLIN), revents: 0)
            }
            poll(&watched, nfds_t(watched.count), silent.isEmpty ? -1 : 250)
            guard watched[0].revents & ~Int16(POLLIN) == 0 else { return }

            let now = ContinuousClock.now
            silent = zip(silent, watched.dropFirst()).compactMap { arrival, watch in
                if watch.revents == 0, now < arrival.deadline { return arrival }
                var first: UInt8 = 0
                if recv(arrival.descriptor, &first, 1, Int32(MSG_PEEK | MSG_DONTWAIT)) == 1 {
                    admit(arrival, first == Self.handshakeRecord)
                } else {
                    close(arrival.descriptor)
                }
                return nil
            }
            if watched[0].revents != 0, let arrival = acceptOne() { silent.append(arrival) }
            if silent.count > Self.silentLimit { close(silent.removeFirst().descriptor) }
        }
    }

    private func acceptOne() -> Arrival? {
        var address = sockaddr_storage()
        var length = socklen_t(MemoryLayout<sockaddr_storage>.size)
        let (descriptor, failure) = withUnsafeMutableBytes(of: &address) { bytes in
            (
                accept(socket.descriptor, bytes.baseAddress?.assumingMemoryBound(to: sockaddr.self), &length),
                errno
            )
        }
        guard descriptor >= 0 else {
            // The client stays in the queue, so asking again at once would spin.
            if [EMFILE, ENFILE, ENOBUFS, ENOMEM].contains(failure) { usleep(50_000) }
            return nil
        }
        _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
        return Arrival(
            descriptor: descriptor, address: address, addressLength: length, deadline: .now + waitLimit)
    }
}
