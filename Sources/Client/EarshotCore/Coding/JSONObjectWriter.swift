/// Collects the fields of an object, in order. One with no value is left out.
///
/// Its methods are not inlined, because the generated codecs call them hundreds of times.
package struct JSONObjectWriter {
    private var members: [JSON.Member] = []

    package init() {}

    package var json: JSON { .object(members) }

    @inline(never)
    package mutating func write(_ name: String, _ value: some JSONEncodable) {
        append(name, json: value.json)
    }

    package mutating func writeFields(of record: some JSONEncodable) {
        if case .object(let others) = record.json { members += others }
    }

    @inline(never)
    private mutating func append(_ name: String, json: JSON) {
        if !json.isNull { members.append(JSON.Member(name: name, value: json)) }
    }
}
