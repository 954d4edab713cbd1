import Foundation
import TestSupport
import Testing

@testable import Networking

@Suite struct HTTPParsingTests {
    @Test func rangesCoverExactlyTheBytesThatWereAskedFor() {
        forSeeds(2000) { random in
            let length = random.number(0...30)
            var wanted: Set<Int> = []
            let specs = (0..<random.number(1...5)).map { _ in
                let first = random.number(0...35)
                let count = random.number(0...10)
                switch random.number(0...2) {
                case 0:
                    wanted.formUnion(first...(first + count))
                    return "\(first)-\(first + count)"
                case 1:
                    wanted.formUnion(first...100)
                    return "\(first)-"
                default:
                    wanted.formUnion((length - count)..<length)
                    return "-\(count)"
                }
            }
            let expected = wanted.intersection(0..<length).sorted().map(Int64.init)
            switch ByteRanges(header: "bytes=" + specs.joined(separator: ", "), length: Int64(length)) {
            case .parts(let ranges): try #require(ranges.flatMap(\.self) == expected)
            case let other: try #require(other == .unsatisfiable && expected.isEmpty)
            }
        }
    }

    @Test func aDamagedRangeNeverLeavesTheBody() {
        forSeeds(3000) { random in
            let header = String(
                decoding: random.damage("bytes=0-9,-9223372036854775807,50-".utf8), as: UTF8.self)
            guard case .parts(let ranges) = ByteRanges(header: header, length: 100) else { return }
            try #require(ranges.allSatisfy { !$0.isEmpty && $0.clamped(to: 0..<100) == $0 })
        }
    }

    @Test func tooManyRangesGetTheWholeBody() {
        let specs = (0...ByteRanges.countLimit).map { "\($0 * 2)-\($0 * 2)" }
        #expect(ByteRanges(header: "bytes=" + specs.joined(separator: ","), length: 100) == .whole)
    }

    @Test func anyTextSurvivesATarget() {
        func encode(_ text: String) -> String { text.utf8.map { String(format: "%%%02x", $0) }.joined() }
        forSeeds(1000) { random in
            let segment = "s" + random.text()
            let name = "n" + random.text()
            let value = random.text()
            let text = "/\(encode(segment))/end?\(encode(name))=\(encode(value))&flag"
            let target = try #require(RequestTarget(text.utf8))
            try #require(
                target.segments == [segment, "end"] && target[name] == value && target["flag"] == "")
            _ = RequestTarget(random.damage(text.utf8))
        }
    }

    @Test(arguments: ["", "a", "/%", "/%4", "/%zz", "/?a=%c3"])
    func aMalformedTargetIsRefused(text: String) {
        #expect(RequestTarget(text.utf8) == nil)
    }

    @Test func theRouterFindsParametersAndNamesOtherMethods() throws {
        var router = Router<String>()
        router.add("GET", "/albums/{album}/tracks", "tracks")
        func match(_ method: String, _ path: String) throws -> String {
            let request = Request(
                method: method, target: try #require(RequestTarget(path.utf8)), clientAddress: "")
            return switch router.match(request) {
            case .found(let name, let parameters): "\(name) \(parameters)"
            case .wrongMethod(let allowed): allowed.joined(separator: " ")
            case .notFound: "none"
            }
        }
        #expect(try match("HEAD", "/albums/7/tracks") == #"tracks ["album": "7"]"#)
        #expect(try match("POST", "/albums/7/tracks") == "GET HEAD")
        #expect(try match("GET", "/albums/7") == "none")
    }
}
