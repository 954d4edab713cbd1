import EarshotAPI
import EarshotModel
import Networking
import SystemSupport
import Text

extension StudioSettings {
    /// As a client may see them.
    public var withoutKeys: StudioSettings {
        var shown = changingKeys { _ in nil }
        shown.writer?.hasKey = writer?.key != nil
        shown.speech?.hasKey = speech?.key != nil
        return shown
    }

    /// With each value in its usual form, and none that is empty. Throws an `APIError` that names the one at fault.
    public func checked() throws(APIError) -> StudioSettings {
        var settings = self
        settings.writer = try writer?.checked(as: .writer)
        settings.speech = try speech?.checked(as: .speechService)
        settings.searxng = try WebAddress(setting: searxng, of: .service(name: "SearXNG"))?.whole
        settings.voiceHub = try WebAddress(setting: voiceHub, of: .modelHub)?.whole
        settings.paymentLink = try WebAddress(setting: paymentLink, of: .paymentLink)?.whole
        settings.wikipedia = try WebAddress(
            setting: wikipedia?.replacing("{language}", with: "language-tag"), of: .service(name: "Wikipedia")
        )?
        .whole.replacing("language-tag", with: "{language}")
        settings.voiceFolder = voiceFolder?.tidied.nonEmpty
        if let folder = settings.voiceFolder, (try? FilePath(folder).status().kind) != .folder {
            throw APIError(.folderNotFound(path: folder))
        }
        return settings
    }

    /// A key is never carried over to another host.
    func keepingKeys(of stored: StudioSettings) -> StudioSettings {
        func key(of typed: ModelService?, or stored: ModelService?) -> String? {
            let origins = [typed, stored].map { $0.flatMap { WebAddress($0.address) }?.origin }
            return (typed?.key ?? (origins[0] == origins[1] ? stored?.key : nil))?.nonEmpty
        }
        var settings = self
        settings.writer?.key = key(of: writer, or: stored.writer)
        settings.speech?.key = key(of: speech, or: stored.speech)
        return settings
    }

    func changingKeys(_ change: (String) -> String?) -> StudioSettings {
        var settings = self
        settings.writer?.key = writer?.key.flatMap(change)
        settings.speech?.key = speech?.key.flatMap(change)
        return settings
    }
}

extension ModelService {
    private static let contextRange = 1024...10_000_000
    private static let nameLengthLimit = 200
    private static let keyLengthLimit = 4096
    private static let voiceLimit = 100
    private static let operation = Pattern(#"/+(?:(?:chat/completions|audio/speech)/*)?$"#)

    fileprivate func checked(as setting: ServiceSetting) throws(APIError) -> ModelService {
        var service = self
        service.model = model.tidied
        guard
            let base = try WebAddress(
                setting: address.tidied.replacing(Self.operation, with: ""), of: setting),
            (1...Self.nameLengthLimit).contains(service.model.count)
        else { throw APIError(.addressAndModelNeeded(setting: setting)) }
        service.address = (base.path.isEmpty ? base.appending("v1") : base).whole

        service.key = key?.flattened
        service.hasKey = nil
        guard service.key.map({ $0.isASCII && $0.count <= Self.keyLengthLimit }) ?? true else {
            throw APIError(.invalidKey(setting: setting))
        }
        guard Self.contextRange.contains(contextTokens ?? Self.contextRange.lowerBound) else {
            throw APIError(.contextTooSmall(minimum: Self.contextRange.lowerBound))
        }
        service.voices = voices?.compactMap(\.tidied.nonEmpty)
        guard (service.voices ?? []).count <= Self.voiceLimit,
            (service.voices ?? []).allSatisfy({ $0.count <= Self.nameLengthLimit })
        else {
            throw APIError(.tooManyVoices(limit: Self.voiceLimit))
        }
        return service
    }
}
