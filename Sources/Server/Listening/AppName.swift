import EarshotModel

/// What another maker's app calls itself. It has no id, so this also stands for its device.
public struct AppName: Equatable, Sendable {
    /// So many characters always fit into a device's id.
    private static let lengthLimit = 24
    private static let devicePrefix = "app:"

    public let text: String

    public init(_ given: String) {
        text = String(given.unicodeScalars.prefix(Self.lengthLimit))
    }

    /// `nil` for a device that runs Earshot's own app.
    public init?(of device: DeviceID) {
        guard device.rawValue.hasPrefix(Self.devicePrefix) else { return nil }
        self.init(String(device.rawValue.dropFirst(Self.devicePrefix.count)))
    }

    var device: DeviceID { DeviceID(rawValue: Self.devicePrefix + text) }
}
