/// The current row of a result. It is valid only while it is being decoded.
public struct Row {
    let statement: Statement

    public subscript<Value: SQLValueConvertible>(column: String) -> Value {
        get throws { try decode(column, with: Value.init(sqlValue:)) }
    }

    public subscript<Value: RawRepresentable>(column: String) -> Value
    where Value.RawValue: SQLValueConvertible {
        get throws { try decode(column) { Value.RawValue(sqlValue: $0).flatMap(Value.init(rawValue:)) } }
    }

    public subscript<Value: RawRepresentable>(column: String) -> Value?
    where Value.RawValue: SQLValueConvertible {
        get throws { try statement.value(named: column) == .null ? nil : .some(self[column] as Value) }
    }

    private func decode<Value>(_ column: String, with convert: (SQLValue) -> Value?) throws -> Value {
        guard let value = convert(try statement.value(named: column)) else {
            throw DatabaseError.wrongType(column: column, expected: "\(Value.self)")
        }
        return value
    }
}
