import Accounts
import EarshotAPI
import EarshotModel
import Listening
import Networking
import Text

/// The parameters of an OpenSubsonic request, from its query and its form.
struct SubsonicArguments: Sendable {
    /// A list that is asked to be longer is cut to this, as the protocol says.
    static let pageLimit = 500
    private static let secondsLimit = 48.0 * 60 * 60

    /// How often one parameter may be repeated in an address, and in a posted form.
    private static let listLimits = (inAddress: 2000, inForm: Entry.countLimit)

    let items: [RequestTarget.QueryItem]

    func checkListLengths(isPosted: Bool) throws {
        let limit = isPosted ? Self.listLimits.inForm : Self.listLimits.inAddress
        guard items.count > limit else { return }
        guard Dictionary(grouping: items, by: \.name).values.allSatisfy({ $0.count <= limit }) else {
            let wayOut =
                isPosted
                ? "Send fewer at a time."
                : "Send fewer at a time, or up to \(Self.listLimits.inForm) by POST."
            throw SubsonicError(.generic, "A list may have at most \(limit) entries. \(wayOut)")
        }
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

    /// What the app calls itself.
    var app: AppName { AppName(self["c"] ?? "") }

    func id<Subject>(_ name: String = "id") throws -> ID<Subject> {
        ID(rawValue: try required(name))
    }

    /// Some apps send an empty value for none.
    func items(_ name: String) -> [ItemID] {
        all(name).filter { !$0.isEmpty }.map(ItemID.init(rawValue:))
    }

    func numbers(_ name: String) throws -> [Int] {
        try all(name).filter { !$0.isEmpty }.map { try Self.number($0, named: name) }
    }

    /// The length of a list, which is cut to the limit.
    func count(default standard: Int) throws -> Int {
        min(try number("count") ?? standard, Self.pageLimit)
    }

    /// For a parameter in seconds, which may have a fraction.
    func time(_ name: String) throws -> Milliseconds? {
        guard let text = self[name], !text.isEmpty else { return nil }
        guard let seconds = Double(text), (0...Self.secondsLimit).contains(seconds) else {
            throw SubsonicError(
                .generic, "The parameter \"\(name)\" must be 0 to \(Int(Self.secondsLimit)) seconds.")
        }
        return Milliseconds(seconds * 1000)
    }

    /// Refuses a `username` that is another user's, whether or not there is one of that name.
    func checkUsername(is user: User) throws {
        guard self["username"]?.nonEmpty.map({ $0.tidied.identityKey == user.name.identityKey }) ?? true
        else {
            throw SubsonicError(.notAuthorised, "You can only request your own user.")
        }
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

extension SubsonicArguments {
    /// Leaves out a body that is not a form.
    init(_ request: Request) {
        let isForm = request.method == "POST" && request.body.first != UInt8(ascii: "{")
        let form = isForm ? RequestTarget("/?".utf8 + request.body)?.query : nil
        self.init(items: request.target.query + (form ?? []))
    }
}
