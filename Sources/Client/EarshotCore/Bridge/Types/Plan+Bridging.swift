import EarshotModel

extension PlanView: WritableRecord {
    static var typeName: String { "PlanView" }

    static func list(_ property: Properties<Self>) {
        property("brief") { $0.brief }
        property("mode") { $0.mode }
        property("lack") { $0.lack }
    }
}

extension TypedBrief: WritableRecord {
    static var typeName: String { "TypedBrief" }

    static func list(_ property: Properties<Self>) {
        property("topic") { $0.topic }
        property("text") { $0.text }
        property("addresses") { $0.addresses }
    }
}
