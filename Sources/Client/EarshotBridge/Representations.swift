import EarshotCore
import EarshotModel

// Types whose JSON is not that of their stored properties.

struct ByteRange {
    let start: ByteCount
    let end: ByteCount
}

extension Range<Int64> {
    init(representation: ByteRange) throws(JSONError) {
        guard 0 <= representation.start, representation.start <= representation.end else {
            throw .inField("end", .expected("at least start, and 0"))
        }
        self = representation.start..<representation.end
    }

    var representation: ByteRange { ByteRange(start: lowerBound, end: upperBound) }
}

extension RangeRequest {
    /// A shell passes on the `Range` header as it came.
    init(representation header: String?) {
        self.init(header: header)
    }
}

extension Handshake {
    struct Representation {
        let url: String
        let challenge: String
    }

    var representation: Representation { Representation(url: url, challenge: challenge) }
}

extension ServerDraft {
    struct Representation {
        let server: Int?
        let isAway: Bool
        let scheme: ServerAddress.Scheme
        let host: String
        let port: String
        let address: ServerAddress?
        let mistakes: [AddressForm.Mistake]
        let stage: Stage
        let failure: ConnectionFailure?
        let found: KnownServer?
    }

    var representation: Representation {
        Representation(
            server: server, isAway: isAway, scheme: form.scheme, host: form.host, port: form.port,
            address: form.wellFormed, mistakes: mistakes, stage: stage, failure: failure, found: found)
    }
}
