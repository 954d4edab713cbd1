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

    static func list(_ property: Properties<Self>) {
        property("version") { _ in version }
        property("text") { $0.text }
        property("scope") { $0.scope }
        property("results") { $0.results }
        property("history") { $0.history }
    }
}

extension SearchResults: ReadableRecord, WritableRecord {
    static var typeName: String { "SearchResults" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(
            total: fields["total"], next: fields["next"], results: fields["results"],
            isApproximate: fields["isApproximate"])
    }

    static func list(_ property: Properties<Self>) {
        property("total") { $0.total }
        property("next") { $0.next }
        property("results") { $0.results }
        property("isApproximate") { $0.isApproximate }
    }
}

extension NextCharacter: ReadableRecord, WritableRecord {
    static var typeName: String { "NextCharacter" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(text: fields["text"], count: fields["count"])
    }

    static func list(_ property: Properties<Self>) {
        property("text") { $0.text }
        property("count") { $0.count }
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

    static func list(_ property: Properties<Self>) {
        property("kind") { $0.kind }
        property("id") { $0.id }
        property("title") { $0.title }
        property("artist") { $0.artist }
        property("album") { $0.album }
        property("artwork") { $0.artwork }
        property("artistID") { $0.artistID }
        property("albumID") { $0.albumID }
    }
}
