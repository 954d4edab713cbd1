/// What a QR code says.
public struct QRText: Codable, Sendable {
    public static let byteLimit = 1000

    public let text: String

    public init(text: String) {
        self.text = text
    }
}

/// A QR code without its margin.
public struct QRModules: Codable, Sendable {
    /// From the top, with "1" for each dark module and "0" for each light one.
    public let rows: [String]

    public init(rows: [String]) {
        self.rows = rows
    }
}

/// A picture as bare pixels, so that no stranger's file reaches a decoder.
public struct GreyPicture: Codable, Sendable {
    public static let sideLimit = 1400

    public let width: Int
    /// One byte for each pixel, row by row.
    public let base64: String

    public init(width: Int, base64: String) {
        self.width = width
        self.base64 = base64
    }
}
