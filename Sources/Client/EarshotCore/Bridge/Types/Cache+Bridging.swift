import EarshotModel

extension Cache.Event: ReadableUnion {
    static let typeName = "CacheEvent"

    static var cases: [Case<Self>] { facts + wishes + answers }

    private static var facts: [Case<Self>] {
        [
            Case("settingsChanged") { fields throws(BridgeError) in try .settingsChanged(fields["settings"])
            },
            Case("opened") { fields throws(BridgeError) in
                try .opened(fields["copies"], fields["downloads"], quota: fields["quota"])
            },
            Case("copiesChanged") { fields throws(BridgeError) in
                try .copiesChanged(fields["copies"], removed: fields["removed"])
            },
            Case("downloadsChanged") { fields throws(BridgeError) in
                try .downloadsChanged(fields["downloads"])
            },
            Case("notSaved", is: .notSaved),
            Case("leads") { fields throws(BridgeError) in try .leads(fields["isLeading"]) },
            Case("networkChanged") { fields throws(BridgeError) in try .networkChanged(fields["kind"]) },
            Case("connectionInDoubt", is: .connectionInDoubt),
            Case("connectionLost", is: .connectionLost),
        ]
    }

    private static var wishes: [Case<Self>] {
        [
            Case("configure") { fields throws(BridgeError) in try .configure(fields["settings"]) },
            Case("askFor") { fields throws(BridgeError) in
                try .askFor(
                    fields["list"], name: fields["name"], fields["items"], isLongPress: fields["isLongPress"])
            },
            Case("download") { fields throws(BridgeError) in
                try .download(fields["quality"], waitsForWiFi: fields["waitsForWiFi"])
            },
            Case("dismissOffer", is: .dismissOffer),
            Case("keepUpToDate") { fields throws(BridgeError) in
                try .keepUpToDate(fields["list"], fields["isOn"])
            },
            Case("listed") { fields throws(BridgeError) in try .listed(fields["list"], fields["items"]) },
            Case("removeList") { fields throws(BridgeError) in
                try .removeList(fields["list"], name: fields["name"])
            },
            Case("removeAlbum") { fields throws(BridgeError) in
                try .removeAlbum(fields["album"], name: fields["name"])
            },
            Case("clear", is: .clear),
            Case("retry", is: .retry),
        ]
    }

    private static var answers: [Case<Self>] {
        [
            Case("filled") { fields throws(BridgeError) in try .filled(fields["token"]) },
            Case("checked") { fields throws(BridgeError) in
                try .checked(fields["manifest"], hashes: fields["hashes"], for: fields["token"])
            },
            Case("found") { fields throws(BridgeError) in try .found(fields["item"], for: fields["token"]) },
            Case("failed") { fields throws(BridgeError) in try .failed(fields["fault"], fields["token"]) },
            Case("changed") { fields throws(BridgeError) in
                try .changed(fields["token"], isDone: fields["isDone"])
            },
            Case("probed") { fields throws(BridgeError) in
                try .probed(fields["token"], isLocal: fields["isLocal"])
            },
        ]
    }
}

extension Cache.Effect: WritableUnion {
    static let typeName = "CacheEffect"

    static var examples: [Self] {
        [
            .fill(.example, 0..<0, for: 0), .check(.example, .example, for: 0), .lookUp(.example, for: 0),
            .stop(0),
            .change([], for: 0), .saveDownloads([], removed: []), .saveSettings(CacheSettings()), .probe(0),
            .takeLead,
        ]
    }

    func write(as variant: Variant) {
        switch self {
        case .fill(let rendition, let bytes, let token):
            variant("fill").with("rendition", rendition).with("bytes", bytes).with("token", token)
        case .check(let rendition, let item, let token):
            variant("check").with("rendition", rendition).with("item", item).with("token", token)
        case .lookUp(let item, let token): variant("lookUp").with("item", item).with("token", token)
        case .stop(let token): variant("stop").with("token", token)
        case .change(let changes, let token): variant("change").with("changes", changes).with("token", token)
        case .saveDownloads(let downloads, let removed):
            variant("saveDownloads").with("downloads", downloads).with("removed", removed)
        case .saveSettings(let settings): variant("saveSettings").with("settings", settings)
        case .probe(let token): variant("probe").with("token", token)
        case .takeLead: variant("takeLead")
        }
    }
}
