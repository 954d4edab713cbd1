import Accounts
import EarshotAPI
import EarshotModel
import HTTPServer

/// The parameters of an OpenSubsonic request, from its query and its form.
struct Arguments: Sendable {
    /// A list that is asked to be longer is cut to this, as the protocol says.
    static let pageLimit = 500

    private let items: [RequestTarget.QueryItem]

    /// Leaves out a body that is not a form.
    init(_ request: Request) {
        let form = request.method == "POST" ? RequestTarget("/?".utf8 + request.body)?.query : nil
        items = request.target.query + (form ?? [])
    }

    subscript(name: String) -> String? {
        items.first { $0.name == name }?.value
    }

    func all(_ name: String) -> [String] {
        items.filter { $0.name == name }.map(\.value)
    }

    func required(_ name: String) throws -> String {
        guard let value = self[name] else {
            throw SubsonicError(.missingParameter, "The parameter \"\(name)\" is missing.")
        }
        return value
    }

    func id<Subject>() throws -> ID<Subject> {
        ID(rawValue: try required("id"))
    }

    /// Some apps send an empty value for none.
    func number(_ name: String) throws -> Int? {
        guard let text = self[name], !text.isEmpty else { return nil }
        return try Self.number(text, named: name)
    }

    func requiredNumber(_ name: String) throws -> Int {
        try Self.number(required(name), named: name)
    }

    func page(
        size: String, default standard: Int, offset: String = "offset", limit: Int = pageLimit
    ) throws -> PageRequest {
        try PageRequest(
            offset: min(number(offset) ?? 0, Int(Int32.max)), limit: min(number(size) ?? standard, limit))
    }

    func proof() throws -> AppSignIn.Proof {
        guard let password = self["p"] else {
            guard let token = self["t"] else {
                throw SubsonicError(
                    .missingParameter,
                    "Sign in with a password in \"p\", or a token and salt in \"t\" and \"s\".")
            }
            return .token(token, salt: try required("s"))
        }
        return .password(Self.decoded(password) ?? password)
    }

    private static func number(_ text: String, named name: String) throws -> Int {
        guard let number = Int(text), number >= 0 else {
            throw SubsonicError(.generic, "The parameter \"\(name)\" must be a whole number, 0 or more.")
        }
        return number
    }

    /// A password may be sent as "enc:" and its bytes in hexadecimal.
    static func decoded(_ password: String) -> String? {
        guard password.hasPrefix("enc:") else { return nil }
        let digits = password.dropFirst(4).map(\.hexDigitValue)
        let values = digits.compactMap(\.self)
        guard values.count == digits.count, values.count.isMultiple(of: 2) else { return nil }
        let bytes = stride(from: 0, to: values.count, by: 2).map { UInt8(values[$0] << 4 | values[$0 + 1]) }
        return String(validating: bytes, as: UTF8.self)
    }
}
