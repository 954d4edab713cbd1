/// The current row of a result. It is valid only while it is being decoded.
///
/// Its subscripts are inlined, since looking up their types at run time would cost more than reading the column.
public struct Row {
    let statement: Statement

    @inlinable
    public subscript<Value: SQLValueConvertible>(column: String) -> Value {
        get throws {
            guard let value = Value(sqlValue: try value(in: column)) else {
                throw mismatch(column, Value.self)
            }
            return value
        }
    }

    @inlinable
    public subscript<Value: RawRepresentable>(column: String) -> Value
    where Value.RawValue: SQLValueConvertible {
        get throws {
            guard let value = Value.RawValue(sqlValue: try value(in: column)).flatMap(Value.init(rawValue:))
            else {
                throw mismatch(column, Value.self)
            }
            return value
        }
    }

    @inlinable
    public subscript<Value: RawRepresentable>(column: String) -> Value?
    where Value.RawValue: SQLValueConvertible {
        get throws { try value(in: column) == .null ? nil : .some(self[column] as Value) }
    }

    /// Every column, in order.
    public var values: [SQLValue] {
        get throws { try statement.columns.map(value(in:)) }
    }

    @usableFromInline
    func value(in column: String) throws -> SQLValue {
        try statement.value(named: column)
    }

    @usableFromInline
    func mismatch(_ column: String, _ type: Any.Type) -> DatabaseError {
        .wrongType(column: column, expected: "\(type)")
    }
}
