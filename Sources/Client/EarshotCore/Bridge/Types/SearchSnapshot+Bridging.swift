import EarshotModel

// These cross both ways and are stored on devices: a change to them needs a new `SearchSnapshot.version`.

extension SearchSnapshot: ReadableRecord, WritableRecord {
    static let typeName = "SearchSnapshot"

    init(fields: Fields) throws(BridgeError) {
        try fields.checkVersion(isAtMost: Self.version)
        try self.init(
            text: fields["text"], scope: fields["scope"], results: fields["results"],
            history: fields["history"])
    }

    static var properties: [Property<Self>] {
        [
            Property("version") { _ in version },
            Property("text") { $0.text },
            Property("scope") { $0.scope },
            Property("results") { $0.results },
            Property("history") { $0.history },
        ]
    }
}

extension SearchResults: ReadableRecord, WritableRecord {
    static var typeName: String { "SearchResults" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(
            total: fields["total"], next: fields["next"], results: fields["results"],
            isApproximate: fields["isApproximate"])
    }

    static var properties: [Property<Self>] {
        [
            Property("total") { $0.total },
            Property("next") { $0.next },
            Property("results") { $0.results },
            Property("isApproximate") { $0.isApproximate },
        ]
    }
}

extension NextCharacter: ReadableRecord, WritableRecord {
    static var typeName: String { "NextCharacter" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(text: fields["text"], count: fields["count"])
    }

    static var properties: [Property<Self>] {
        [Property("text") { $0.text }, Property("count") { $0.count }]
    }
}

extension SearchHit: ReadableRecord, WritableRecord {
    static var typeName: String { "SearchHit" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(
            kind: fields["kind"], id: fields["id"], title: fields["title"], artist: fields["artist"],
            album: fields["album"],
            artwork: fields["artwork"], artistID: fields["artistID"], albumID: fields["albumID"])
    }

    static var properties: [Property<Self>] {
        [
            Property("kind") { $0.kind },
            Property("id") { $0.id },
            Property("title") { $0.title },
            Property("artist") { $0.artist },
            Property("album") { $0.album },
            Property("artwork") { $0.artwork },
            Property("artistID") { $0.artistID },
            Property("albumID") { $0.albumID },
        ]
    }
}
