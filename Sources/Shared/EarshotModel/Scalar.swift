/// A type that is one JSON value with no parts.
///
/// A record's schema is found by decoding it from examples of its scalars, so no shape is declared twice.
public protocol Scalar {
    static var schema: Schema { get }
    /// Any valid value.
    static var example: Self { get }
}

/// An enumeration that is written as the name of its case.
public protocol NamedCases: Scalar, CaseIterable, RawRepresentable, Hashable, Sendable
where RawValue == String {
    /// Embedded Swift cannot ask a type for its name.
    static var typeName: String { get }
}

extension NamedCases {
    public static var schema: Schema { .enumeration(name: typeName, cases: allCases.map { $0.rawValue }) }
    public static var example: Self { allCases[allCases.startIndex] }
}

extension String: Scalar {
    public static var schema: Schema { .string }
    public static var example: String { "" }
}

extension Bool: Scalar {
    public static var schema: Schema { .boolean }
    public static var example: Bool { false }
}

extension Int: Scalar {
    public static var schema: Schema { .integer() }
    public static var example: Int { 0 }
}

extension Int64: Scalar {
    public static var schema: Schema { .integer() }
    public static var example: Int64 { 0 }
}

extension ID: Scalar {
    public static var schema: Schema { .string }
    public static var example: ID { ID(rawValue: "") }
}
