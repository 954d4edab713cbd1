import CMicrohttpd
import Glibc
import SystemSupport

/// A bound TCP port. Binding comes apart from serving, so that a busy port is found before anything starts.
public struct ListeningSocket: Sendable {
    public enum Failure: Error, Equatable {
        case portInUse
        case portForbidden
        /// The host is not an address of this machine.
        case unknownHost
        case other(SystemError)
    }

    let descriptor: Int32
    /// The port that was asked for, or the one that the system chose for 0.
    public let port: UInt16

    public init(host: String, port: UInt16) throws(Failure) {
        var hints = addrinfo()
        hints.ai_socktype = earshot_stream_socket
        hints.ai_flags = AI_PASSIVE | AI_NUMERICSERV
        var found: UnsafeMutablePointer<addrinfo>?
        guard getaddrinfo(host, String(port), &hints, &found) == 0, let found else { throw .unknownHost }
        defer { freeaddrinfo(found) }

        // A name such as localhost has an address of each kind, and more clients can use the IPv4 one.
        let candidates = sequence(first: found.pointee) { $0.ai_next?.pointee }
        let address = candidates.first { $0.ai_family == AF_INET } ?? found.pointee
        let type = earshot_listening_socket
        let descriptor = socket(address.ai_family, type, 0)
        guard descriptor >= 0 else { throw Failure(.last) }

        var enabled: Int32 = 1
        setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &enabled, socklen_t(MemoryLayout<Int32>.size))
        var length = address.ai_addrlen
        guard bind(descriptor, address.ai_addr, length) == 0, listen(descriptor, SOMAXCONN) == 0,
            getsockname(descriptor, address.ai_addr, &length) == 0
        else {
            let failure = Failure(.last)
            close(descriptor)
            throw failure
        }
        self.descriptor = descriptor
        // The port is in the same place in both kinds of address.
        self.port = UInt16(bigEndian: UnsafeRawPointer(address.ai_addr).load(as: sockaddr_in.self).sin_port)
    }
}

extension ListeningSocket.Failure {
    fileprivate init(_ error: SystemError) {
        switch error.number {
        case EADDRINUSE: self = .portInUse
        case EACCES: self = .portForbidden
        case EADDRNOTAVAIL, EAFNOSUPPORT: self = .unknownHost
        default: self = .other(error)
        }
    }
}
