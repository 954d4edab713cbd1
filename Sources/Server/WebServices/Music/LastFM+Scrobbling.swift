import EarshotAPI
import EarshotModel
import Text

extension LastFM: ScrobblingService {
    public static let batchLimit = 50

    public func submit(_ listens: [Listen], token: String) async throws -> ScrobbleVerdict {
        var parameters = ["sk": token]
        for (position, listen) in listens.enumerated() {
            for (name, value) in listen.parameters {
                parameters["\(name)[\(position)]"] = value
            }
        }
        do {
            let reply: Reply = try await send(signedRequest("track.scrobble", parameters), hiding: token)
            return Self.verdict(on: reply.scrobbles.outcomes)
        } catch let refusal as Refusal {
            switch refusal.code {
            case .invalidSession, .authenticationFailed: return .wrongToken
            case .invalidParameters, .invalidResource: return .rejected
            case .invalidKey, .invalidSignature, .suspendedKey: return .paused(reason: refusal.message)
            default: throw refusal.explained
            }
        }
    }

    /// A listen that is ignored for its artist, its title or its time would be ignored again.
    private static func verdict(on outcomes: [Outcome]) -> ScrobbleVerdict {
        guard let limited = outcomes.first(where: \.isOverDailyLimit) else { return .accepted }
        return .paused(
            reason: limited.ignoredMessage?.text?.asName ?? "Daily scrobble limit exceeded",
            settled: outcomes.indices.filter { !outcomes[$0].isOverDailyLimit })
    }

    private struct Reply: Decodable {
        let scrobbles: Outcomes
    }

    /// In the order of the request. Last.fm writes a list of one as that one.
    private struct Outcomes: Decodable {
        enum CodingKeys: CodingKey {
            case scrobble
        }

        let outcomes: [Outcome]

        init(from decoder: any Decoder) throws {
            let fields = try decoder.container(keyedBy: CodingKeys.self)
            if let list = try? fields.decode([Outcome].self, forKey: .scrobble) {
                outcomes = list
            } else {
                outcomes = [try fields.decode(Outcome.self, forKey: .scrobble)]
            }
        }
    }

    private struct Outcome: Decodable {
        struct IgnoredMessage: Decodable {
            enum CodingKeys: String, CodingKey {
                case code
                case text = "#text"
            }

            let code: LenientText?
            let text: String?
        }

        let ignoredMessage: IgnoredMessage?

        var isOverDailyLimit: Bool { ignoredMessage?.code?.text == "5" }
    }
}

extension Listen {
    fileprivate var parameters: [String: String] {
        var parameters = ["artist": artist, "track": title, "timestamp": "\(startedAt / 1000)"]
        parameters["album"] = album?.nonEmpty
        parameters["albumArtist"] = albumArtist == artist ? nil : albumArtist
        parameters["duration"] = duration.map { "\(($0 + 500) / 1000)" }
        return parameters
    }
}
