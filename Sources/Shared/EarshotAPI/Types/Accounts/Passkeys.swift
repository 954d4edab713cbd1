import EarshotModel

// All bytes here are in Base64 for URLs, as WebAuthn has them.

/// A passkey that can sign its user in.
public struct Passkey: Codable, Equatable, Sendable {
    public let id: PasskeyID
    /// That of the device which made it.
    public let name: String?
    public let createdAt: Timestamp

    public init(id: PasskeyID, name: String?, createdAt: Timestamp) {
        self.id = id
        self.name = name
        self.createdAt = createdAt
    }
}

/// Names a passkey.
public struct PasskeyPath: Codable, Sendable {
    public let passkey: PasskeyID

    public init(passkey: PasskeyID) {
        self.passkey = passkey
    }
}

/// Keeps a passkey's signature from being used again.
public struct PasskeyChallenge: Codable, Sendable {
    public let challenge: String

    public init(challenge: String) {
        self.challenge = challenge
    }
}

/// What a browser reports of a passkey that it has made.
public struct NewPasskey: Codable, Sendable {
    public let id: PasskeyID
    /// A SubjectPublicKeyInfo for ES256 or RS256.
    public let publicKey: String
    public let clientData: String
    public let authenticatorData: String

    public init(id: PasskeyID, publicKey: String, clientData: String, authenticatorData: String) {
        self.id = id
        self.publicKey = publicKey
        self.clientData = clientData
        self.authenticatorData = authenticatorData
    }
}

/// A passkey's signature.
public struct PasskeyCredentials: Codable, Sendable {
    public let id: PasskeyID
    public let clientData: String
    public let authenticatorData: String
    public let signature: String
    public let device: DeviceLabel?

    public init(
        id: PasskeyID, clientData: String, authenticatorData: String, signature: String,
        device: DeviceLabel? = nil
    ) {
        self.id = id
        self.clientData = clientData
        self.authenticatorData = authenticatorData
        self.signature = signature
        self.device = device
    }
}
