import EarshotModel

/// A type that can be written as JSON. `earshot-codecs` writes every conformance but those below.
package protocol JSONEncodable {
    var json: JSON { get }
}

extension JSONEncodable where Self: NamedCases {
    package var json: JSON { .string(rawValue) }
}

extension String: JSONEncodable {
    package var json: JSON { .string(self) }
}

extension ID: JSONEncodable {
    package var json: JSON { .string(rawValue) }
}

extension Bool: JSONEncodable {
    package var json: JSON { .boolean(self) }
}

extension Int64: JSONEncodable {
    package var json: JSON { .integer(self) }
}

extension Int: JSONEncodable {
    package var json: JSON { .integer(Int64(self)) }
}

extension Optional: JSONEncodable where Wrapped: JSONEncodable {
    package var json: JSON { self?.json ?? .null }
}

extension Array: JSONEncodable where Element: JSONEncodable {
    package var json: JSON { .array(map { $0.json }) }
}
