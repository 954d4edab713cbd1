import EarshotModel

extension Cache {
    public enum Event: Sendable {
        // What is on the disk, at launch or because another tab or the reader has changed it.

        case settingsChanged(_ settings: CacheSettings)
        /// Until this comes, nothing is fetched or stored. It never does where the device cannot cache.
        case opened(_ copies: [CachedCopy], _ downloads: [Download], quota: ByteCount?)
        case copiesChanged(_ copies: [CachedCopy], removed: [RenditionID])
        case downloadsChanged(_ downloads: [Download])
        /// `saveDownloads` or `saveSettings` has failed.
        case notSaved
        /// Only one tab at a time fetches and evicts.
        case leads(_ isLeading: Bool)

        /// What the device says about its network, if anything.
        case networkChanged(_ kind: NetworkKind?)
        /// A request is slow, or has failed.
        case connectionInDoubt
        case connectionLost

        // What the listener asks for.

        case configure(_ settings: CacheSettings)
        case askFor(_ list: ListID, name: String, _ items: [Item], isLongPress: Bool)
        /// Answers the offer.
        case download(_ quality: Quality, waitsForWiFi: Bool)
        case dismissOffer
        case keepUpToDate(_ list: ListID, _ isOn: Bool)
        /// What a playlist that keeps itself downloaded holds now.
        case listed(_ list: ListID, _ items: [Item])
        case removeList(_ list: ListID, name: String)
        /// The id is that of a `StoredAlbum`.
        case removeAlbum(_ album: ListID, name: String)
        case removeItems(_ items: [ItemID], name: String)
        case clear
        case retry

        // What the rest of the core has learnt.

        /// All of the listener's episodes, the newest first.
        // codec: ignore
        case episodesChanged([Item], unheard: [Item])
        // codec: ignore
        case episodesDeleted(Set<ItemID>)

        // Answers. Each comes after `copiesChanged` for what it has changed.

        case filled(_ token: RequestToken)
        /// `hashes` are those of the copy's segments.
        case checked(_ manifest: Manifest, hashes: [String], for: RequestToken)
        case savedOfflineData(isDone: Bool)
        case found(_ item: Item, for: RequestToken)
        case failed(_ fault: TransferFault, _ token: RequestToken)
        case changed(_ token: RequestToken, isDone: Bool)
        /// `isLocal` is `nil` if the server did not answer.
        case probed(_ token: RequestToken, isLocal: Bool?)
    }

    public enum Effect: Equatable, Sendable {
        /// Have the reader store these bytes. Answer with `filled` or `failed`.
        case fill(_ rendition: RenditionID, _ bytes: Range<ByteCount>, for: RequestToken)
        /// Get the manifest, and save the data. Answer with `checked` or `failed`.
        case check(_ rendition: RenditionID, _ item: Item, saving: OfflineData, for: RequestToken)
        /// Save the data again. Answer with `savedOfflineData`.
        case saveOfflineData(_ item: Item, _ data: OfflineData)
        /// Answer with `found` or `failed`.
        case lookUp(_ item: ItemID, for: RequestToken)
        case stop(_ token: RequestToken)
        /// Make them in this order, and stop at one that fails. Answer with `changed`.
        case change(_ changes: [CopyChange], for: RequestToken)
        case saveDownloads(_ downloads: [Download], removed: [ItemID])
        case saveSettings(_ settings: CacheSettings)
        /// Ask the server how it sees this device. Answer with `probed`.
        case probe(_ token: RequestToken)
        /// The tab that plays knows what to preload, and one that is out of sight may be suspended.
        case takeLead
    }
}
