import EarshotModel

extension Search.Event: ReadableUnion {
    static let typeName = "SearchEvent"

    static var cases: [Case<Self>] {
        [
            Case("restore") { fields throws(BridgeError) in try .restore(fields["snapshot"]) },
            Case("useOutsideServices") { fields throws(BridgeError) in try .useOutsideServices(fields["isOn"])
            },
            Case("edit") { fields throws(BridgeError) in
                try .edit(fields["text"], isComposing: fields["isComposing"])
            },
            Case("append") { fields throws(BridgeError) in try .append(fields["text"]) },
            Case("deleteLast", is: .deleteLast),
            Case("submit", is: .submit),
            Case("choose") { fields throws(BridgeError) in try .choose(fields["scope"]) },
            Case("searchOutside") { fields throws(BridgeError) in try .searchOutside(fields["text"]) },
            Case("suggested") { fields throws(BridgeError) in
                try .suggested(fields["texts"], for: fields["token"])
            },
            Case("more", is: .more),
            Case("usedResult", is: .usedResult),
            Case("recall") { fields throws(BridgeError) in try .recall(fields["text"]) },
            Case("forget") { fields throws(BridgeError) in try .forget(fields["text"]) },
            Case("forgetAll", is: .forgetAll),
            Case("refresh", is: .refresh),
            Case("answered") { fields throws(BridgeError) in
                try .answered(fields["results"], for: fields["token"])
            },
            Case("failed") { fields throws(BridgeError) in try .failed(fields["token"]) },
            Case("waited") { fields throws(BridgeError) in try .waited(fields["token"]) },
        ]
    }
}

extension Search.Effect: WritableUnion {
    static let typeName = "SearchEffect"

    static var examples: [Self] {
        [
            .suggest("", for: 0), .suggestOutside("", for: 0),
            .fetchPage("", in: .all, offset: 0, limit: 0, for: 0),
            .wait(0, for: 0), .save(SearchSnapshot(text: "", scope: nil, results: nil, history: [])),
        ]
    }

    func write(as variant: Variant) {
        switch self {
        case .suggest(let text, let token):
            variant("suggest").with("text", text).with("token", token)
        case .suggestOutside(let text, let token):
            variant("suggestOutside").with("text", text).with("token", token)
        case .fetchPage(let text, let scope, let offset, let limit, let token):
            variant("fetchPage").with("text", text).with("scope", scope).with("offset", offset).with(
                "limit", limit
            ).with("token", token)
        case .wait(let length, let token):
            variant("wait").with("milliseconds", length).with("token", token)
        case .save(let snapshot):
            variant("save").with("snapshot", snapshot)
        }
    }
}

extension SearchView: WritableRecord {
    static let typeName = "SearchView"

    static func list(_ property: Properties<Self>) {
        property("text") { $0.text }
        property("stage") { $0.stage }
        property("scope") { $0.scope }
        property("results") { $0.results }
        property("isCurrent") { $0.isCurrent }
        property("hasMore") { $0.hasMore }
        property("hasFailed") { $0.hasFailed }
        property("offersOutside") { $0.offersOutside }
        property("isOutside") { $0.isOutside }
        property("outside") { $0.outside }
        property("history") { $0.history }
    }
}

extension StoredQuery: ReadableRecord {
    static var typeName: String { "StoredQuery" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(
            text: fields["text"], scope: fields["scope"], offset: fields["offset"], limit: fields["limit"])
    }
}

extension SearchKeys: ReadableRecord {
    static var typeName: String { "SearchKeys" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(
            item: fields["item"], title: fields["title"], album: fields["album"], artist: fields["artist"],
            letters: fields["letters"])
    }
}

extension SearchKeys.Letter: ReadableRecord {
    static var typeName: String { "Letter" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(letter: fields["letter"], spellings: fields["spellings"])
    }
}
