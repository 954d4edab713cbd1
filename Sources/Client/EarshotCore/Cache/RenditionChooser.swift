import EarshotModel

/// Chooses the bytes to play an item from: those on the device if they will do, or else this network's quality.
struct RenditionChooser: Equatable, Sendable {
    struct Stored: Equatable, Sendable {
        let rendition: RenditionID
        let isDownload: Bool
    }

    var decoders = Decoders()
    var quality = Quality.source
    var isOffline = false
    var isCostly = false
    /// The whole copies of each item, the best first.
    var stored: [ItemID: [Stored]] = [:]

    /// The item in the version to play.
    func source(of item: Item) -> (item: Item, profile: Profile) {
        let rendition = rendition(of: item)
        var item = item
        item.audioVersion = rendition.version
        return (item, rendition.profile)
    }

    func rendition(of item: Item) -> RenditionID {
        let copies = stored[item.id] ?? []
        let current = copies.first {
            $0.rendition.version == item.audioVersion && ($0.isDownload || isOffline)
        }
        // An older version of the file is better than silence, and an older download better than mobile data.
        let older = copies.first { isOffline || (isCostly && $0.isDownload) }
        return (current ?? older)?.rendition ?? rendition(of: item, atLeast: quality)
    }

    func rendition(of item: Item, atLeast quality: Quality) -> RenditionID {
        let profile = decoders.profile(for: item, at: quality)
        let copy = stored[item.id]?.first {
            $0.rendition.version == item.audioVersion && $0.rendition.profile.quality >= profile.quality
        }
        return copy?.rendition ?? RenditionID(of: item, as: profile)
    }

    func has(_ rendition: RenditionID) -> Bool {
        stored[rendition.item]?.contains { $0.rendition == rendition } ?? false
    }
}
