/// Reads the fields of an object. One that is missing counts as `null`, and one that nobody asks for is ignored.
///
/// Its methods are not inlined, because the generated codecs call them hundreds of times.
package struct JSONObjectReader {
    private let members: [JSON.Member]

    @inline(never)
    package init(_ json: JSON) throws(JSONError) {
        guard case .object(let members) = json else { throw .expected("an object") }
        self.members = members
    }

    @inline(never)
    package func read<Value: JSONDecodable>(_ name: String) throws(JSONError) -> Value {
        do {
            return try Value(json: json(named: name))
        } catch {
            throw .inField(name, error)
        }
    }

    package func read<Value: JSONDecodable>(_ name: String, default value: Value) throws(JSONError) -> Value {
        json(named: name).isNull ? value : try read(name)
    }

    /// Which case of an enumeration the object is.
    package func caseName() throws(JSONError) -> String {
        try read("type")
    }

    /// For what devices store: a form that this build does not know is refused, not misread.
    func checkVersion(isAtMost newest: Int) throws(JSONError) {
        guard try read("version") <= newest else {
            throw .inField("version", .expected("at most \(newest): a newer app saved this"))
        }
    }

    @inline(never)
    private func json(named name: String) -> JSON {
        members.first { $0.name == name }?.value ?? .null
    }
}
