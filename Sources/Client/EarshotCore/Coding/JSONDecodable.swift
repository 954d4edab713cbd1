import EarshotModel

/// A type that can be read from JSON. `earshot-codecs` writes every conformance but those below.
package protocol JSONDecodable {
    init(json: JSON) throws(JSONError)
}

extension JSONDecodable where Self: NamedCases {
    package init(json: JSON) throws(JSONError) {
        guard let value = Self(rawValue: try String(json: json)) else {
            throw .expected("a known \(Self.typeName)")
        }
        self = value
    }
}

extension String: JSONDecodable {
    package init(json: JSON) throws(JSONError) {
        guard case .string(let text) = json else { throw .expected("a string") }
        self = text
    }
}

extension ID: JSONDecodable {
    package init(json: JSON) throws(JSONError) {
        self.init(rawValue: try String(json: json))
    }
}

extension Bool: JSONDecodable {
    package init(json: JSON) throws(JSONError) {
        guard case .boolean(let value) = json else { throw .expected("true or false") }
        self = value
    }
}

extension Int64: JSONDecodable {
    package init(json: JSON) throws(JSONError) {
        guard case .integer(let number) = json else { throw .expected("a whole number") }
        self = number
    }
}

extension Int: JSONDecodable {
    /// Holds to Wasm's 32 bits everywhere, so that every build refuses the same input.
    package init(json: JSON) throws(JSONError) {
        guard let number = Int32(exactly: try Int64(json: json)) else { throw .expected("a 32-bit number") }
        self = Int(number)
    }
}

extension Optional: JSONDecodable where Wrapped: JSONDecodable {
    package init(json: JSON) throws(JSONError) {
        self = json.isNull ? nil : try Wrapped(json: json)
    }
}

extension Array: JSONDecodable where Element: JSONDecodable {
    package init(json: JSON) throws(JSONError) {
        guard case .array(let elements) = json else { throw .expected("an array") }
        self = []
        for element in elements { append(try Element(json: element)) }
    }
}
