import EarshotModel

/// An item's sound, in the form that a client asks for.
extension API {
    static let sound: [any AnyEndpoint] = [audio, manifest, fade]

    private static let soundErrors: [APIError.Code] =
        [.fileMissing, .audioChanged, .cannotConvert, .limitReached] + relayErrors
    static let relayErrors = serviceErrors + [.notFound, .withheld, .notAudio, .privateAddress, .deadAddress]

    public static let audio = Endpoint<RenditionPath, Nothing, AudioReply>(
        "audio", .get, "/api/v1/items/{item}/audio/{version}/{profile}", access: .media,
        summary:
            "Audio whose bytes never change under one ETag. HEAD starts transcoding ahead of time. A live item has one endless stream for all profiles.",
        errors: soundErrors)

    public static let manifest = Endpoint<RenditionPath, Nothing, Manifest>(
        "manifest", .get, "/api/v1/items/{item}/audio/{version}/{profile}/manifest", access: .listener,
        summary: "The audio's type, length and hashes, for verifying a copy.",
        errors: soundErrors)

    public static let fade = Endpoint<FadePath, Nothing, AudioReply>(
        "fade", .get, "/api/v1/items/{item}/fade/{version}/{start}", access: .media,
        summary: "Up to ten seconds of AAC that fade to silence, for a player that cannot set its volume.",
        errors: soundErrors)
}
