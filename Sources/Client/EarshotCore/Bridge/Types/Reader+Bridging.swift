import EarshotModel

extension ReaderMessage: ReadableRecord {
    static var typeName: String { "ReaderMessage" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(now: fields["now"], event: fields["event"])
    }
}

extension ReaderReply: WritableRecord {
    static var typeName: String { "ReaderReply" }

    static func list(_ property: Properties<Self>) {
        property("effects") { $0.effects }
        property("error") { $0.error }
    }
}

extension RangeReader.Event: ReadableUnion {
    static let typeName = "ReaderEvent"

    static var cases: [Case<Self>] {
        [
            Case("play") { fields throws(BridgeError) in
                try .play(fields["read"], fields["rendition"], RangeRequest(header: fields["range"]))
            },
            Case("store") { fields throws(BridgeError) in
                try .store(fields["read"], fields["rendition"], fields["bytes"])
            },
            Case("pull") { fields throws(BridgeError) in try .pull(fields["read"]) },
            Case("close") { fields throws(BridgeError) in try .close(fields["read"]) },
            Case("lookedUp") { fields throws(BridgeError) in
                try .lookedUp(fields["copy"], for: fields["read"])
            },
            Case("loaded") { fields throws(BridgeError) in
                try .loaded(fields["buffer"], fields["edition"], runs: fields["runs"])
            },
            Case("notLoaded") { fields throws(BridgeError) in
                try .notLoaded(fields["buffer"], isLost: fields["isLost"])
            },
            Case("saved") { fields throws(BridgeError) in try .saved(fields["token"], fields["fault"]) },
            Case("answered") { fields throws(BridgeError) in
                try .answered(fields["token"], fields["edition"], start: fields["start"])
            },
            Case("received") { fields throws(BridgeError) in
                try .received(fields["token"], count: fields["count"])
            },
            Case("ended") { fields throws(BridgeError) in try .ended(fields["token"], fields["fault"]) },
            Case("woke", is: .woke),
        ]
    }
}

extension RangeReader.Effect: WritableUnion {
    static let typeName = "ReaderEffect"

    static var examples: [Self] {
        let blank = Copy(rendition: .example, edition: .example, sizes: [], changedAt: 0)
        return [
            .respond(0, .example, bytes: 0..<0, isPartial: false), .deliver(0, 0, 0..<0), .end(0, nil),
            .hold(0..<0, in: 0, at: 0), .release(0), .lookUp(.example, for: 0),
            .load(.example, segment: 0, into: 0),
            .save(.init(blank: blank, segment: 0, buffer: 0, runs: [], temporaryLimit: 0), for: 0),
            .change(.remove(.example)), .fetch(0..<0, by: 0, for: 0), .abort(0), .wake(after: 0),
        ]
    }

    func write(as variant: Variant) {
        switch self {
        case .respond(let read, let edition, let bytes, let isPartial):
            variant("respond").with("read", read).with("edition", edition).with("bytes", bytes)
                .with("isPartial", isPartial)
        case .deliver(let read, let buffer, let bytes):
            variant("deliver").with("read", read).with("buffer", buffer).with("bytes", bytes)
        case .end(let read, let fault):
            variant("end").with("read", read).with("fault", fault)
        case .hold(let bytes, let buffer, let place):
            variant("hold").with("bytes", bytes).with("buffer", buffer).with("place", place)
        case .release(let buffer):
            variant("release").with("buffer", buffer)
        case .lookUp(let rendition, let read):
            variant("lookUp").with("rendition", rendition).with("read", read)
        case .load(let rendition, let segment, let buffer):
            variant("load").with("rendition", rendition).with("segment", segment).with("buffer", buffer)
        case .save(let save, let token):
            variant("save").with("save", save).with("token", token)
        case .change(let change):
            variant("change").with("change", change)
        case .fetch(let bytes, let read, let token):
            variant("fetch").with("bytes", bytes).with("read", read).with("token", token)
        case .abort(let token):
            variant("abort").with("token", token)
        case .wake(let milliseconds):
            variant("wake").with("milliseconds", milliseconds)
        }
    }
}

extension RangeReader.Save: WritableRecord {
    static var typeName: String { "SegmentSave" }

    static func list(_ property: Properties<Self>) {
        property("blank") { $0.blank }
        property("segment") { $0.segment }
        property("buffer") { $0.buffer }
        property("runs") { $0.runs }
        property("temporaryLimit") { $0.temporaryLimit }
    }
}
