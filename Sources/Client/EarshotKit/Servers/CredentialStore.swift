import Foundation

/// One sign-in.
public struct Credential: Codable, Equatable, Sendable {
    public let token: String
    public let user: User

    public init(token: String, user: User) {
        self.token = token
        self.user = user
    }
}

/// Keeps one credential for each server, by that server's id. An app puts them in the Keychain.
public protocol CredentialStore: Sendable {
    func credential(for serverID: String) throws -> Credential?
    /// `nil` removes it.
    func store(_ credential: Credential?, for serverID: String) throws
}

/// Keeps each credential in a file of mode 0600.
public struct FileCredentialStore: CredentialStore {
    private let folder: PrivateFolder

    public init(folder: URL) {
        self.folder = PrivateFolder(folder)
    }

    public func credential(for serverID: String) throws -> Credential? {
        try folder.read(PrivateFolder.name(for: serverID)) {
            try JSONDecoder().decode(Credential.self, from: $0)
        }
    }

    public func store(_ credential: Credential?, for serverID: String) throws {
        guard let credential else { return try folder.remove(PrivateFolder.name(for: serverID)) }
        try folder.write(JSONEncoder().encode(credential), to: PrivateFolder.name(for: serverID))
    }
}
