import Foundation

/// A server's news. It ends, or throws, when the connection does. Nothing is replayed, so read again after
/// connecting.
public struct ServerEvents: AsyncSequence, AsyncIteratorProtocol, Sendable {
    fileprivate let reply: HTTPTransport.Reply
    fileprivate let address: ServerAddress
    private var parser = EventParser()
    private var waiting: ArraySlice<ServerEvent> = []

    fileprivate init(reply: HTTPTransport.Reply, address: ServerAddress) {
        self.reply = reply
        self.address = address
    }

    public func makeAsyncIterator() -> Self { self }

    public mutating func next() async throws -> ServerEvent? {
        while waiting.isEmpty {
            do {
                guard let bytes = try await reply.next() else { return nil }
                waiting = parser.take(bytes)[...]
            } catch is URLError {
                throw ConnectionFailure(problem: .unreachable, address: address)
            }
        }
        return waiting.popFirst()
    }
}

extension Client {
    /// Returns once the stream is open.
    public func events() async throws -> ServerEvents {
        let address = try await addresses.address()
        // The server sends a heartbeat every 20 seconds.
        return try await once(timeout: .seconds(50)).exchange(API.events, Nothing(), Nothing()) {
            ServerEvents(reply: $0, address: address)
        }
    }
}

/// Reads server-sent events from bytes that may be cut anywhere.
struct EventParser: Sendable {
    /// A longer line is passed over.
    static let lineLimit = 64 * 1024
    private static let field = Array("data:".utf8)

    private var line: [UInt8] = []

    mutating func take(_ bytes: some Sequence<UInt8>) -> [ServerEvent] {
        var events: [ServerEvent] = []
        for byte in bytes {
            guard byte == UInt8(ascii: "\n") || byte == UInt8(ascii: "\r") else {
                if line.count <= Self.lineLimit { line.append(byte) }
                continue
            }
            defer { line = [] }
            guard line.starts(with: Self.field), line.count <= Self.lineLimit else { continue }
            // A client must ignore a kind that it does not know.
            let event = try? JSONDecoder().decode(ServerEvent.self, from: Data(line[Self.field.count...]))
            if let event { events.append(event) }
        }
        return events
    }
}
