import EarshotModel

/// What a user may hear and do.
public struct Rights: Codable, Equatable, Sendable {
    /// To correct the library's tags and covers, for everyone.
    public var mayEdit: Bool
    /// To make episodes.
    public var mayCreate: Bool
    /// The numbers of their music folders. Without it, every folder, later ones too.
    public var folders: [Int64]?

    public init(mayEdit: Bool = false, mayCreate: Bool = true, folders: [Int64]? = nil) {
        self.mayEdit = mayEdit
        self.mayCreate = mayCreate
        self.folders = folders
    }
}

/// A user, as the owner sees them.
public struct Member: Codable, Equatable, Sendable {
    public let user: User
    public let rights: Rights

    public init(user: User, rights: Rights) {
        self.user = user
        self.rights = rights
    }
}

/// A folder that the server was pointed at.
public struct MusicFolder: Codable, Equatable, Sendable {
    public let number: Int64
    public let path: String

    public init(number: Int64, path: String) {
        self.number = number
        self.path = path
    }
}

/// Everyone who can sign in, and the music that there is to share.
public struct Household: Codable, Sendable {
    public let members: [Member]
    public let folders: [MusicFolder]

    public init(members: [Member], folders: [MusicFolder]) {
        self.members = members
        self.folders = folders
    }
}

/// Asks for a user.
public struct NewUser: Codable, Sendable {
    public let username: String
    public let password: String
    public let rights: Rights

    public init(username: String, password: String, rights: Rights = Rights()) {
        self.username = username
        self.password = password
        self.rights = rights
    }
}

/// Names a user.
public struct UserPath: Codable, Sendable {
    public let user: UserID

    public init(user: UserID) {
        self.user = user
    }
}

/// A password that the owner sets for another user.
public struct NewPassword: Codable, Sendable {
    public let password: String

    public init(password: String) {
        self.password = password
    }
}

/// A user's own change of password.
public struct PasswordChange: Codable, Sendable {
    public let current: String
    public let new: String

    public init(current: String, new: String) {
        self.current = current
        self.new = new
    }
}
