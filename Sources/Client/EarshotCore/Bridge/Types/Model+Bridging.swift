import EarshotModel

// These are stored on devices, within snapshots: a change to one needs a new `version` of each that holds it.

extension Item: ReadableRecord, WritableRecord {
    static var typeName: String { "Item" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(
            id: fields["id"], title: fields["title"], artist: fields["artist"], album: fields["album"],
            artwork: fields["artwork"], duration: fields["duration"], format: fields["format"],
            audioVersion: fields["audioVersion"], capabilities: fields["capabilities"])
        (albumID, artistID, replayGain) = try (fields["albumID"], fields["artistID"], fields["replayGain"])
        size = try fields["size"]
    }

    static func list(_ property: Properties<Self>) {
        property("id") { $0.id }
        property("title") { $0.title }
        property("artist") { $0.artist }
        property("album") { $0.album }
        property("artwork") { $0.artwork }
        property("duration") { $0.duration }
        property("format") { $0.format }
        property("audioVersion") { $0.audioVersion }
        property("capabilities") { $0.capabilities }
        property("albumID") { $0.albumID }
        property("artistID") { $0.artistID }
        property("replayGain") { $0.replayGain }
        property("size") { $0.size }
    }
}

extension Item {
    static var example: Item {
        Item(
            id: .example, title: "", artist: nil, album: nil, artwork: nil, duration: nil, format: .example,
            audioVersion: .example, capabilities: [])
    }
}

extension ReplayGain: ReadableRecord, WritableRecord {
    static var typeName: String { "ReplayGain" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(
            trackGain: fields["trackGain"], albumGain: fields["albumGain"], trackPeak: fields["trackPeak"],
            albumPeak: fields["albumPeak"])
    }

    static func list(_ property: Properties<Self>) {
        property("trackGain") { $0.trackGain }
        property("albumGain") { $0.albumGain }
        property("trackPeak") { $0.trackPeak }
        property("albumPeak") { $0.albumPeak }
    }
}

extension Entry: ReadableRecord, WritableRecord {
    static var typeName: String { "Entry" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(id: fields["id"], item: fields["item"])
    }

    static func list(_ property: Properties<Self>) {
        property("id") { $0.id }
        property("item") { $0.item }
    }
}

extension Slot: ReadableRecord, WritableRecord {
    static var typeName: String { "Slot" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(id: fields["id"], item: fields["item"])
    }

    static func list(_ property: Properties<Self>) {
        property("id") { $0.id }
        property("item") { $0.item }
    }
}

extension QueuePlace: ReadableRecord, WritableRecord {
    static var typeName: String { "QueuePlace" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(
            revision: fields["revision"], start: fields["start"], current: fields["current"],
            position: fields["position"], interrupted: fields["interrupted"])
    }

    static func list(_ property: Properties<Self>) {
        property("revision") { $0.revision }
        property("start") { $0.start }
        property("current") { $0.current }
        property("position") { $0.position }
        property("interrupted") { $0.interrupted }
    }
}

extension InterruptedTrack: ReadableRecord, WritableRecord {
    static var typeName: String { "InterruptedTrack" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(entry: fields["entry"], position: fields["position"])
    }

    static func list(_ property: Properties<Self>) {
        property("entry") { $0.entry }
        property("position") { $0.position }
    }
}

extension ListenerOperation: ReadableRecord, WritableRecord {
    static var typeName: String { "ListenerOperation" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(id: fields["id"], madeAt: fields["madeAt"], change: fields["change"])
    }

    static func list(_ property: Properties<Self>) {
        property("id") { $0.id }
        property("madeAt") { $0.madeAt }
        property("change") { $0.change }
    }
}

extension Change: ReadableUnion {
    static let typeName = "Change"

    static var cases: [Case<Self>] {
        [
            Case("played") { fields throws(BridgeError) in try .played(fields["item"]) },
            Case("reached") { fields throws(BridgeError) in
                try .reached(fields["item"], position: fields["position"], isHeard: fields["isHeard"])
            },
            Case("createPlaylist") { fields throws(BridgeError) in
                try .createPlaylist(fields["playlist"], name: fields["name"])
            },
            Case("renamePlaylist") { fields throws(BridgeError) in
                try .renamePlaylist(fields["playlist"], name: fields["name"])
            },
            Case("movePlaylist") { fields throws(BridgeError) in
                try .movePlaylist(fields["playlist"], before: fields["before"])
            },
            Case("deletePlaylist") { fields throws(BridgeError) in try .deletePlaylist(fields["playlist"]) },
            Case("restorePlaylist") { fields throws(BridgeError) in try .restorePlaylist(fields["playlist"])
            },
            Case("addEntries") { fields throws(BridgeError) in
                try .addEntries(fields["entries"], to: fields["playlist"], before: fields["before"])
            },
            Case("moveEntry") { fields throws(BridgeError) in
                try .moveEntry(fields["entry"], in: fields["playlist"], before: fields["before"])
            },
            Case("removeEntries") { fields throws(BridgeError) in
                try .removeEntries(fields["entries"], from: fields["playlist"])
            },
        ]
    }
}

extension Change: WritableUnion {
    static var examples: [Self] {
        [
            .played(.example), .reached(.example, position: 0, isHeard: false),
            .createPlaylist(.example, name: ""), .renamePlaylist(.example, name: ""),
            .movePlaylist(.example, before: nil), .deletePlaylist(.example), .restorePlaylist(.example),
            .addEntries([], to: .example, before: nil), .moveEntry(.example, in: .example, before: nil),
            .removeEntries([], from: .example),
        ]
    }

    func write(as variant: Variant) {
        switch self {
        case .played(let item): variant("played").with("item", item)
        case .reached(let item, let position, let isHeard):
            variant("reached").with("item", item).with("position", position).with("isHeard", isHeard)
        case .createPlaylist(let playlist, let name):
            variant("createPlaylist").with("playlist", playlist).with("name", name)
        case .renamePlaylist(let playlist, let name):
            variant("renamePlaylist").with("playlist", playlist).with("name", name)
        case .movePlaylist(let playlist, let before):
            variant("movePlaylist").with("playlist", playlist).with("before", before)
        case .deletePlaylist(let playlist): variant("deletePlaylist").with("playlist", playlist)
        case .restorePlaylist(let playlist): variant("restorePlaylist").with("playlist", playlist)
        case .addEntries(let entries, let playlist, let before):
            variant("addEntries").with("entries", entries).with("playlist", playlist).with("before", before)
        case .moveEntry(let entry, let playlist, let before):
            variant("moveEntry").with("entry", entry).with("playlist", playlist).with("before", before)
        case .removeEntries(let entries, let playlist):
            variant("removeEntries").with("entries", entries).with("playlist", playlist)
        }
    }
}
