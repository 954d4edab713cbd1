import EarshotModel

extension Endpoint {
    /// Reads the parameters from the text that `lookUp` finds in a request's path or query.
    public func parameters(from lookUp: @escaping (String) -> String?) throws -> Parameters {
        try FieldDecoder.decode(Parameters.self, from: ParameterSource(lookUp: lookUp))
    }
}

/// A scalar that can stand in a URL.
protocol Parameter: Scalar {
    init?(parameter: String)
}

extension Parameter where Self: RawRepresentable<String> {
    init?(parameter: String) {
        self.init(rawValue: parameter)
    }
}

extension ID: Parameter {}
extension ArtworkSize: Parameter {}
extension Concern.Kind: Parameter {}
extension Language: Parameter {}
extension Mix.Kind: Parameter {}
extension OutsideService: Parameter {}
extension Profile: Parameter {}
extension QuerySubject: Parameter {}
extension SearchScope: Parameter {}
extension TagField: Parameter {}

extension String: Parameter {
    init(parameter: String) {
        self = parameter
    }
}

/// A whole number within limits, which the API's description then states.
protocol BoundedParameter: Parameter, Codable {
    static var bounds: ClosedRange<Int64> { get }
    var value: Int { get }
    init(value: Int)
}

extension BoundedParameter {
    static var schema: Schema { .integer(bounds) }
    static var example: Self { Self(value: Int(bounds.lowerBound)) }

    init?(parameter: String) {
        guard let number = Int64(parameter), Self.bounds.contains(number) else { return nil }
        self.init(value: Int(number))
    }

    func encode(to encoder: any Encoder) throws {
        try value.encode(to: encoder)
    }
}

private final class ParameterSource: FieldSource {
    private let lookUp: (String) -> String?

    init(lookUp: @escaping (String) -> String?) {
        self.lookUp = lookUp
    }

    func isAbsent(_ name: String) -> Bool {
        lookUp(name) == nil
    }

    func value<Value: Decodable>(named name: String) throws -> Value {
        guard let type = Value.self as? any Parameter.Type else { throw UnsupportedShape(Value.self) }
        guard let text = lookUp(name), let value = type.init(parameter: text) as? Value else {
            throw APIError(.badRequest, "The parameter \"\(name)\" must be \(type.schema.expectation).")
        }
        return value
    }
}

extension Schema {
    fileprivate var expectation: String {
        switch self {
        case .integer(let bounds?): "a whole number from \(bounds.lowerBound) to \(bounds.upperBound)"
        case .enumeration(_, let cases): "one of \(cases.joined(separator: ", "))"
        default: "given"
        }
    }
}
