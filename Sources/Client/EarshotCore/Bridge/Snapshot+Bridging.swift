import EarshotModel

// These cross both ways and are stored on devices: a change to them needs a new `Snapshot.version`.

extension Snapshot: ReadableRecord, WritableRecord {
    static let typeName = "Snapshot"

    init(fields: Fields) throws(BridgeError) {
        try fields.checkVersion(isAtMost: Self.version)
        try self.init(entries: fields["entries"], current: fields["current"], position: fields["position"])
    }

    static var properties: [Property<Self>] {
        [
            Property("version") { _ in version },
            Property("entries") { $0.entries },
            Property("current") { $0.current },
            Property("position") { $0.position },
        ]
    }
}

extension Queue.Entry: ReadableRecord, WritableRecord {
    static let typeName = "QueueEntry"

    init(fields: Fields) throws(BridgeError) {
        try self.init(id: fields["id"], item: fields["item"])
    }

    static var properties: [Property<Self>] { [Property("id") { $0.id }, Property("item") { $0.item }] }
}

extension Item: ReadableRecord, WritableRecord {
    static var typeName: String { "Item" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(
            id: fields["id"], title: fields["title"], artist: fields["artist"], album: fields["album"],
            artwork: fields["artwork"], duration: fields["duration"], format: fields["format"],
            audioVersion: fields["audioVersion"], capabilities: fields["capabilities"])
    }

    static var properties: [Property<Self>] {
        [
            Property("id") { $0.id },
            Property("title") { $0.title },
            Property("artist") { $0.artist },
            Property("album") { $0.album },
            Property("artwork") { $0.artwork },
            Property("duration") { $0.duration },
            Property("format") { $0.format },
            Property("audioVersion") { $0.audioVersion },
            Property("capabilities") { $0.capabilities },
        ]
    }
}
