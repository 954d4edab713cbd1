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

    var variant: Variant {
        switch self {
        case .suggest(let text, let token):
            Variant("suggest").with("text", text).with("token", token)
        case .suggestOutside(let text, let token):
            Variant("suggestOutside").with("text", text).with("token", token)
        case .fetchPage(let text, let scope, let offset, let limit, let token):
            Variant("fetchPage").with("text", text).with("scope", scope).with("offset", offset).with(
                "limit", limit
            ).with("token", token)
        case .wait(let length, let token):
            Variant("wait").with("milliseconds", length).with("token", token)
        case .save(let snapshot):
            Variant("save").with("snapshot", snapshot)
        }
    }
}

extension SearchView: WritableRecord {
    static let typeName = "SearchView"

    static var properties: [Property<Self>] {
        [
            Property("text") { $0.text },
            Property("stage") { $0.stage },
            Property("scope") { $0.scope },
            Property("results") { $0.results },
            Property("isCurrent") { $0.isCurrent },
            Property("hasMore") { $0.hasMore },
            Property("hasFailed") { $0.hasFailed },
            Property("outside") { $0.outside },
            Property("history") { $0.history },
        ]
    }
}
