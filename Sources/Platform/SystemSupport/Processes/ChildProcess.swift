import CLinux
import Glibc

/// A running program with its input and output attached. It is killed when this object goes.
///
/// Every call blocks, so a child belongs to one thread of a `ThreadPool`.
public final class ChildProcess {
    private static let cancellationCheckMilliseconds: Int32 = 50
    private static let errorOutputLimit = 2048

    private let id: pid_t
    /// The child's standard input and output. A socket, unlike a pipe, can be written without SIGPIPE.
    private let channel: Int32
    private var errorChannel: Int32?
    private var errorOutput: [UInt8] = []
    private var ending: ProcessError.Ending?
    private var buffer = [UInt8](repeating: 0, count: 64 * 1024)
    /// Output that has been received, and not yet asked for.
    private var unread: ArraySlice<UInt8> = []

    public init(_ command: Command) throws {
        let main = try Self.makeChannel()
        defer { close(main.childEnd) }
        do {
            let errors = try Self.makeChannel()
            defer { close(errors.childEnd) }
            do {
                id = try command.spawn(inputAndOutput: main.childEnd, errors: errors.childEnd)
            } catch {
                close(errors.parentEnd)
                throw error
            }
            errorChannel = errors.parentEnd
        } catch {
            close(main.parentEnd)
            throw error
        }
        channel = main.parentEnd
    }

    deinit {
        _ = stop()
        close(channel)
        if let errorChannel { close(errorChannel) }
    }

    /// Writes a message, which must be small enough for the system to buffer.
    public func send(_ bytes: [UInt8]) throws {
        guard Glibc.send(channel, bytes, bytes.count, Int32(MSG_NOSIGNAL)) == bytes.count else {
            throw unexpectedEnd()
        }
    }

    /// Reads exactly `count` bytes of output.
    public func receive(_ count: Int, by deadline: Deadline) throws -> [UInt8] {
        var bytes: [UInt8] = []
        while bytes.count < count {
            guard let more = try receive(upTo: count - bytes.count, by: deadline) else {
                throw unexpectedEnd()
            }
            bytes += more
        }
        return bytes
    }

    /// Reads one short line of output, without its end.
    public func receiveLine(by deadline: Deadline) throws -> String {
        var line: [UInt8] = []
        while case let byte = try receive(1, by: deadline), byte != [UInt8(ascii: "\n")] {
            line += byte
            guard line.count <= buffer.count else { throw ProcessError.tooMuchOutput }
        }
        return String(decoding: line, as: UTF8.self)
    }

    /// Reads all output, and throws unless the program then exits with success.
    func finish(outputLimit: Int, by deadline: Deadline) throws -> [UInt8] {
        shutdown(channel, Int32(SHUT_WR))
        var output: [UInt8] = []
        while let more = try receive(upTo: buffer.count, by: deadline) {
            output += more
            guard output.count <= outputLimit else { throw ProcessError.tooMuchOutput }
        }
        while !hasEnded(waiting: false) {
            try deadline.check()
            usleep(1000)
        }
        guard ending == .exited(0) else { throw unexpectedEnd() }
        return output
    }

    /// Returns `nil` at the end of the output.
    private func receive(upTo count: Int, by deadline: Deadline) throws -> ArraySlice<UInt8>? {
        try deadline.check()
        if unread.isEmpty { unread = try waitForOutput(by: deadline) }
        defer { unread = unread.dropFirst(count) }
        return unread.isEmpty ? nil : unread.prefix(count)
    }

    /// Returns nothing at the end of the output.
    private func waitForOutput(by deadline: Deadline) throws -> ArraySlice<UInt8> {
        while true {
            try deadline.check()
            var watched = [channel, errorChannel ?? -1].map {
                pollfd(fd: $0, events: Int16(POLLIN), revents: 0)
            }
            poll(&watched, nfds_t(watched.count), Self.cancellationCheckMilliseconds)
            if watched[1].revents != 0 { collectErrorOutput() }
            guard watched[0].revents != 0 else { continue }

            let received = recv(channel, &buffer, buffer.count, 0)
            if received < 0, errno == EINTR { continue }
            // A copy, so that the buffer stays unshared.
            return Array(buffer.prefix(max(received, 0)))[...]
        }
    }

    private func collectErrorOutput() {
        guard let descriptor = errorChannel else { return }
        let received = recv(descriptor, &buffer, buffer.count, Int32(MSG_DONTWAIT))
        if received > 0 {
            errorOutput = (errorOutput + buffer[..<received]).suffix(Self.errorOutputLimit)
        } else if received == 0 {
            close(descriptor)
            errorChannel = nil
        }
    }

    private func unexpectedEnd() -> ProcessError {
        let ending = stop()
        collectErrorOutput()
        let lastLine = errorOutput.split(separator: UInt8(ascii: "\n")).last ?? []
        return .ended(ending, lastWords: String(decoding: lastLine, as: UTF8.self))
    }

    private func stop() -> ProcessError.Ending {
        if ending == nil {
            kill(id, SIGKILL)
            _ = hasEnded(waiting: true)
        }
        return ending ?? .signalled(SIGKILL)
    }

    private func hasEnded(waiting: Bool) -> Bool {
        var status: Int32 = 0
        var result: pid_t
        repeat {
            result = waitpid(id, &status, waiting ? 0 : WNOHANG)
        } while result < 0 && errno == EINTR
        guard result != 0 else { return false }

        let signal = status & 0x7f
        ending = signal == 0 ? .exited((status >> 8) & 0xff) : .signalled(signal)
        return true
    }

    private static func makeChannel() throws(SystemError) -> (parentEnd: Int32, childEnd: Int32) {
        var ends: [Int32] = [-1, -1]
        let type = Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue)
        guard socketpair(AF_UNIX, type, 0, &ends) == 0 else { throw .last }
        return (ends[0], ends[1])
    }
}
