import Database
import Foundation

extension SQL.Interpolation {
    /// A value that is stored whole, as JSON. Its type is then part of the data's format.
    public mutating func appendInterpolation(json value: some Encodable) throws {
        appendInterpolation(Array(try JSONEncoder().encode(value)))
    }
}

extension Row {
    public func jsonIfPresent<Value: Decodable>(_ column: String) throws -> Value? {
        try self[column] as SQLValue == .null ? nil : json(column) as Value
    }

    public func json<Value: Decodable>(_ column: String) throws -> Value {
        try JSONDecoder().decode(Value.self, from: Data(self[column] as [UInt8]))
    }
}
