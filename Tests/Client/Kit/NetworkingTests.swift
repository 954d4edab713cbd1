import Foundation
import TestSupport
import Testing

@testable import EarshotKit

struct NetworkingTests {
    @Test func onlyAFailedConnectionCountsAsOffline() throws {
        let address = try #require(ServerAddress("http://localhost:1"))
        #expect(Fault(ConnectionFailure(problem: .unreachable, address: address)) == .offline)
        #expect(Fault(CocoaError(.coderInvalidValue)) == .unexpected)
        #expect(TransferFault(StorageError.inUse(URL(filePath: "/"))) == .unexpected)
    }

    @Test func eventsAreTheSameHoweverTheBytesAreCut() {
        forSeeds(50) { random in
            var parser = EventParser()
            let noise = [
                ": heartbeat", "retry: 3", "", #"data: {"kind":"fromTheFuture"}"#, "data: {", "data:\u{FFFD}",
            ]
            let kinds = (0..<20).compactMap { _ in ServerEvent.Kind.allCases.randomElement(using: &random) }
            let lines = kinds.flatMap {
                [noise.randomElement(using: &random) ?? "", #"data: {"kind":"\#($0.rawValue)"}"#]
            }
            let text = lines.map { $0 + (["\n", "\r\n", "\r"].randomElement(using: &random) ?? "") }.joined()
            var bytes = Array(text.utf8)[...]
            var events: [ServerEvent] = []
            while !bytes.isEmpty {
                let count = Int.random(in: 1...min(40, bytes.count), using: &random)
                events += parser.take(bytes.prefix(count))
                bytes.removeFirst(count)
            }
            try #require(events.map(\.kind) == kinds)
        }
    }

    @Test func aLineThatIsTooLongIsPassedOver() {
        var parser = EventParser()
        let event = #"data: {"kind":"queueChanged"}"#
        let text = event + String(repeating: " ", count: EventParser.lineLimit) + "\n" + event + "\n"
        #expect(parser.take(text.utf8).count == 1)
    }

    @Test func anyTextStaysInItsOwnPlaceInAnAddress() {
        forSeeds(50) { random in
            let pieces = ["..", "/", "?", "#", "&", "=", "+", "%2F", " ", "月", "\n", "{item}", "a"]
            let text = (0..<4).compactMap { _ in pieces.randomElement(using: &random) }.joined()
            let address = try #require(ServerAddress("http://nas.local:8765/music"))

            let search = try API.suggest.url(at: address, SearchQuery(q: text))
            try #require(
                URLComponents(url: search, resolvingAgainstBaseURL: false)?.queryItems == [
                    .init(name: "q", value: text)
                ])
            let steps = try API.item.url(at: address, ItemPath(item: ItemID(rawValue: text))).absoluteString
                .split(separator: "/")
            try #require(
                steps.map { $0.removingPercentEncoding } == [
                    "http:", "nas.local:8765", "music", "api", "v1", "items", text,
                ])
        }
    }
}
