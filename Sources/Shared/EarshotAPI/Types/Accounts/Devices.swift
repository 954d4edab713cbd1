import EarshotModel

/// What a device says of itself as it signs in.
public struct DeviceLabel: Codable, Sendable {
    /// A longer name is cut to this.
    public static let nameLengthLimit = 64

    /// Made by the client. Signing in again with the same one replaces the earlier sign-in.
    public let id: DeviceID
    public let name: String

    public init(id: DeviceID, name: String) {
        self.id = id
        self.name = name
    }
}

/// One sign-in.
public struct Device: Codable, Equatable, Sendable {
    public let id: SessionID
    /// Missing if the client gave none.
    public let name: String?
    public let signedInAt: Timestamp
    /// To within about an hour.
    public let seenAt: Timestamp
    public let passkey: PasskeyID?

    public init(id: SessionID, name: String?, signedInAt: Timestamp, seenAt: Timestamp, passkey: PasskeyID?) {
        self.id = id
        self.name = name
        self.signedInAt = signedInAt
        self.seenAt = seenAt
        self.passkey = passkey
    }
}

/// A user's ways in.
public struct DeviceList: Codable, Sendable {
    /// The one that asks.
    public let current: SessionID
    /// The last seen first.
    public let devices: [Device]
    public let passkeys: [Passkey]

    public init(current: SessionID, devices: [Device], passkeys: [Passkey]) {
        self.current = current
        self.devices = devices
        self.passkeys = passkeys
    }
}

/// Names a sign-in.
public struct SessionPath: Codable, Sendable {
    public let session: SessionID

    public init(session: SessionID) {
        self.session = session
    }
}

/// Signs one device in, soon.
public struct PairingCode: Codable, Sendable {
    public let code: String
    public let expiresInSeconds: Int

    public init(code: String, expiresInSeconds: Int) {
        self.code = code
        self.expiresInSeconds = expiresInSeconds
    }
}

/// A pairing code, from the device that has read it.
public struct CodeCredentials: Codable, Sendable {
    public let code: String
    public let device: DeviceLabel?

    public init(code: String, device: DeviceLabel? = nil) {
        self.code = code
        self.device = device
    }
}
