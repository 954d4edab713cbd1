import EarshotModel

extension CacheView: WritableRecord {
    static var typeName: String { "CacheView" }

    static func list(_ property: Properties<Self>) {
        property("isOpen") { $0.isOpen }
        property("isOffline") { $0.isOffline }
        property("network") { $0.network }
        property("isNetworkReported") { $0.isNetworkReported }
        property("settings") { $0.settings }
        property("offer") { $0.offer }
    }
}

extension DownloadOffer: WritableRecord {
    static var typeName: String { "DownloadOffer" }

    static func list(_ property: Properties<Self>) {
        property("list") { $0.list }
        property("name") { $0.name }
        property("choices") { $0.choices }
        property("isAskedFor") { $0.isAskedFor }
    }
}

extension DownloadOffer.Choice: WritableRecord {
    static var typeName: String { "DownloadChoice" }

    static func list(_ property: Properties<Self>) {
        property("quality") { $0.quality }
        property("size") { $0.size }
    }
}

extension StoredView: WritableRecord {
    static var typeName: String { "StoredView" }

    static func list(_ property: Properties<Self>) {
        property("kept") { $0.kept }
        property("playable") { $0.playable }
        property("albums") { $0.albums }
        property("artists") { $0.artists }
        property("artwork") { $0.artwork }
    }
}

extension StorageView: WritableRecord {
    static var typeName: String { "StorageView" }

    static func list(_ property: Properties<Self>) {
        property("albums") { $0.albums }
        property("lists") { $0.lists }
        property("overall") { $0.overall }
        property("keptSize") { $0.keptSize }
        property("keptLimit") { $0.keptLimit }
        property("temporarySize") { $0.temporarySize }
        property("isDiskFull") { $0.isDiskFull }
        property("hasOverflowed") { $0.hasOverflowed }
    }
}

extension StoredAlbum: WritableRecord {
    static var typeName: String { "StoredAlbum" }

    static func list(_ property: Properties<Self>) {
        property("id") { $0.id }
        property("albumID") { $0.albumID }
        property("title") { $0.title }
        property("artist") { $0.artist }
        property("artwork") { $0.artwork }
        property("size") { $0.size }
        property("keptCount") { $0.keptCount }
        property("comingCount") { $0.comingCount }
        property("isDownload") { $0.isDownload }
    }
}

extension DownloadProgress: WritableRecord {
    static var typeName: String { "DownloadProgress" }

    static func list(_ property: Properties<Self>) {
        property("list") { $0.list }
        property("state") { $0.state }
        property("count") { $0.count }
        property("doneCount") { $0.doneCount }
        property("percent") { $0.percent }
        property("quality") { $0.quality }
        property("fault") { $0.fault }
    }
}

extension Preload: WritableRecord {
    static var typeName: String { "Preload" }

    static func list(_ property: Properties<Self>) {
        property("title") { $0.title }
        property("priority") { $0.priority }
        property("percent") { $0.percent }
    }
}
