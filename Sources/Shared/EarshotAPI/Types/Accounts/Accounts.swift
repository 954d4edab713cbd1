import EarshotModel

/// Someone who can sign in.
public struct User: Codable, Equatable, Sendable {
    public let id: UserID
    public let name: String
    public let isOwner: Bool
    public let mayEdit: Bool
    public let mayCreate: Bool

    /// The owner may do everything.
    public init(id: UserID, name: String, isOwner: Bool, mayEdit: Bool = false, mayCreate: Bool = false) {
        self.id = id
        self.name = name
        self.isOwner = isOwner
        self.mayEdit = isOwner || mayEdit
        self.mayCreate = isOwner || mayCreate
    }
}

/// What a user signs in with.
public struct Credentials: Codable, Sendable {
    public let username: String
    public let password: String
    public let device: DeviceLabel?

    public init(username: String, password: String, device: DeviceLabel? = nil) {
        self.username = username
        self.password = password
        self.device = device
    }
}

/// The first user, with proof that they can see the server's console.
public struct NewOwner: Codable, Sendable {
    public let code: String
    public let username: String
    public let password: String
    public let device: DeviceLabel?

    public init(code: String, username: String, password: String, device: DeviceLabel? = nil) {
        self.code = code
        self.username = username
        self.password = password
        self.device = device
    }
}

/// What a client needs to know before it asks for a password.
public struct SetupStatus: Codable, Sendable {
    public let hasOwner: Bool
    /// Present if this connection is not encrypted, and a sign-in should not use it.
    public let plainHTTP: PlainHTTPAdvice?

    public init(hasOwner: Bool, plainHTTP: PlainHTTPAdvice? = nil) {
        self.hasOwner = hasOwner
        self.plainHTTP = plainHTTP
    }
}

/// What to do instead of signing in over plain HTTP.
public struct PlainHTTPAdvice: Codable, Equatable, Sendable {
    /// Whether a password would get `httpsNeeded` here.
    public let refusesPasswords: Bool
    /// The app's address under HTTPS, if the server has that on.
    public let secureAddress: String?
    /// The page on which a device comes to trust the server, if that has a certificate authority of its own.
    public let trustAddress: String?

    public init(refusesPasswords: Bool, secureAddress: String?, trustAddress: String?) {
        self.refusesPasswords = refusesPasswords
        self.secureAddress = secureAddress
        self.trustAddress = trustAddress
    }
}

/// A successful sign-in.
public struct SignIn: Codable, Sendable {
    /// For `Authorization: Bearer`. It lasts until sign-out.
    public let token: String
    public let user: User
    public let serverKey: ServerKey

    public init(token: String, user: User, serverKey: ServerKey) {
        self.token = token
        self.user = user
        self.serverKey = serverKey
    }
}

/// A token that may stand in a URL, because it expires and can only read media.
public struct MediaToken: Codable, Equatable, Sendable {
    public let token: String
    public let expiresInSeconds: Int

    public init(token: String, expiresInSeconds: Int) {
        self.token = token
        self.expiresInSeconds = expiresInSeconds
    }
}

/// A password for one OpenSubsonic app.
public struct AppPassword: Codable, Equatable, Sendable {
    public let id: AppPasswordID
    public let name: String
    public let createdAt: Timestamp

    public init(id: AppPasswordID, name: String, createdAt: Timestamp) {
        self.id = id
        self.name = name
        self.createdAt = createdAt
    }
}

/// Asks for an app password.
public struct NewAppPassword: Codable, Sendable {
    /// Tells it from the user's others.
    public let name: String

    public init(name: String) {
        self.name = name
    }
}

/// An app password, with what to type into the app.
public struct IssuedAppPassword: Codable, Sendable {
    public let appPassword: AppPassword
    public let secret: String

    public init(appPassword: AppPassword, secret: String) {
        self.appPassword = appPassword
        self.secret = secret
    }
}
