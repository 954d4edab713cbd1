/// Why a message from a shell, or a stored record, was refused.
package enum JSONError: Error, Equatable, CustomStringConvertible {
    case tooLarge(byteLimit: Int)
    case tooDeep
    case malformed(atByte: Int)
    case expected(String)
    indirect case inField(String, JSONError)

    package static func unknownCase(of typeName: String) -> JSONError {
        .inField("type", .expected("a kind of \(typeName)"))
    }

    package var description: String {
        switch self {
        case .tooLarge(let limit): "the event is larger than \(limit) bytes"
        case .tooDeep: "the event is nested more than \(JSON.depthLimit) deep"
        case .malformed(let offset): "byte \(offset) is not JSON with whole numbers"
        case .expected(let what): "expected \(what)"
        case .inField(let name, let error): "\(name): \(error.description)"
        }
    }
}
