import EarshotModel

/// Names an import.
public struct ImportPath: Codable, Sendable {
    public let id: ImportID

    public init(id: ImportID) {
        self.id = id
    }
}

/// Uploaded files that belong together, such as a database and its `-wal`.
public struct ImportFiles: Codable, Sendable {
    public static let fileByteLimit = 2 << 30
    public static let countLimit = 100

    public let files: [UploadedFile]

    public init(files: [UploadedFile]) {
        self.files = files
    }
}

/// An account on an OpenSubsonic server. The password is used to read from it once, and is never stored.
public struct SubsonicAccount: Codable, Sendable {
    public let address: String
    public let username: String
    public let password: String

    public init(address: String, username: String, password: String) {
        self.address = address
        self.username = username
        self.password = password
    }
}

/// How many tracks have each in their files' tags.
public struct FileTagMarks: Codable, Equatable, Sendable {
    public let ratings: Int
    public let playCounts: Int

    public init(ratings: Int, playCounts: Int) {
        self.ratings = ratings
        self.playCounts = playCounts
    }
}

/// Who gets the data of one of the other program's users.
public struct ImportAssignment: Codable, Sendable {
    public let account: Int64
    /// Without one, it is left out.
    public let user: UserID?

    public init(account: Int64, user: UserID?) {
        self.account = account
        self.user = user
    }
}
