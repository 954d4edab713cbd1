import EarshotModel

// The service has an older and a newer shape for a song, and a gateway passes either on.
extension NetEase {
    struct Status: Decodable {
        let code: Int?
    }

    /// A search that finds nothing has no result, but always a code.
    struct Result<Found: Decodable>: Decodable {
        let code: Int
        let result: Found?
    }

    struct Named: Decodable {
        let name: String?
        let picUrl: String?
    }

    struct Song: Decodable {
        let id: UInt64
        let name: String
        let ar: [Named]?
        let artists: [Named]?
        let al: Named?
        let album: Named?
        let dt: Milliseconds?
        let duration: Milliseconds?
    }

    struct Album: Decodable {
        let id: UInt64
        let name: String
        let artist: Named?
        let artists: [Named]?
        let picUrl: String?
        let publishTime: Timestamp?
        let songs: LenientList<Song>?
    }

    struct Address: Decodable {
        let id: UInt64
        let url: String?
        let type: String?
        let size: Int64?
        let md5: String?
        /// For how many seconds it works.
        let expi: Int?
        let freeTrialInfo: Trial?
    }

    /// It may be the text "null". Anything else marks a clip, whether or not it says how long that is.
    struct Trial: Decodable {
        private struct Span: Decodable {
            let start: Int32
            let end: Int32
        }

        let isClip: Bool
        let length: Milliseconds?

        init(from decoder: any Decoder) {
            isClip = !["null", ""].contains(try? String(from: decoder))
            length = (try? Span(from: decoder)).flatMap {
                $0.end > $0.start ? (Milliseconds($0.end) - Milliseconds($0.start)) * 1000 : nil
            }
        }
    }
}
