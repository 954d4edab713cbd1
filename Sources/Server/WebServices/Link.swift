import Networking

/// The address of a picture or of audio, and who chose it.
public struct Link: Sendable {
    public let address: WebAddress
    public let origin: Fetch.Origin

    public init(address: WebAddress, origin: Fetch.Origin) {
        self.address = address
        self.origin = origin
    }

    public var fetch: Fetch { Fetch(address, chosenBy: origin) }
}
