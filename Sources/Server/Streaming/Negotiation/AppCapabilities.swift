/// What an app says that it can play: the `ClientInfo` of OpenSubsonic. An empty list, or a limit of 0, allows anything.
public struct AppCapabilities: Decodable, Sendable {
    struct DirectPlayProfile: Decodable {
        let containers: [String]?
        let audioCodecs: [String]?
        let protocols: [String]?
        let maxAudioChannels: Int?
    }

    struct TranscodingProfile: Decodable {
        let container: String
        let audioCodec: String?
        let `protocol`: String?
        let maxAudioChannels: Int?
    }

    struct CodecProfile: Decodable {
        let name: String
        let limitations: [Limitation]?
    }

    struct Limitation: Decodable {
        let name: String
        let comparison: String
        let values: [String]
        let required: Bool?
    }

    /// In bits a second, as is the next.
    let maxAudioBitrate: Int?
    let maxTranscodingAudioBitrate: Int?
    let directPlayProfiles: [DirectPlayProfile]?
    /// The most wanted first.
    let transcodingProfiles: [TranscodingProfile]?
    let codecProfiles: [CodecProfile]?

    /// Why the app cannot play it with any profile.
    func objection(to format: StreamFormat) -> String? {
        guard format.bitsPerSecond.isWithin(maxAudioBitrate) else { return "audio bitrate not supported" }
        let profiles = (codecProfiles ?? []).filter {
            StreamFormat.usualName(ofCodec: $0.name) == format.codec
        }
        let unmet = profiles.flatMap { $0.limitations ?? [] }.first {
            $0.required != false && !$0.isMet(by: format)
        }
        return unmet.map { "\($0.name) not supported" }
    }
}

extension AppCapabilities.DirectPlayProfile {
    func objection(to format: StreamFormat) -> String? {
        func allows(_ names: [String]?, _ name: String) -> Bool {
            names.map { $0.isEmpty || $0.contains(name) } ?? true
        }
        guard allows(protocols?.map { $0.lowercased() }, "http") else { return "protocol not supported" }
        guard allows(containers?.map(StreamFormat.usualName(ofContainer:)), format.container) else {
            return "container not supported"
        }
        guard allows(audioCodecs?.map(StreamFormat.usualName(ofCodec:)), format.codec) else {
            return "audio codec not supported"
        }
        return format.channels.isWithin(maxAudioChannels) ? nil : "audio channels not supported"
    }
}

extension AppCapabilities.TranscodingProfile {
    func allows(_ format: StreamFormat) -> Bool {
        let codec = audioCodec.flatMap { $0.isEmpty ? nil : StreamFormat.usualName(ofCodec: $0) }
        let isHTTP = [nil, "http"].contains(`protocol`?.lowercased())
        return isHTTP
            && StreamFormat.usualName(ofContainer: container) == format.container
            && [nil, format.codec].contains(codec) && format.channels.isWithin(maxAudioChannels)
    }
}

extension AppCapabilities.Limitation {
    /// One about what is not known, such as a codec's profile, counts as met.
    fileprivate func isMet(by format: StreamFormat) -> Bool {
        let facts = [
            "audioChannels": format.channels, "audioBitrate": format.bitsPerSecond,
            "audioSamplerate": format.sampleRate,
            "audioBitdepth": format.bitDepth,
        ]
        let numbers = values.compactMap { Int($0) }
        guard case let value?? = facts[name], let first = numbers.first else { return true }
        return switch comparison {
        case "Equals": numbers.contains(value)
        case "NotEquals": !numbers.contains(value)
        case "LessThanEqual": value <= first
        case "GreaterThanEqual": value >= first
        default: true
        }
    }
}

extension Int? {
    func isWithin(_ limit: Int?) -> Bool {
        guard let self, let limit, limit > 0 else { return true }
        return self <= limit
    }
}
