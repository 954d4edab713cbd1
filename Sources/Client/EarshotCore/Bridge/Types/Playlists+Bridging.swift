import EarshotModel

extension Playlists.Event: ReadableUnion {
    static let typeName = "PlaylistsEvent"

    static var cases: [Case<Self>] {
        [
            Case("create") { fields throws(BridgeError) in
                try .create(name: fields["name"], items: fields["items"])
            },
            Case("rename") { fields throws(BridgeError) in try .rename(fields["playlist"], to: fields["name"])
            },
            Case("delete") { fields throws(BridgeError) in try .delete(fields["playlist"]) },
            Case("move") { fields throws(BridgeError) in try .move(fields["playlist"], above: fields["above"])
            },
            Case("step") { fields throws(BridgeError) in
                try .step(fields["playlist"], by: fields["direction"])
            },
            Case("stepEntry") { fields throws(BridgeError) in
                try .stepEntry(fields["entry"], by: fields["direction"])
            },
            Case("add") { fields throws(BridgeError) in
                try .add(fields["items"], subject: fields["subject"], to: fields["playlist"])
            },
            Case("moveEntry") { fields throws(BridgeError) in
                try .moveEntry(fields["entry"], above: fields["above"])
            },
            Case("removeEntry") { fields throws(BridgeError) in try .removeEntry(fields["entry"]) },
            Case("toggleFavourite") { fields throws(BridgeError) in try .toggleFavourite(fields["item"]) },
        ]
    }
}

extension Playlists.Reading: ReadableUnion {
    static let typeName = "PlaylistsReading"

    static var cases: [Case<Self>] {
        [
            Case("list") { fields throws(BridgeError) in try .list(fields["playlists"]) },
            Case("favourites") { fields throws(BridgeError) in try .favourites(fields["items"]) },
            Case("page") { fields throws(BridgeError) in
                try .page(fields["playlist"], entries: fields["entries"])
            },
        ]
    }
}

extension Playlist: ReadableRecord, WritableRecord {
    static var typeName: String { "Playlist" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(
            id: fields["id"], kind: fields["kind"], name: fields["name"], covers: fields["covers"],
            trackCount: fields["trackCount"], absentCount: fields["absentCount"],
            duration: fields["duration"], createdAt: fields["createdAt"], changedAt: fields["changedAt"])
    }

    static func list(_ property: Properties<Self>) {
        property("id") { $0.id }
        property("kind") { $0.kind }
        property("name") { $0.name }
        property("covers") { $0.covers }
        property("trackCount") { $0.trackCount }
        property("absentCount") { $0.absentCount }
        property("duration") { $0.duration }
        property("createdAt") { $0.createdAt }
        property("changedAt") { $0.changedAt }
    }
}

extension PlaylistPatch: WritableRecord {
    static var typeName: String { "PlaylistPatch" }

    static func list(_ property: Properties<Self>) {
        property("playlist") { $0.playlist }
        property("entries") { $0.entries }
    }
}
