import EarshotModel

// `Copy`, `Download` and `CacheSettings` are stored on devices: a change to one, or to a part, needs a new `version`.

extension Range<Int64>: ReadableRecord, WritableRecord, Readable, Writable {
    static var typeName: String { "ByteRange" }

    init(fields: Fields) throws(BridgeError) {
        let (start, end): (Int64, Int64) = try (fields["start"], fields["end"])
        guard 0 <= start, start <= end else { throw .inField("end", .expected("at least start, and 0")) }
        self = start..<end
    }

    static func list(_ property: Properties<Self>) {
        property("start") { $0.lowerBound }
        property("end") { $0.upperBound }
    }
}

extension RenditionID: ReadableRecord, WritableRecord {
    static var typeName: String { "RenditionID" }
    static var example: Self { RenditionID(of: .example, as: .example) }

    init(fields: Fields) throws(BridgeError) {
        try self.init(item: fields["item"], version: fields["version"], profile: fields["profile"])
    }

    static func list(_ property: Properties<Self>) {
        property("item") { $0.item }
        property("version") { $0.version }
        property("profile") { $0.profile }
    }
}

extension Edition: ReadableRecord, WritableRecord {
    static var typeName: String { "Edition" }
    static var example: Self { Edition(tag: "", mediaType: "", length: 1) }

    init(fields: Fields) throws(BridgeError) {
        try self.init(tag: fields["tag"], mediaType: fields["mediaType"], length: fields["length"])
    }

    static func list(_ property: Properties<Self>) {
        property("tag") { $0.tag }
        property("mediaType") { $0.mediaType }
        property("length") { $0.length }
    }
}

extension Copy: ReadableRecord, WritableRecord {
    static var typeName: String { "Copy" }

    init(fields: Fields) throws(BridgeError) {
        try fields.checkVersion(isAtMost: Self.version)
        try self.init(
            rendition: fields["rendition"], edition: fields["edition"], sizes: fields["sizes"],
            changedAt: fields["changedAt"], tier: fields["tier"], verifiedAt: fields["verifiedAt"],
            playedAt: fields["playedAt"], item: fields["item"])
    }

    static func list(_ property: Properties<Self>) {
        property("version") { _ in Self.version }
        property("rendition") { $0.rendition }
        property("edition") { $0.edition }
        property("sizes") { $0.sizes }
        property("changedAt") { $0.changedAt }
        property("tier") { $0.tier }
        property("verifiedAt") { $0.verifiedAt }
        property("playedAt") { $0.playedAt }
        property("item") { $0.item }
    }
}

extension CopyChange: WritableUnion {
    static let typeName = "CopyChange"

    static var examples: [Self] {
        [
            .remove(.example), .drop(segments: [], of: .example), .keep(.example),
            .notePlay(.example, .example, at: 0), .relabel(.example, .example),
            .noteVerified(.example, .example, changedAt: 0),
        ]
    }

    func write(as variant: Variant) {
        switch self {
        case .remove(let rendition):
            variant("remove").with("rendition", rendition)
        case .drop(let segments, let rendition):
            variant("drop").with("rendition", rendition).with("segments", segments)
        case .keep(let rendition):
            variant("keep").with("rendition", rendition)
        case .notePlay(let rendition, let item, let time):
            variant("notePlay").with("rendition", rendition).with("item", item).with("playedAt", time)
        case .relabel(let rendition, let item):
            variant("relabel").with("rendition", rendition).with("item", item)
        case .noteVerified(let rendition, let item, let time):
            variant("noteVerified").with("rendition", rendition).with("item", item).with("verifiedAt", time)
        }
    }
}

extension Download: ReadableRecord, WritableRecord {
    static var typeName: String { "Download" }

    init(fields: Fields) throws(BridgeError) {
        try fields.checkVersion(isAtMost: Self.version)
        try self.init(
            item: fields["item"], profile: fields["profile"], askedAt: fields["askedAt"],
            waitsForWiFi: fields["waitsForWiFi"], lists: fields["lists"], isCancelled: fields["isCancelled"])
    }

    static func list(_ property: Properties<Self>) {
        property("version") { _ in Self.version }
        property("item") { $0.item }
        property("profile") { $0.profile }
        property("askedAt") { $0.askedAt }
        property("waitsForWiFi") { $0.waitsForWiFi }
        property("lists") { $0.lists }
        property("isCancelled") { $0.isCancelled }
    }
}

extension CacheSettings: ReadableRecord, WritableRecord {
    static var typeName: String { "CacheSettings" }

    init(fields: Fields) throws(BridgeError) {
        try fields.checkVersion(isAtMost: Self.version)
        self.init()
        (keepsPlayed, fetchesAhead) = try (fields["keepsPlayed"], fields["fetchesAhead"])
        (wifiQuality, mobileQuality) = try (fields["wifiQuality"], fields["mobileQuality"])
        (keptLimit, assumedNetwork) = try (fields["keptLimit"], fields["assumedNetwork"])
        downloadsNewEpisodes = try (fields["downloadsNewEpisodes"] as Bool?) ?? downloadsNewEpisodes
        standingLists = try fields["standingLists"]
    }

    static func list(_ property: Properties<Self>) {
        property("version") { _ in Self.version }
        property("keepsPlayed") { $0.keepsPlayed }
        property("fetchesAhead") { $0.fetchesAhead }
        property("wifiQuality") { $0.wifiQuality }
        property("mobileQuality") { $0.mobileQuality }
        property("keptLimit") { $0.keptLimit }
        property("assumedNetwork") { $0.assumedNetwork }
        property("downloadsNewEpisodes") { Bool?.some($0.downloadsNewEpisodes) }
        property("standingLists") { $0.standingLists }
    }
}

extension CacheSettings.StandingList: ReadableRecord, WritableRecord {
    static var typeName: String { "StandingList" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(list: fields["list"], quality: fields["quality"])
    }

    static func list(_ property: Properties<Self>) {
        property("list") { $0.list }
        property("quality") { $0.quality }
    }
}

extension Manifest: ReadableRecord {
    static var typeName: String { "Manifest" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(
            edition: fields["edition"], mediaType: fields["mediaType"], length: fields["length"],
            hashes: fields["hashes"])
    }
}
