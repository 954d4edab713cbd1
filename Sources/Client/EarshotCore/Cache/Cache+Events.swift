import EarshotModel

extension Cache {
    public enum Event: Sendable {
        // What is on the disk, at launch or because another tab or the reader has changed it.

        case settingsChanged(CacheSettings)
        /// Until this comes, nothing is fetched or stored. It never does where the device cannot cache.
        case opened([Copy], [Download], quota: ByteCount?)
        case copiesChanged([Copy], removed: [RenditionID])
        case downloadsChanged([Download])
        /// `saveDownloads` or `saveSettings` has failed.
        case notSaved
        /// Only one tab at a time fetches and evicts.
        case leads(Bool)

        /// What the device says about its network, if anything.
        case networkChanged(NetworkKind?)
        /// A request is slow, or has failed.
        case connectionInDoubt
        case connectionLost

        // What the listener asks for.

        case configure(CacheSettings)
        case askFor(ListID, name: String, [Item], isLongPress: Bool)
        /// Answers the offer.
        case download(Quality, waitsForWiFi: Bool)
        case dismissOffer
        case keepUpToDate(ListID, Bool)
        /// What a playlist that keeps itself downloaded holds now.
        case listed(ListID, [Item])
        case removeList(ListID, name: String)
        /// The id is that of a `StoredAlbum`.
        case removeAlbum(ListID, name: String)
        case clear
        case retry

        // What the rest of the core has learnt.

        /// All of the listener's episodes, the newest first.
        case episodesChanged([Item], unheard: [Item])
        case episodesDeleted(Set<ItemID>)

        // Answers. Each comes after `copiesChanged` for what it has changed.

        case filled(RequestToken)
        /// `hashes` are those of the copy's segments.
        case checked(Manifest, hashes: [String], for: RequestToken)
        case found(Item, for: RequestToken)
        case failed(TransferFault, RequestToken)
        case changed(RequestToken, isDone: Bool)
        /// `isLocal` is `nil` if the server did not answer.
        case probed(RequestToken, isLocal: Bool?)
    }

    public enum Effect: Equatable, Sendable {
        /// Have the reader store these bytes. Answer with `filled` or `failed`.
        case fill(RenditionID, Range<ByteCount>, for: RequestToken)
        /// Get the manifest, and all that it takes to show and find the item offline. Answer `checked` or `failed`.
        case check(RenditionID, Item, for: RequestToken)
        /// Answer with `found` or `failed`.
        case lookUp(ItemID, for: RequestToken)
        case stop(RequestToken)
        /// Make them in this order, and stop at one that fails. Answer with `changed`.
        case change([CopyChange], for: RequestToken)
        case saveDownloads([Download], removed: [ItemID])
        case saveSettings(CacheSettings)
        /// Ask the server how it sees this device. Answer with `probed`.
        case probe(RequestToken)
        /// The tab that plays knows what to preload, and one that is out of sight may be suspended.
        case takeLead
    }
}
