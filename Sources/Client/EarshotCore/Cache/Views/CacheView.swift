import EarshotModel

/// What changes seldom: the network, the settings and the question that the download button asks.
public struct CacheView: Equatable, Sendable {
    /// Whether this device can cache at all.
    public let isOpen: Bool
    public let isOffline: Bool
    public let network: NetworkKind
    /// Whether the device itself names its network. If not, the listener may.
    public let isNetworkReported: Bool
    public let settings: CacheSettings
    public let offer: DownloadOffer?
}

/// Asks in which quality to download a list.
public struct DownloadOffer: Equatable, Sendable {
    public struct Choice: Equatable, Sendable {
        public let quality: Quality
        /// An estimate, without what is on the device already.
        public let size: ByteCount
    }

    public let list: ListID
    public let name: String
    public let choices: [Choice]
    /// Whether all of it has been asked for before.
    public let isAskedFor: Bool
}

extension Cache {
    public var view: CacheView {
        CacheView(
            isOpen: isOpen, isOffline: network.isOffline, network: networkKind,
            isNetworkReported: network.reported != nil, settings: settings, offer: offer?.view)
    }
}
