import EarshotModel

extension Listener.SpeechEvent: ReadableUnion {
    static let typeName = "SpeechEvent"

    static var cases: [Case<Self>] {
        [
            Case("listed") { fields throws(BridgeError) in try .listed(fields["items"]) },
            Case("unsubscribed") { fields throws(BridgeError) in try .unsubscribed(fields["items"]) },
            Case("readPoints") { fields throws(BridgeError) in try .readPoints(fields["points"]) },
            Case("mark") { fields throws(BridgeError) in try .mark(fields["item"], isHeard: fields["isHeard"])
            },
            Case("continueListening", is: .continueListening),
        ]
    }
}

extension TranscriptCursor.Event: ReadableUnion {
    static let typeName = "TranscriptEvent"

    static var cases: [Case<Self>] {
        [
            Case("load") { fields throws(BridgeError) in
                try .load(fields["item"], lines: fields["lines"], chapters: fields["chapters"])
            },
            Case("scrolled", is: .scrolled),
            Case("follow", is: .follow),
        ]
    }
}

extension ResumePoint: ReadableRecord, WritableRecord {
    static var typeName: String { "ResumePoint" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(
            item: fields["item"], position: fields["position"], isHeard: fields["isHeard"],
            changedAt: fields["changedAt"])
    }

    static func list(_ property: Properties<Self>) {
        property("item") { $0.item }
        property("position") { $0.position }
        property("isHeard") { $0.isHeard }
        property("changedAt") { $0.changedAt }
    }
}

extension SpeechSettings: ReadableRecord, WritableRecord {
    static var typeName: String { "SpeechSettings" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(speed: fields["speed"], skipSeconds: fields["skipSeconds"])
    }

    static func list(_ property: Properties<Self>) {
        property("speed") { $0.speed }
        property("skipSeconds") { $0.skipSeconds }
    }
}

extension TranscriptView: WritableRecord {
    static var typeName: String { "TranscriptView" }

    static func list(_ property: Properties<Self>) {
        property("line") { $0.line }
        property("chapter") { $0.chapter }
        property("isFollowing") { $0.isFollowing }
    }
}

extension EpisodesView: WritableRecord {
    static var typeName: String { "EpisodesView" }

    static func list(_ property: Properties<Self>) {
        property("points") { $0.points }
        property("unfinished") { $0.unfinished }
        property("unheard") { $0.unheard }
        property("fresh") { $0.fresh }
    }
}
