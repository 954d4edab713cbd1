import EarshotModel

/// Episodes that are ready to be heard.
extension API {
    static let podcasts: [any AnyEndpoint] = []
}
