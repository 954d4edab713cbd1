import EarshotModel

/// One operation of the API. Its route, its place in the OpenAPI document, its TypeScript type and its
/// access test all follow from this declaration.
///
/// A field of `Parameters` is taken from the path if the path names it, and otherwise from the query.
public struct Endpoint<Parameters: Codable & Sendable, Body: Codable & Sendable, Reply>: Sendable {
    public let name: String
    public let method: Method
    /// With `{name}` for each parameter.
    public let path: String
    public let access: Access
    public let summary: String
    /// The errors that belong to this operation, beyond those that its access and its input bring.
    public let errors: [APIError.Code]
    /// Whether its body holds an account's password, which is refused over plain HTTP from the internet.
    public let carriesPassword: Bool

    init(
        _ name: String, _ method: Method, _ path: String, access: Access, summary: String,
        errors: [APIError.Code] = [], carriesPassword: Bool = false
    ) {
        self.name = name
        self.method = method
        self.path = path
        self.access = access
        self.summary = summary
        self.errors = errors + (carriesPassword ? [.httpsNeeded] : [])
        self.carriesPassword = carriesPassword
    }
}

/// An endpoint whose types need not be known, for walking the whole API.
public protocol AnyEndpoint: Sendable {
    var name: String { get }
    var method: Method { get }
    var path: String { get }
    var access: Access { get }
    var summary: String { get }
    var errors: [APIError.Code] { get }
    func signature() throws -> Signature
}

/// The shapes of what an endpoint takes and gives.
public struct Signature: Sendable {
    public enum Reply: Equatable, Sendable {
        case nothing
        case json(Schema)
        /// Bytes that are not described further.
        case content(mediaType: String)
        case events(Schema)
    }

    public let parameters: [Schema.Field]
    public let body: Schema?
    public let reply: Reply

    /// Every named type that it mentions.
    public var declarations: [Schema] {
        var schemas = parameters.map(\.schema) + [body].compactMap(\.self)
        switch reply {
        case .json(let schema), .events(let schema): schemas.append(schema)
        case .nothing, .content: break
        }
        return schemas.flatMap(\.declarations)
    }
}

extension Endpoint: AnyEndpoint {
    public func signature() throws -> Signature {
        let reply: Signature.Reply =
            switch Reply.self {
            case is Nothing.Type: .nothing
            case let type as any Decodable.Type: .json(try Schema(of: type))
            case let type as any RawReply.Type: try type.reply()
            default: throw UnsupportedShape(Reply.self)
            }
        guard case .record(let parameters) = try Schema(of: Parameters.self) else {
            throw UnsupportedShape(Parameters.self)
        }
        let body = Body.self == Nothing.self ? nil : try Schema(of: Body.self)
        return Signature(parameters: parameters.fields, body: body, reply: reply)
    }
}

public enum Method: String, Sendable {
    case get = "GET"
    case post = "POST"
}

/// Who may call an endpoint.
public enum Access: String, Sendable {
    case anyone
    /// A signed-in user, or the holder of a media token in the URL.
    case media
    /// A signed-in user.
    case listener
    /// A user whom the owner lets correct the library.
    case editor
    /// A user whom the owner lets make episodes.
    case creator
    case owner
    /// The holder of a share token, which opens nothing else.
    case sharer
}

/// No parameters, no body or no reply.
public struct Nothing: Codable, Sendable {
    public init() {}
}

/// A reply that is not one JSON value of a declared type.
public protocol RawReply {
    static func reply() throws -> Signature.Reply
}

public enum AudioReply: RawReply {
    public static func reply() -> Signature.Reply { .content(mediaType: "audio/*") }
}

public enum PictureReply: RawReply {
    public static func reply() -> Signature.Reply { .content(mediaType: "image/jpeg") }
}

public enum PlaylistReply: RawReply {
    public static let mediaType = "audio/x-mpegurl"

    public static func reply() -> Signature.Reply { .content(mediaType: mediaType) }
}

public enum DocumentReply: RawReply {
    public static func reply() -> Signature.Reply { .content(mediaType: "application/json") }
}

/// Server-sent events, each with one `Event` as its JSON data.
public enum EventsReply<Event: Decodable>: RawReply {
    public static func reply() throws -> Signature.Reply { .events(try Schema(of: Event.self)) }
}
