/// A statement whose interpolated values are bound as parameters, and so can never become SQL.
///
///     "SELECT name FROM user WHERE id = \(id)"
public struct SQL: Sendable, ExpressibleByStringInterpolation {
    private(set) var text: SQLText
    private(set) var values: [SQLValue] = []

    public init(stringLiteral literal: StaticString) {
        text = SQLText(capacity: 0)
        text += literal
    }

    public init(stringInterpolation: Interpolation) {
        self = stringInterpolation.sql
    }

    public init(joining fragments: [SQL], with separator: SQL) {
        self = ""
        for (place, fragment) in fragments.enumerated() {
            for part in place > 0 ? [separator, fragment] : [fragment] {
                text += part.text
                values += part.values
            }
        }
    }

    public struct Interpolation: StringInterpolationProtocol {
        fileprivate var sql: SQL = ""

        public init(literalCapacity: Int, interpolationCount: Int) {
            sql.text = SQLText(capacity: literalCapacity + interpolationCount)
            sql.values.reserveCapacity(interpolationCount)
        }

        public mutating func appendLiteral(_ literal: StaticString) {
            sql.text += literal
        }

        @inlinable
        public mutating func appendInterpolation(_ value: some SQLValueConvertible) {
            bind(value.sqlValue)
        }

        @inlinable
        public mutating func appendInterpolation(_ value: (some SQLValueConvertible)?) {
            bind(value?.sqlValue ?? .null)
        }

        /// Inserts another piece of SQL, with its values.
        public mutating func appendInterpolation(_ fragment: SQL) {
            sql.text += fragment.text
            sql.values += fragment.values
        }

        /// A parenthesised list for `IN`.
        public mutating func appendInterpolation(list values: [some SQLValueConvertible]) {
            sql.text += "("
            for (place, value) in values.enumerated() {
                if place > 0 { sql.text += ", " }
                bind(value.sqlValue)
            }
            sql.text += ")"
        }

        /// A table whose columns are `column1`, `column2` and so on. It needs at least one row, and may have a few hundred.
        public mutating func appendInterpolation(rows: [[SQLValue]]) {
            sql.text += "(VALUES "
            for (place, row) in rows.enumerated() {
                if place > 0 { sql.text += ", " }
                appendInterpolation(list: row)
            }
            sql.text += ")"
        }

        /// A table of any length whose column `value` holds the numbers, and `key` their places. It is one
        /// parameter, so the statement is compiled once.
        public mutating func appendInterpolation(each numbers: [Int64]) {
            appendTable(of: numbers.map { String($0) })
        }

        public mutating func appendInterpolation(each texts: [String]) {
            let escaped = texts.map { text in
                text.unicodeScalars.map { scalar in
                    let isPlain = scalar >= " " && scalar != "\"" && scalar != "\\"
                    return isPlain
                        ? String(scalar) : "\\u00" + String(0x100 + scalar.value, radix: 16).dropFirst()
                }
            }
            appendTable(of: escaped.map { "\"\($0.joined())\"" })
        }

        @usableFromInline
        mutating func bind(_ value: SQLValue) {
            sql.text += "?"
            sql.values.append(value)
        }

        private mutating func appendTable(of jsonValues: [String]) {
            sql.text += "(SELECT key, value FROM json_each(?))"
            sql.values.append(.text("[\(jsonValues.joined(separator: ","))]"))
        }
    }
}
