import EarshotCore

/// What a shell in another language sends to a machine. It and all that it holds get generated decoders.
protocol BridgeMessage: JSONDecodable {}

/// What that shell gets back. It and all that it holds get generated encoders.
protocol BridgeReply: JSONEncodable {}

extension BridgeMessage {
    /// The longest playlist file is about two thirds of this.
    private static var byteLimit: Int { 64 * 1024 * 1024 }

    init(bytes: [UInt8]) throws(JSONError) {
        guard bytes.count <= Self.byteLimit else { throw .tooLarge(byteLimit: Self.byteLimit) }
        try self.init(json: JSON(parsing: bytes))
    }
}
